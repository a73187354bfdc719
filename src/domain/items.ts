// The company's item list: what its own codes, and the wordings that its buyers confirmed, mean.
import { z } from 'zod';
import { keyField } from './fields.ts';
import { LIMITS } from './limits.ts';
import { formatCount } from './money.ts';

const MEGABYTE = 1024 * 1024;
export const ITEM_LIMITS = {
  items: 50_000,
  /** One write may set off at most 500 of Firebase's triggers. */
  batch: 400,
  code: 100,
  /** A row's item and description together. */
  wording: 2 * LIMITS.productName + 1,
  file: { bytes: 40 * MEGABYTE, unpackedBytes: 400 * MEGABYTE, rows: 51_000 },
};
export const TOO_MANY_ITEMS = `An item list holds at most ${formatCount(ITEM_LIMITS.items)} items. Forget some first.`;

export const ITEM_KINDS = ['code', 'wording'] as const;
export const ROUNDINGS = ['up', 'down'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

const NUMBER = String.raw`(?:(?<!\S)-)?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,/:]\d+)*`;
const PARTS = new RegExp(String.raw`${NUMBER}|[\p{L}\p{M}]+|[+%<>]|(?<=\d ?)["']`, 'gu');

/**
 * Equal for texts that differ only in case, spacing and punctuation that means nothing. Stored ids
 * are made from it, so it must not change.
 */
export function wordingKey(text: string): string {
  const parts = text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[“”″]|''/g, '"')
    .replace(/[‘’′]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d) ?[/⁄] ?(?=\d)/g, '/')
    .replace(/×|(?<=\d) ?\* ?(?=\d)/g, 'x')
    .match(PARTS);
  // Only between two numbers does a gap mean something: 1 2 is not 12.
  return (parts ?? []).join(' ').replace(/(?<!\d) | (?![\d.-])/g, '');
}

export const itemSchema = z
  .object({
    kind: z.enum(ITEM_KINDS),
    /** The code or the wording, as it was written. */
    text: z.string().max(ITEM_LIMITS.wording),
    /** The company's own words for a code. */
    description: z.string().max(ITEM_LIMITS.wording),
    productKey: keyField,
    /** The SKU and the name say what the product was, once it is no longer listed. */
    productId: z.string().max(768),
    name: z.string().max(LIMITS.productName),
    /** For a row that gives none of the product's sizes. */
    size: z.string().max(LIMITS.size).nullable(),
    /** For a quantity that is no whole number of packs. */
    rounding: z.enum(ROUNDINGS).nullable(),
  })
  .refine(({ text }) => wordingKey(text) !== '', 'A code or a wording needs a letter or a digit.')
  .refine(
    ({ kind, text }) => kind !== 'code' || text.length <= ITEM_LIMITS.code,
    `A code has at most ${ITEM_LIMITS.code} characters.`,
  );
export type ItemMeaning = z.output<typeof itemSchema>;

export interface CompanyItem extends ItemMeaning {
  id: string;
  /** The name of the member who saved it last. */
  by: string;
  at: number;
}

export function meansTheSame(one: ItemMeaning, other: ItemMeaning | null): boolean {
  const fields = ['productKey', 'size', 'rounding', 'description'] as const;
  return other !== null && fields.every((field) => one[field] === other[field]);
}

/** By product key, newest first. */
export type ItemCodes = Record<string, { code: string; size: string | null }[]>;

/** The code of that very size, or else of the product in any size. */
export function itemCodeOf(
  codes: ItemCodes,
  line: { productKey: string; size: string | null },
): string | null {
  const own = Object.hasOwn(codes, line.productKey) ? codes[line.productKey]! : [];
  const found = own.find(({ size }) => size === line.size) ?? own.find(({ size }) => size === null);
  return found?.code ?? null;
}
