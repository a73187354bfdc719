import { z } from 'zod';
import { listingPlace, offerEdit, productDecision } from '../commands/listings.ts';
import { keyField, keyOf } from '../fields.ts';
import { LISTING_STATES, type ListingRow, type ListingState } from '../listing.ts';
import { listingFormSchema, openedFormSchema, type ListingForm } from '../listing-form.ts';
import type { Paise } from '../money.ts';
import { MOST_ROWS, type Paged } from '../tables.ts';
import { call, noInput } from './call.ts';
import { tableQuerySchema } from './tables.ts';

const listingQuerySchema = tableQuerySchema.extend({
  state: keyOf(LISTING_STATES).optional(),
  stock: z.enum(['in', 'out']).optional(),
});
export type ListingQuery = z.output<typeof listingQuerySchema>;

const products = z.array(listingPlace).min(1).max(MOST_ROWS);

export interface OpenedListing {
  form: ListingForm;
  levels: string[];
  state: ListingState;
  reason: string | null;
}

/** A product as an operator judges it. */
export interface ProductReview {
  key: string;
  at: number;
  name: string;
  sku: string;
  price: Paise;
  isNew: boolean;
  /** Its department, if the marketplace has none of that name yet. */
  newDepartment: string | null;
  /** `before` is given for those that change, and is empty where there was nothing. */
  fields: { label: string; value: string; before?: string }[];
  pictures: { links: string[]; before?: string[] };
}

export const listingCalls = {
  'listings.list': call(listingQuerySchema, 'selling', 'catalogue', 'capacities').returns<
    Paged<ListingRow>
  >(),
  /** From the marketplace, with the changes that wait laid over it. A new `visit` reads it afresh. */
  'listings.open': call(
    z.object({ key: keyField, visit: z.number().optional() }),
  ).returns<OpenedListing>(),
  /** Of a product that was `opened`, it sends only what differs from the form as it was then. */
  'listings.save': call(
    z.object({
      form: listingFormSchema,
      opened: listingPlace.extend({ form: openedFormSchema }).optional(),
    }),
  ).returns(),
  'listings.setOffer': call(offerEdit).returns(),
  'listings.setOnSale': call(z.object({ products, onSale: z.boolean() })).returns(),
  'listings.dropChanges': call(z.object({ products })).returns(),
  /** Uploads it, and gives its link. */
  'listings.addPicture': call(z.object({ name: z.string(), base64: z.string() })).returns<string>(),
  /** As a data URL. For a seller or an operator. */
  'listings.picture': call(z.object({ link: z.string() })).returns<string | null>(),

  'productReviews.sellers': call(noInput, 'console').returns<
    { id: string; name: string; count: number }[]
  >(),
  /** The oldest of a seller's waiting products, as many as one command decides. */
  'productReviews.list': call(z.object({ sellerId: keyField }), 'console').returns<
    ProductReview[]
  >(),
  'productReviews.decide': call(productDecision).returns<{ left: number }>(),
};
