import { z } from 'zod';
import { keyField, optionalText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { MAX_UNIT_PRICE } from '../money.ts';
import { LONGEST_BREAKS } from '../price-breaks.ts';
import { MAX_STOCK } from '../product-record.ts';
import { command } from './command.ts';
import { importedProduct, importSchema, PRODUCTS_PER_COMMAND } from './operator-catalogue.ts';

const levels = z.array(keyField).min(1).max(20);
export const listingPlace = z.object({ key: keyField, levels });
const some = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).max(PRODUCTS_PER_COMMAND);

const price = z.int().min(1, 'Enter a price.').max(MAX_UNIT_PRICE, 'This price is too high.');
const stock = z.int().min(0).max(MAX_STOCK, 'This stock is too high.');

export const offerEdit = listingPlace.extend({
  price: price.optional(),
  mrp: price.optional(),
  /** Null removes them. With the price, as each is checked against the other. */
  priceBreaks: z.string().max(LONGEST_BREAKS).nullish(),
  stock: z.object({ seen: stock, to: stock }).optional(),
});

export const productDecision = z
  .object({
    sellerId: keyField,
    /** Each with the `at` of the submission that the operator saw. */
    products: some(z.object({ key: keyField, at: z.number() })),
    approved: z.boolean(),
    reason: optionalText(LIMITS.longText).default(''),
  })
  .refine(({ approved, reason }) => approved || reason !== '', {
    path: ['reason'],
    message: 'Tell the seller why.',
  });

/** `from` is where a product that changes its category is now. */
const submitted = importedProduct.extend({ key: keyField, from: levels.optional() });
export type SubmittedProduct = z.output<typeof submitted>;

export const listingCommands = {
  /** A new category shows once a product in it is approved, so `categories` adds none. */
  'listings.submit': command(
    'user',
    importSchema.extend({ products: z.array(submitted).max(PRODUCTS_PER_COMMAND) }),
  ).returns(),
  'listings.setOffer': command('user', offerEdit).returns(),
  'listings.setOnSale': command(
    'user',
    z.object({ products: some(listingPlace), onSale: z.boolean() }),
  ).returns(),
  /** Gives up the waiting or rejected changes of approved products. */
  'listings.dropChanges': command('user', z.object({ products: some(listingPlace) })).returns(),
  /** Gives the keys that it left, as they were changed or decided since the operator saw them. */
  'operator.decideProducts': command('operator', productDecision).returns<{ left?: string[] }>(),
};
