import { z } from 'zod';
import { replacedSchema } from '../basket/replaced.ts';
import type { ApprovalState } from '../approval.ts';
import { gstinField, indentShareField, keyField, optionalText } from '../fields.ts';
import type { TaxSplit } from '../gst.ts';
import { LIMITS } from '../limits.ts';
import { formatCount, type Paise } from '../money.ts';
import type { Delivery, PlanLine } from '../order-plan.ts';
import type { OrderCard, Unsent } from '../order.ts';
import type { MethodOption } from '../payment-limits.ts';
import type { Pricing } from '../pricing.ts';
import { PURCHASE_LIST_LIMITS } from '../quick-order.ts';
import type { Clearance } from './approvals.ts';
import { call } from './call.ts';

/** Those that need no further choice, so that an approved request can place itself. */
export const PLAN_METHODS = ['bank', 'upi', 'cod', 'credit'] as const;
export type PlanMethod = (typeof PLAN_METHODS)[number];

const MOST_LINES = PURCHASE_LIST_LIMITS.rows;
const short = z.string().max(LIMITS.shortText);
const quantity = z.int().min(1).max(LIMITS.quantity);

const lineSchema = z.object({
  productKey: keyField,
  size: z.string().max(LIMITS.size).nullable(),
  quantity,
  siteId: keyField.nullable(),
  costCentre: short.nullable(),
  requiredBy: z.iso.date().optional(),
  replaced: replacedSchema,
  indents: z.array(indentShareField).optional(),
});

const planSchema = z.object({
  lines: z
    .array(lineSchema)
    .min(1)
    .max(MOST_LINES, `A plan has at most ${formatCount(MOST_LINES)} lines.`),
  /** For the lines that name none. Null is the first site. */
  siteId: keyField.nullable().default(null),
  costCentre: optionalText().default(''),
  /** By site, where the site does not say which registration is billed. */
  gstins: z.record(keyField, gstinField).default({}),
});
export type PlanInput = z.output<typeof planSchema>;

export interface PricedGroup {
  /** Null when the company has no such site. */
  site: { id: string; name: string } | null;
  costCentre: string | null;
  /** Null without a site, and while it is open which registration is billed. */
  delivery: Delivery | null;
  /** The site leaves it to the buyer which registration is billed. */
  asksBillTo: boolean;
  pricing: Pricing;
  /** What keeps it from being ordered. */
  problems: string[];
  /** Why it needs approval, with the groups before it counted as ordered. */
  approval: string | null;
  steps: Clearance['steps'];
}

export interface PricedPlan {
  groups: PricedGroup[];
  totals: TaxSplit;
  /** A method has a problem if it cannot pay one of the groups. */
  methods: (MethodOption & { method: PlanMethod })[];
}

/** What has become of one group. */
export interface GroupOutcome {
  checkoutId: string;
  site: string;
  costCentre: string | null;
  total: Paise;
  orders: OrderCard[];
  request: ApprovalState | null;
  /** Set while its order or its request is still on this computer. */
  unsent: Unsent | null;
}

export function isDiscarded({ orders, request, unsent }: GroupOutcome): boolean {
  return orders.length === 0 && request === null && unsent === null;
}

const byPlan = z.object({ planId: keyField });
const placePlanSchema = planSchema.extend({
  ...byPlan.shape,
  reference: optionalText().default(''),
  method: z.enum(PLAN_METHODS),
  /** What the screen showed of each group. Anything else is refused. */
  expected: z.array(z.object({ total: z.int(), needsApproval: z.boolean() })),
});
export type PlacePlanInput = z.output<typeof placePlanSchema>;

const TOPICS = ['orders', 'approvals', 'outbox'] as const;

export const orderPlanCalls = {
  'orderPlan.price': call(
    planSchema,
    ...TOPICS,
    'catalogue',
    'company',
    'credit',
    'settings',
  ).returns<PricedPlan>(),
  /** Saves an order or a request for each group. The same `planId` again adds nothing. */
  'orderPlan.place': call(placePlanSchema).returns(),
  /** Null until the plan is placed. Unsent groups of earlier plans are listed with it. */
  'orderPlan.outcomes': call(byPlan, ...TOPICS).returns<GroupOutcome[] | null>(),
  /** The lines of the groups that were discarded, for a new plan. */
  'orderPlan.discarded': call(byPlan).returns<PlanLine[]>(),
};
