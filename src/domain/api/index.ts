import type { z } from 'zod';
import { accountCalls } from './account.ts';
import { afterSalesCalls, sandboxCalls } from './after-sales.ts';
import { amendmentCalls } from './amendments.ts';
import { answerCalls } from './answers.ts';
import { bidCalls } from './bids.ts';
import { appCalls } from './app.ts';
import { approvalCalls } from './approvals.ts';
import { auditCalls } from './audit.ts';
import { awardCalls } from './awards.ts';
import { bankCalls } from './bank.ts';
import { basketCalls } from './basket.ts';
import { booksCalls } from './books.ts';
import { bookingCalls } from './booking.ts';
import type { CallOutput, Topic } from './call.ts';
import { capacityCalls } from './capacities.ts';
import { cartCalls } from './cart.ts';
import { catalogueCalls } from './catalogue.ts';
import { chainCalls } from './chains.ts';
import { contractCalls } from './contracts.ts';
import { checkoutCalls } from './checkout.ts';
import { companyCalls } from './company.ts';
import { comparisonCalls } from './comparison.ts';
import { consoleCalls } from './console.ts';
import { creditCalls } from './credit.ts';
import { ssoCalls } from './sso.ts';
import { deliveryCalls } from './deliveries.ts';
import { draftCalls } from './drafts.ts';
import { gstr2bCalls } from './gstr2b.ts';
import { indentCalls } from './indents.ts';
import { installationCalls } from './installation.ts';
import { marketplaceCalls } from './marketplace.ts';
import { itemCalls, priceCheckCalls } from './items.ts';
import { listingCalls } from './listings.ts';
import { listCalls } from './lists.ts';
import { mailCalls } from './mail.ts';
import { eInvoiceCalls } from './e-invoices.ts';
import { enquiryCalls } from './enquiries.ts';
import { documentCalls, spendCalls } from './finance.ts';
import { sellerAccountCalls, sellerMemberCalls, sellerReviewCalls } from './onboarding.ts';
import { orderCalls } from './orders.ts';
import { orderPlanCalls } from './order-plan.ts';
import { outboxCalls } from './outbox.ts';
import { payableCalls } from './payables.ts';
import { paymentCalls } from './payments.ts';
import { runCalls } from './payment-runs.ts';
import { placeCalls } from './places.ts';
import { quoteCalls } from './quotes.ts';
import { receiptCalls } from './receipts.ts';
import { sellerOrderCalls } from './seller-orders.ts';
import { seriesCalls } from './series.ts';
import { budgetCalls, invitationCalls, teamCalls } from './team.ts';
import { tableCalls } from './tables.ts';
import { setupCalls } from './setup.ts';
import { uploadCalls } from './upload.ts';
import { viewCalls } from './views.ts';
import { todayCalls } from './today.ts';
import { ticketCalls } from './tickets.ts';
import { statementCalls } from './seller-statement.ts';
import { quickOrderCalls } from './quick-order.ts';

/** Every call that a window can make. The client, both hosts and the handlers take their types from it. */
export const calls = {
  ...accountCalls,
  ...afterSalesCalls,
  ...amendmentCalls,
  ...answerCalls,
  ...bidCalls,
  ...appCalls,
  ...approvalCalls,
  ...auditCalls,
  ...awardCalls,
  ...bankCalls,
  ...basketCalls,
  ...booksCalls,
  ...bookingCalls,
  ...budgetCalls,
  ...capacityCalls,
  ...cartCalls,
  ...catalogueCalls,
  ...chainCalls,
  ...contractCalls,
  ...creditCalls,
  ...ssoCalls,
  ...checkoutCalls,
  ...companyCalls,
  ...comparisonCalls,
  ...sellerAccountCalls,
  ...sellerMemberCalls,
  ...sellerReviewCalls,
  ...consoleCalls,
  ...invitationCalls,
  ...marketplaceCalls,
  ...itemCalls,
  ...priceCheckCalls,
  ...listCalls,
  ...listingCalls,
  ...deliveryCalls,
  ...mailCalls,
  ...documentCalls,
  ...draftCalls,
  ...eInvoiceCalls,
  ...enquiryCalls,
  ...gstr2bCalls,
  ...indentCalls,
  ...installationCalls,
  ...orderCalls,
  ...orderPlanCalls,
  ...outboxCalls,
  ...quoteCalls,
  ...receiptCalls,
  ...tableCalls,
  ...setupCalls,
  ...uploadCalls,
  ...viewCalls,
  ...teamCalls,
  ...todayCalls,
  ...payableCalls,
  ...paymentCalls,
  ...runCalls,
  ...placeCalls,
  ...sandboxCalls,
  ...sellerOrderCalls,
  ...seriesCalls,
  ...statementCalls,
  ...ticketCalls,
  ...quickOrderCalls,
  ...spendCalls,
};

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = z.input<Calls[Name]['input']>;
export type Output<Name extends CallName> = CallOutput<Calls[Name]>;

/** The build gives the window this, so that its start need not declare every call's schema. */
export function topicsOfCalls(): Record<string, readonly Topic[]> {
  return Object.fromEntries(Object.entries(calls).map(([name, { topics }]) => [name, topics]));
}

export function isCallName(name: string): name is CallName {
  return Object.hasOwn(calls, name);
}
