// `Company/{id}/Items/{itemId}`: what one code or wording means.
import { hash } from 'node:crypto';
import { z } from 'zod';
import {
  ITEM_KINDS,
  ROUNDINGS,
  wordingKey,
  type CompanyItem,
  type ItemMeaning,
} from '../domain/items.ts';
import { maybe } from './schemas.ts';
import { oneOf, text, time } from './stored-values.ts';

export const itemRecord = z.object({
  kind: oneOf(ITEM_KINDS),
  text,
  description: text.default(''),
  productKey: text,
  productId: text,
  name: text,
  size: maybe(text),
  rounding: maybe(oneOf(ROUNDINGS)),
  by: text,
  at: time,
});

/** The same for every spelling of a code or a wording, so that each has one meaning. */
export function itemId({ kind, text }: Pick<ItemMeaning, 'kind' | 'text'>): string {
  return `${kind[0]}${hash('sha256', wordingKey(text)).slice(0, 24)}`;
}

export function readItem(id: string, raw: unknown): CompanyItem | null {
  const item = itemRecord.safeParse(raw).data;
  return item ? { ...item, id } : null;
}
