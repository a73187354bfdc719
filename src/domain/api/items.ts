import { z } from 'zod';
import { keyField } from '../fields.ts';
import type { CompanyItem, ItemCodes } from '../items.ts';
import { LIMITS } from '../limits.ts';
import type { LastPaid } from '../price-check.ts';
import type { ProductSummary } from '../product.ts';
import type { Paged } from '../tables.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';
import { tableQuerySchema } from './tables.ts';

export interface ListedItem extends CompanyItem {
  /** Null when it is no longer listed. */
  product: ProductSummary | null;
}

/** Each data row is counted once. */
export interface ItemImport {
  added: number;
  changed: number;
  /** The list has it already, or an earlier row says the same. */
  unchanged: number;
  problems: { row: number; reason: string }[];
  /** Which column was taken for what, and sheets that were not read. */
  notes: string[];
}

const byId = z.object({ id: keyField });
const ofProducts = z.object({ productKeys: z.array(z.string().max(768)).max(LIMITS.cartLines) });

export const itemCalls = {
  /** In the order of their codes and wordings, unless another is asked for. */
  'items.list': call(
    tableQuerySchema.extend({ descending: z.boolean().default(false) }),
    'items',
    'catalogue',
  ).returns<Paged<ListedItem>>(),
  'items.withCode': call(
    z.object({ code: z.string() }),
    'items',
    'catalogue',
  ).returns<ListedItem | null>(),
  'items.codes': call(ofProducts, 'items').returns<ItemCodes>(),
  'items.correct': call(byId.extend({ productKey: keyField })).returns(),
  'items.forget': call(byId).returns(),
  /** Without `save` it only says what would happen. A workbook with several tables gives their names. */
  'items.import': call(
    z.object({ file: fileSchema, sheet: z.string().optional(), save: z.boolean() }),
  ).returns<ItemImport | { sheets: string[] }>(),
  /** As CSV that can be imported again. */
  'items.export': call(noInput).returns<BridgeFile>(),
};

export const priceCheckCalls = {
  /** By product key, for those that the company has ordered, or had `before` that time. */
  'prices.lastPaid': call(
    ofProducts.extend({ before: z.number().optional() }),
    'orders',
    'catalogue',
  ).returns<Record<string, LastPaid>>(),
};
