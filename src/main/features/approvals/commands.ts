import type { Decision } from '../../../domain/approval.ts';
import { formatRupees } from '../../../domain/money.ts';
import { linesOf } from '../../../domain/order.ts';
import { lineUpdates, removalUpdates, restoredLines } from '../../../marketplace/cart-updates.ts';
import { seenOf } from '../../../marketplace/checkout-record.ts';
import { countLines } from '../cart/commands.ts';
import { backToCart, splitOffCart, totalOf, type SavedCheckout } from '../orders/saved-checkout.ts';
import {
  approvalPath,
  closingUpdates,
  decisionUpdates,
  requestUpdates,
  type Reasons,
} from '../../../marketplace/approval-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';

export interface OfRequest {
  companyId: string;
  id: string;
}

export const requestApproval: OfficeKind<SavedCheckout & Reasons> = {
  name: 'approvals.request',
  topics: ['cart', 'approvals'],
  describe: (saved) =>
    `Request for approval of ${countLines(linesOf(saved))}, ${formatRupees(totalOf(saved))}`,
  intent: ({ cartLines, note, follows, points, ...checkout }) => ({
    name: 'approvals.request',
    input: {
      ...seenOf(checkout, cartLines),
      total: totalOf(checkout),
      payment: checkout.terms.payment,
      note,
      follows,
      points,
    },
  }),
  preview: (saved, context) => ({
    ...requestUpdates(saved, saved),
    ...removalUpdates(saved.cartLines, context),
  }),
  proof: ({ companyId, id }) => approvalPath(companyId, id, 'request'),
  split: splitOffCart,
  undo: backToCart,
};

/** One that an earlier version saved has no `step`, `cuts` or `standsInFor`. */
type Deciding = OfRequest &
  Pick<Decision, 'outcome' | 'comment' | 'name'> &
  Partial<Pick<Decision, 'cuts' | 'standsInFor'>> & { step?: number };

export const decide: OfficeKind<Deciding> = {
  name: 'approvals.decide',
  topics: ['approvals'],
  describe: ({ id }) => `Your decision on request ${id}`,
  typed: ({ comment }) => ({ form: null, words: comment }),
  intent: ({ companyId, id, outcome, comment, step, cuts }) => ({
    name: 'approvals.decide',
    input: { companyId, checkoutId: id, outcome, comment: comment ?? '', step, cuts },
  }),
  preview: ({ companyId, id, step = 0, ...decision }, { uid, data }) => {
    const request = approvalIn(data, companyId, id);
    if (!request || request.decision || request.passed.length !== step) return {};
    return decisionUpdates(companyId, request, { cuts: [], standsInFor: null, ...decision, uid });
  },
};

export const remind: OfficeKind<OfRequest> = {
  name: 'approvals.remind',
  topics: ['approvals'],
  describe: ({ id }) => `Reminder for request ${id}`,
  subject: ({ id }) => id,
  intent: ({ companyId, id }) => ({
    name: 'approvals.remind',
    input: { companyId, checkoutId: id },
  }),
  // It must not look sent before it is.
  preview: () => ({}),
};

export const closeRequest: OfficeKind<OfRequest & { toCart: boolean }> = {
  name: 'approvals.close',
  topics: ['cart', 'approvals'],
  describe: ({ id }) => `Close request ${id}`,
  intent: ({ companyId, id, toCart }) => ({
    name: 'approvals.close',
    input: { companyId, checkoutId: id, toCart },
  }),
  preview: ({ companyId, id, toCart }, context) => {
    const request = approvalIn(context.data, companyId, id);
    if (!request || request.closed) return {};
    const lines =
      toCart && !request.amends && !request.quote ? restoredLines(linesOf(request), context) : [];
    return { ...closingUpdates(companyId, id), ...lineUpdates(lines, context) };
  },
};
