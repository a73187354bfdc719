// The names under which things are kept in the company's own books.
import { z } from 'zod';
import { keyOf, optionalText, requiredText } from '../fields.ts';
import type { OrderLine } from '../order.ts';
import { sellerName, type Seller } from '../product.ts';
import { spendCategory } from '../spend/report.ts';

export const LEDGERS = {
  purchases: 'Purchases ledger',
  igst: 'IGST ledger',
  cgst: 'CGST ledger',
  sgst: 'SGST ledger',
  utgst: 'UTGST ledger',
  bank: 'Bank ledger',
  card: 'Card ledger',
  cash: 'Cash ledger',
  points: 'Points ledger',
  tds: 'TDS ledger',
  setOff: 'Set-off ledger',
  roundOff: 'Round-off ledger',
} as const;
export type Ledger = keyof typeof LEDGERS;

export const ITEM_NAMINGS = {
  names: 'By the product’s name and SKU',
  codes: 'By our item code, where there is one',
  none: 'None: we keep accounts only',
} as const;

const MOST_RENAMED = 10_000;
const ITEM_NAME_LENGTH = 70;

const renamed = z
  .array(z.object({ id: optionalText(), ledger: optionalText() }))
  .max(MOST_RENAMED)
  .transform((all) => all.filter(({ ledger }) => ledger !== ''));

/** Whatever has a default is missing from names that an earlier version stored. */
export const bookNamesSchema = z.object({
  /** Empty means the company that is open in Tally. */
  company: optionalText().default(''),
  purchases: requiredText().default('Purchases'),
  cgst: requiredText().default('Input CGST'),
  sgst: requiredText().default('Input SGST'),
  utgst: requiredText().default('Input UTGST'),
  igst: requiredText().default('Input IGST'),
  bank: requiredText().default('Bank'),
  card: requiredText().default('Company Card'),
  cash: requiredText().default('Cash'),
  points: requiredText().default('Points Redeemed'),
  tds: requiredText().default('TDS on Purchase of Goods'),
  setOff: requiredText().default('Set-off Clearing'),
  roundOff: requiredText().default('Round Off'),
  items: keyOf(ITEM_NAMINGS).default('names'),
  /** Whether the company imports Purchase Order vouchers, which a purchase then fulfils. */
  tracksOrders: z.boolean().default(false),
  sellers: renamed.default([]),
  categories: renamed.default([]),
  units: renamed.default([]),
});
export type BookNames = z.output<typeof bookNamesSchema>;
export const DEFAULT_NAMES: BookNames = bookNamesSchema.parse({});

const ownName = (all: BookNames['sellers'], id: string): string | undefined =>
  all.find((each) => each.id === id)?.ledger;

/** Unless it is renamed, a ledger carries the GSTIN, since two sellers can share a name. */
export function sellerLedger(seller: Seller, { sellers }: BookNames): string {
  const { id, name, gstin } = seller;
  return (
    ownName(sellers, id) ?? (name && gstin ? `${name.slice(0, 80)} ${gstin}` : sellerName(seller))
  );
}

export function purchaseLedger(line: OrderLine, { categories, purchases }: BookNames): string {
  return ownName(categories, spendCategory({ line })) ?? purchases;
}

/** With the seller's code and the size, as names alone are not unique. */
export function itemName(line: OrderLine, { items }: BookNames): string {
  const { name, productId, size, itemCode } = line;
  if (items === 'codes' && itemCode) return itemCode;
  return `${name.slice(0, ITEM_NAME_LENGTH).trim()} [${[productId, size].filter(Boolean).join(' ')}]`;
}

/** A unit's symbol stands beside numbers, so it has letters only. */
export function unitSymbol({ unit }: OrderLine): string {
  return unit.replace(/[^\p{L}\p{M}]/gu, '').toLowerCase() || 'piece';
}

export function unitName(line: OrderLine, { units }: BookNames): string {
  return ownName(units, unitSymbol(line)) ?? unitSymbol(line);
}

/** For the audit log. */
export function namesInWords(names: BookNames): Record<string, string> {
  const listed = (all: BookNames['sellers']): string =>
    all.map(({ ledger }) => ledger).join(', ') || 'none';
  return {
    Company: names.company || 'the open one',
    ...Object.fromEntries(
      Object.entries(LEDGERS).map(([key, label]) => [label, names[key as Ledger]]),
    ),
    'Stock items': ITEM_NAMINGS[names.items],
    'Against orders': names.tracksOrders ? 'yes' : 'no',
    Categories: listed(names.categories),
    Units: listed(names.units),
    Sellers: listed(names.sellers),
  };
}
