import { z } from 'zod';
import { keyField } from '../fields.ts';
import { isDatabaseKey, isPushKey } from '../ids.ts';
import { LIMITS } from '../limits.ts';
import { MAX_UNIT_PRICE } from '../money.ts';
import { MAX_GST_RATE, MAX_STOCK } from '../product-record.ts';
import { command } from './command.ts';

export const PRODUCTS_PER_COMMAND = 1_000;

const MAX_TEXT = 100_000;
const MAX_DEPTH = 20;
/** The office sets these itself, or buyers do. */
const NOT_IMPORTED = ['productKey', 'L1', 'L2', 'L3', 'L4', 'ratings'];

/** Its categories, then its key. */
const product = z
  .string()
  .max(LIMITS.longText)
  .refine((path) => path.split('/').every(isDatabaseKey), 'This names no product.');
const price = z.int().min(1).max(MAX_UNIT_PRICE).optional();
const stock = z.int().min(0).max(MAX_STOCK).optional();
const rupees = z
  .number()
  .positive()
  .max(MAX_UNIT_PRICE / 100)
  .optional();
const text = z.string().max(MAX_TEXT);

const figures = z.object({
  kPrice: rupees,
  mrp: rupees,
  inStock: stock,
  gstRate: z.number().min(0).max(MAX_GST_RATE).optional(),
});

export const importedProduct = z.object({
  key: z.string().refine(isPushKey, 'This is not a product key.'),
  levels: z.array(keyField).min(1).max(MAX_DEPTH),
  isNew: z.boolean(),
  /** Of a stored product only those that change, with null for one to remove. */
  fields: z
    .record(
      keyField.refine((field) => !NOT_IMPORTED.includes(field)),
      z
        .union([text, z.number(), z.boolean(), z.array(text).max(5_000), z.record(keyField, text)])
        .nullish(),
    )
    .refine((fields) => Object.keys(fields).length <= 100, 'A product has too many fields.')
    .refine(
      (fields) => figures.safeParse(fields).success,
      'A price, a stock or a GST rate is out of range.',
    ),
});
export type ImportedProduct = z.output<typeof importedProduct>;

export const importSchema = z.object({
  products: z.array(importedProduct).max(PRODUCTS_PER_COMMAND),
  /** Those that the tree lacks, each with the levels above it. */
  categories: z.array(z.array(keyField).min(2).max(4)).max(3 * PRODUCTS_PER_COMMAND),
});

const offer = z.object({ price, mrp: price, stock });
export type Offer = z.output<typeof offer>;

export const operatorCatalogueCommands = {
  'operator.setApproval': command(
    'operator',
    z.object({ products: z.array(product).max(PRODUCTS_PER_COMMAND), approved: z.boolean() }),
  ).returns(),
  'operator.setOffer': command('operator', offer.extend({ product })).returns(),
  /** Asks for a scan now. The snapshot that answers it has a `takenAt` of at least the result. */
  'operator.publishCatalogue': command('operator', z.object({})).returns<number>(),
  'operator.import': command('operator', importSchema).returns(),
};
