import { z } from 'zod';
import {
  CLAIM_REASONS,
  RETURN_REASONS,
  type ClaimReason,
  type Goods,
  type ReturnReason,
} from '../cases.ts';
import { EVIDENCE, evidenceSchema, type Evidence } from '../evidence.ts';
import { keyField, keyOf, optionalText, quantityField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { PointsLedger } from '../points.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';

/** What can be asked for now, by the marketplace's clock. */
export interface OrderOptions {
  /** Delivered goods that are still within a window. `quantity` is the most that can be named. */
  goods: (Goods & {
    returnUntil: number | null;
    returnReasons: ReturnReason[];
    claimReasons: ClaimReason[];
  })[];
  /** What can be claimed as missing: what a receipt counted short, or without one, any of a line. */
  shortages: Goods[];
  paymentClaims: ClaimReason[];
}

export interface Review {
  id: string;
  stars: number;
  text: string | null;
  /** The reviewer's company. */
  author: string;
  at: number;
}

/** Something that the seller could do next. `subject` is the order's id, a case's or a ticket's. */
export interface SellerStep {
  subject: string;
  label: string;
}

const ofOrder = z.object({ orderId: keyField });

const caseSchema = ofOrder.extend({
  comment: optionalText(LIMITS.longText).default(''),
  evidence: z
    .array(evidenceSchema)
    .max(EVIDENCE.maxFiles, `Attach at most ${EVIDENCE.maxFiles} files.`)
    .default([]),
  /** Needed when the order was paid in cash. */
  refundTo: optionalText().default(''),
});

export const goodsSchema = z.object({
  shipmentId: keyField,
  line: z.int().min(0),
  quantity: quantityField.min(1, 'Enter at least 1.'),
});

export const reviewSchema = z.object({
  stars: z.int('Choose from one to five stars.').min(1, 'Choose from one to five stars.').max(5),
  text: optionalText(LIMITS.longText).default(''),
});

export const afterSalesCalls = {
  'orders.options': call(ofOrder, 'orders').returns<OrderOptions>(),
  'orders.cancel': call(ofOrder.extend({ reason: requiredText(LIMITS.longText) })).returns(),
  /** Both return the tracking ID, which is also the id of the outbox entry. */
  'orders.return': call(
    caseSchema.extend({
      ...goodsSchema.shape,
      reason: keyOf(RETURN_REASONS),
      wantsReplacement: z.boolean().default(false),
    }),
  ).returns<{ id: string }>(),
  'orders.claim': call(
    caseSchema.extend({ ...goodsSchema.partial().shape, reason: keyOf(CLAIM_REASONS) }),
  ).returns<{ id: string }>(),

  /** Takes a file in. It leaves this computer with the request that names it. */
  'evidence.upload': call(fileSchema).returns<Evidence>(),
  'evidence.download': call(evidenceSchema).returns<BridgeFile>(),

  /** The user's own reviews, by product key. */
  'reviews.mine': call(noInput, 'orders').returns<Record<string, Review>>(),
  'reviews.add': call(ofOrder.extend({ line: z.int().min(0), ...reviewSchema.shape })).returns(),
  /** The newest, read from the marketplace; null when it cannot be reached. */
  'reviews.ofProduct': call(z.object({ productKey: keyField }), 'orders', 'status').returns<
    Review[] | null
  >(),

  'points.ledger': call(
    z.object({ page: z.int() }).optional(),
    'points',
    'orders',
    'outbox',
    'settings',
  ).returns<PointsLedger>(),
};

const sandboxSubject = z.union([ofOrder, z.object({ ticketId: keyField })]);

export const sandboxCalls = {
  /** Empty on a real marketplace. */
  'sandbox.sellerSteps': call(sandboxSubject, 'orders', 'support', 'outbox').returns<
    SellerStep[]
  >(),
  'sandbox.playSeller': call(sandboxSubject.and(z.object({ subject: keyField }))).returns(),
};
