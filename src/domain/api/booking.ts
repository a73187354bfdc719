import { z } from 'zod';
import {
  acceptanceSchema,
  bookingSchema,
  toleranceSchema,
  verdictSchema,
} from '../invoices/booking.ts';
import type { UncountedCopy } from '../invoices/copies.ts';
import type { Paise } from '../money.ts';
import { call, noInput } from './call.ts';
import type { PileItem } from './today.ts';

export const bookingCalls = {
  /** `file` comes from `evidence.upload`. The order shows it once the marketplace has taken it. */
  'invoices.book': call(bookingSchema.extend({ as: z.enum(['seller', 'buyer']) })).returns(),
  'invoices.confirm': call(verdictSchema).returns(),
  'invoices.accept': call(acceptanceSchema).returns(),
  /** Describes this order's documents and verdicts that are in the outbox. */
  'invoices.waiting': call(z.object({ orderId: z.string() }), 'outbox').returns<string[]>(),
  /** Buyers' copies that wait for the seller's word. */
  'invoices.toConfirm': call(noInput, 'selling').returns<PileItem[]>(),
  /** The company's copies that wait for a seller, or were rejected lately. */
  'invoices.copies': call(noInput, 'orders').returns<UncountedCopy[]>(),
  'invoices.tolerance': call(noInput, 'company').returns<Paise>(),
  'invoices.setTolerance': call(toleranceSchema).returns(),
};
