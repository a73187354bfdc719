import { z } from 'zod';
import { OUTCOMES, type ApprovalRequest, type ApprovalState } from '../approval.ts';
import type { BudgetUse } from '../budget.ts';
import type { Step } from '../chains.ts';
import { keyField, optionalText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Paise } from '../money.ts';
import type { Order, Unsent } from '../order.ts';
import { paymentSchema } from '../payment.ts';
import type { Paged } from '../tables.ts';
import { call, noInput } from './call.ts';
import { placeSchema, type PlaceOutcome, type PricedCheckout } from './checkout.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

/** What stands between the signed-in member and placing a checkout. */
export interface Clearance {
  /** Why they can neither order it nor ask for approval. */
  blocked: string | null;
  /** Why it needs approval. */
  reason: string | null;
  steps: Step[];
  /** Who would have the first step. */
  approvers: string[];
  budget: BudgetUse | null;
}

export interface ApprovalCard {
  id: string;
  state: ApprovalState;
  requestedAt: number;
  requestedBy: string;
  mine: boolean;
  /** The signed-in member is the one to act. */
  myTurn: boolean;
  canDecide: boolean;
  /** The step that it is at, from 0, and who has it. */
  step: number;
  holders: string[];
  /** Passing that step orders it. */
  approvalOrders: boolean;
  /** Who acts next, in words. */
  next: string | null;
  /** Set while the request, the decision on it or its withdrawal is still on this computer. */
  unsent: Unsent | null;
  /** Once it is ordered, these two are its orders'. */
  total: Paise;
  taxable: Paise;
  site: string | null;
  lineCount: number;
  firstProduct: string;
  /** For an amendment: which revision of which order, and what it changes. */
  revision: string | null;
  costCentre: string | null;
}

export interface ApprovalPage extends ApprovalCard {
  request: ApprovalRequest;
  /** What it was ordered as. */
  placed: Order[] | null;
  /** The buyer's reminder is still on this computer. */
  reminding: boolean;
  budget: BudgetUse | null;
  /** For the buyer, once approved: what has changed since, and its price if it is still covered. */
  changes: string[];
  priced: PricedCheckout | null;
}

const requestQuerySchema = tableQuerySchema.extend(dayRangeSchema.shape);
export type RequestQuery = z.output<typeof requestQuerySchema>;

const byId = z.object({ id: keyField });
const TOPICS = ['approvals', 'orders', 'company', 'outbox'] as const;

export const decisionSchema = z
  .object({ outcome: z.enum(OUTCOMES), comment: optionalText(LIMITS.longText).default('') })
  .refine(({ outcome, comment }) => outcome === 'approved' || comment !== '', {
    path: ['comment'],
    message: 'Tell the buyer why.',
  });

/** The lines that an approval lowers, each with its new quantity. Zero strikes one. */
export const cutsSchema = z
  .array(z.object({ path: z.string(), size: z.string().nullable(), quantity: z.int().min(0) }))
  .max(LIMITS.cartLines)
  .default([]);

export const approvalCalls = {
  'approvals.clearance': call(
    z.object({
      total: z.int(),
      unquoted: z.int().optional(),
      costCentre: z.string(),
      siteId: keyField.nullable().default(null),
      categories: z.array(z.string()).default([]),
    }),
    ...TOPICS,
  ).returns<Clearance>(),
  /** Moves the cart's lines into a request. Without a `payment`, `checkout.place` takes its id once approved. */
  'approvals.request': call(
    placeSchema.extend({
      payment: paymentSchema.nullable().default(null),
      note: optionalText(LIMITS.longText).default(''),
    }),
  ).returns<PlaceOutcome>(),
  /** Those on which the signed-in member is the one to act, newest first. */
  'approvals.waiting': call(noInput, ...TOPICS).returns<ApprovalCard[]>(),
  /** A buyer gets their own; the other roles get all. */
  'approvals.list': call(requestQuerySchema, ...TOPICS).returns<Paged<ApprovalCard>>(),
  'approvals.get': call(
    byId.extend({ usePoints: z.boolean().default(true) }),
    ...TOPICS,
    'catalogue',
    'points',
  ).returns<ApprovalPage | null>(),
  'approvals.decide': call(
    byId.extend({ step: z.int().min(0).optional(), cuts: cutsSchema }).and(decisionSchema),
  ).returns(),
  /** Gives those that could not be approved. */
  'approvals.approveMany': call(
    z.object({ requests: z.array(byId.extend({ step: z.int().min(0) })) }),
  ).returns<{ id: string; reason: string }[]>(),
  'approvals.remind': call(byId).returns(),
  /** Closes the user's own request, and puts its lines back in the cart if asked to. */
  'approvals.close': call(byId.extend({ toCart: z.boolean() })).returns(),
};
