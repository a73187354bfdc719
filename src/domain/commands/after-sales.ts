// What follows an order. The sender makes each `id`, so that its screens can show the record at once.
import { z } from 'zod';
import { goodsSchema, reviewSchema } from '../api/after-sales.ts';
import { faultsSchema, withdrawsSchema } from '../api/receipts.ts';
import { CASE_NAMES, CLAIM_REASONS, RETURN_REASONS } from '../cases.ts';
import { EVIDENCE, evidenceSchema } from '../evidence.ts';
import { keyField, keyOf, optionalText, requiredText } from '../fields.ts';
import { isDatabaseKey } from '../ids.ts';
import { LIMITS } from '../limits.ts';
import { TRANSFER_REFERENCES } from '../payment.ts';
import { command } from './command.ts';

const ofOrder = z.object({ companyId: keyField, orderId: keyField });
const message = optionalText(LIMITS.longText).nullable();
const productPath = requiredText(LIMITS.longText).refine(
  (path) => path.split('/').every(isDatabaseKey),
  'This is not the path of a product.',
);

const caseSchema = ofOrder
  .extend({
    id: z.string().regex(/^R[TC]-[0-9A-Z]{8}$/, 'This is not a tracking ID.'),
    kind: keyOf(CASE_NAMES),
    reason: keyOf({ ...RETURN_REASONS, ...CLAIM_REASONS }),
    goods: goodsSchema.nullable(),
    wantsReplacement: z.boolean(),
    comment: message,
    evidence: z
      .array(evidenceSchema.extend({ contentType: z.enum(EVIDENCE.contentTypes) }))
      .max(EVIDENCE.maxFiles, `Attach at most ${EVIDENCE.maxFiles} files.`),
    refundTo: optionalText().nullable(),
  })
  .refine(
    ({ kind, reason }) => reason in (kind === 'return' ? RETURN_REASONS : CLAIM_REASONS),
    'Choose one of the reasons.',
  );

export const requestCommands = {
  'orders.cancel': command(
    'user',
    ofOrder.extend({ reason: requiredText(LIMITS.longText) }),
  ).returns(),
  'orders.openCase': command('user', caseSchema).returns(),
};

export const reminderCommands = {
  'orders.remind': command('user', ofOrder).returns(),
};

export const receiptCommands = {
  'receipts.record': command(
    'user',
    ofOrder.extend({
      id: keyField,
      shipmentId: keyField,
      note: message,
      faults: faultsSchema,
      withdraws: withdrawsSchema,
      /** By the desk's clock. Without it, the goods count as counted now. */
      countedAt: z.number().optional(),
    }),
  ).returns(),
};

export const reviewCommands = {
  'reviews.add': command(
    'user',
    ofOrder.extend({
      id: z.string().regex(/^[0-9A-Z]{12}$/, 'This is not a valid id.'),
      /** Where the product is listed today. */
      path: productPath,
      stars: reviewSchema.shape.stars,
      text: message,
    }),
  ).returns(),
  'operator.removeReview': command(
    'operator',
    z.object({ path: productPath, id: keyField }),
  ).returns(),
};

export const referenceCommands = {
  'payments.giveReference': command(
    'user',
    z.object({
      companyId: keyField,
      orderIds: z.array(keyField).min(1).max(LIMITS.sellersPerCheckout),
      /** A UPI reference is a UTR too. */
      reference: TRANSFER_REFERENCES.bank,
      /** By order: `declaredPaid` as it stood on the buyer's screen when they paid. */
      seen: z
        .array(z.object({ orderId: keyField, paid: z.int().min(0) }))
        .max(LIMITS.sellersPerCheckout),
    }),
  ).returns(),
};
