// `Company/{id}/Approvals/{checkoutId}`: `request`, and what is added beside it, each written once.
import { z } from 'zod';
import { withCuts } from '../domain/approval-cuts.ts';
import { OUTCOMES, type ApprovalRequest, type Decision } from '../domain/approval.ts';
import { sumTax } from '../domain/gst.ts';
import { sumOf } from '../domain/money.ts';
import { stepsRecord } from './chain-record.ts';
import { linesRecord, type Checkout } from './checkout-record.ts';
import { linesSchema, sellerRecord, termsRecord } from './frozen-record.ts';
import { isRecord } from './loose-values.ts';
import { companyPath } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { faultsOf, listOf, maybe, readChildren } from './schemas.ts';
import { amount, count, quantity, text, time } from './stored-values.ts';

export type Reasons = Pick<ApprovalRequest, 'reason' | 'note' | 'follows'> &
  Partial<Pick<ApprovalRequest, 'steps' | 'points' | 'amends' | 'quote'>>;

/** The index by which the office finds a member's requests. */
export const BY_BUYER = 'request/placedBy/uid';

export function approvalPath(companyId: string, id: string, ...below: string[]): string {
  return companyPath(companyId, 'Approvals', id, ...below);
}

export function requestUpdates(
  { id, companyId, terms, orders }: Checkout,
  { reason, note, follows, steps, points, amends, quote }: Reasons,
): Updates {
  const numbered = orders.map(({ seller, lines }, index) => {
    const n = index + 1;
    return [`O${n}`, { n, seller, lines: linesRecord(lines) }] as const;
  });
  return {
    [approvalPath(companyId, id, 'request')]: {
      ...terms,
      reason,
      note,
      follows,
      steps,
      points,
      amends,
      quote,
      orders: Object.fromEntries(numbered),
      at: SERVER_TIME,
    },
  };
}

/** For the step that the request is at. */
export function decisionUpdates(
  companyId: string,
  { id, steps, passed }: ApprovalRequest,
  decision: Omit<Decision, 'at'>,
): Updates {
  const goesOn = decision.outcome === 'approved' && passed.length + 1 < steps.length;
  const place = goesOn ? `passed/S${String(passed.length + 1).padStart(3, '0')}` : 'decision';
  return { [approvalPath(companyId, id, place)]: { ...decision, at: SERVER_TIME } };
}

export function reminderUpdates(
  companyId: string,
  id: string,
  key: string,
  by: string | null,
): Updates {
  return { [approvalPath(companyId, id, 'reminders', key)]: { by, at: SERVER_TIME } };
}

export function closingUpdates(companyId: string, id: string): Updates {
  return { [approvalPath(companyId, id, 'closedAt')]: SERVER_TIME };
}

export const awardRecord = z.object({
  lines: listOf(z.object({ line: count, sellerId: text, roundId: text, reason: maybe(text) })),
});

const requestRecord = termsRecord.extend({
  orders: listOf(z.object({ n: quantity, seller: sellerRecord, lines: linesSchema })),
  reason: text,
  note: maybe(text),
  follows: maybe(text),
  steps: stepsRecord,
  points: count.catch(0),
  amends: z
    .object({
      orderId: text,
      revision: count,
      poNumber: text.optional(),
      totalBefore: amount.optional(),
      movesSite: z.boolean().optional(),
    })
    .optional(),
  quote: z.object({ id: text, award: awardRecord, asContract: z.boolean() }).optional(),
  at: time,
});

const decisionRecord = z.object({
  outcome: z.enum(OUTCOMES),
  uid: text,
  name: text,
  standsInFor: maybe(text),
  comment: maybe(text),
  cuts: listOf(
    z.object({
      path: text,
      size: maybe(text),
      name: text,
      from: quantity,
      quantity: count,
      dearer: z.object({ from: amount, to: amount }).optional(),
    }),
  ),
  overBudget: amount.optional(),
  at: time,
});

const reminderRecord = z.object({ by: maybe(text), at: time });

/** Totals are summed here from the lines, so an approver never sees a total that the buyer stated. */
export function readApproval(id: string, raw: unknown): ApprovalRequest | null {
  const request = isRecord(raw) && requestRecord.safeParse(raw.request).data;
  if (!request) return null;
  const { orders: stored, amends, quote, at, ...rest } = request;
  const { reason, note, follows, steps, points, ...terms } = rest;
  const asked = stored
    .sort((a, b) => a.n - b.n)
    .map(({ seller, lines }) => {
      const totals = sumTax(lines);
      return { seller, lines, totals, pointsUsed: 0, payable: totals.total };
    });
  const passed = readChildren(decisionRecord, raw.passed);
  const decision = maybe(decisionRecord).parse(raw.decision);
  const cuts = [...passed, decision].flatMap((each) => each?.cuts ?? []);
  const orders = withCuts({ orders: asked, terms }, cuts);
  const closed = raw.closedAt != null;
  return {
    id,
    terms,
    points,
    orders,
    reason,
    note,
    follows,
    steps,
    passed,
    decision,
    closed,
    ...(amends && { amends }),
    ...(quote && { quote }),
    requestedAt: at,
    total: sumOf(orders, (order) => order.totals.total),
    asked: sumOf(asked, (order) => order.totals.total),
    reminders: readChildren(reminderRecord, raw.reminders),
    notPlaced: maybe(text).parse(raw.notPlaced),
    closedAt: closed ? time.catch(at).parse(raw.closedAt) : null,
    lapsed: raw.lapsed === true,
  };
}

export function approvalFaults(raw: unknown): string[] {
  return faultsOf(z.object({ request: requestRecord, decision: decisionRecord.optional() }), raw);
}
