import { z } from 'zod';
import { optionalText, pincodeField } from '../fields.ts';
import { MAX_LEAD_DAYS } from '../product-record.ts';
import { call } from './call.ts';

export interface Place {
  /** Null for a well-formed PIN code that the table lacks, which is still a valid one. */
  district: string | null;
  /** GST state codes, likeliest first. A few PIN codes span two states. */
  states: string[];
}

export interface PincodeCheck extends Place {
  pincode: string;
  /** The first and the last day on which an order placed now is due. */
  delivery: { from: number; to: number };
}

export const placeCalls = {
  /** `category` is a product's top level, which with its lead time sets the delivery time. */
  'places.pincode': call(
    z.object({
      pincode: pincodeField,
      category: optionalText().default(''),
      leadDays: z.int().min(0).max(MAX_LEAD_DAYS).nullish(),
    }),
  ).returns<PincodeCheck>(),
};
