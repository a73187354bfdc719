import type { Commands } from '../domain/commands/index.ts';
import { amendments } from './amendments/amendments.ts';
import { answerAmendment } from './amendments/answer.ts';
import { followAmendedOrders, followAmendmentApprovals } from './amendments/observers.ts';
import { appeal } from './answers/appeal.ts';
import { countFigures, publishFigures } from './answers/figures.ts';
import { answerAsSeller, sellerTickets } from './answers/tickets.ts';
import { answerRequest } from './bids/answer.ts';
import { approvals } from './approvals/approvals.ts';
import { chains } from './approvals/chains.ts';
import { lapsingRequests, remindApprovers, waitingRequests } from './approvals/waiting.ts';
import { auditLog } from './audit/audit.ts';
import { awards, reopenQuotes } from './awards/awards.ts';
import { awaitedTransfers } from './bank/awaited.ts';
import { bank } from './bank/credits.ts';
import { books } from './books/books.ts';
import { booking } from './booking/booking.ts';
import { checkout } from './checkout/place.ts';
import { closeEntries } from './console/close-entries.ts';
import { ordersInInbox, requestsChangeHands, ticketsInInbox } from './console/follow.ts';
import { contracts } from './contracts/contracts.ts';
import { contractUsage } from './contracts/quantities.ts';
import { warnOfEndingContracts } from './contracts/warnings.ts';
import type { Job, OfficeHandlers } from './core/handlers.ts';
import type { Observer } from './core/observers.ts';
import { forgetOldRates } from './core/rate-limit.ts';
import { creditGrants } from './credit/grants.ts';
import { creditUsage } from './credit/use.ts';
import { enquiries } from './enquiries/enquiries.ts';
import { gatewayHandlers } from './gateway/commands.ts';
import { askForReversals, askGateway } from './gateway/reconcile.ts';
import { refundThroughGateway } from './gateway/refunds.ts';
import { gstr2b } from './gstr2b/gstr2b.ts';
import { lookAtLargeRecords } from './history/look-at-large.ts';
import { applications } from './onboarding/applications.ts';
import { sellerDecisions } from './onboarding/decisions.ts';
import { sellerMembers } from './onboarding/members.ts';
import { confirmByBank, remittances } from './payment-runs/remittances.ts';
import { runs } from './payment-runs/runs.ts';
import { countPurchases } from './payment-runs/tds.ts';
import { references } from './payments/references.ts';
import { quoteCopies } from './quotes/copies.ts';
import { quotes } from './quotes/quotes.ts';
import { receipts } from './receipts/receipts.ts';
import { answerReminders, reminders } from './reminders/reminders.ts';
import { requests } from './requests/requests.ts';
import { reviews } from './reviews/reviews.ts';
import { adoptOnVerification, adoptRemainingOrders } from './seller-orders/adopt.ts';
import { sellerCopies } from './seller-orders/copies.ts';
import { documentSettings } from './series/settings.ts';
import { statementHandlers } from './seller-statement/commands.ts';
import { chargeMonthlyFees } from './seller-statement/monthly-fees.ts';
import { openStatements, postOrders } from './seller-statement/observers.ts';
import { sso } from './sso/sso.ts';
import { setup } from './setup/settings.ts';
import { tickets } from './tickets/tickets.ts';
import { indentCopies } from './indents/copies.ts';
import { indents } from './indents/indents.ts';
import { indentProgress } from './indents/progress.ts';
import { items } from './items/items.ts';
import { setApproval } from './listings/decide.ts';
import { listings } from './listings/listings.ts';
import { holdGoods, sweepHeldGoods } from './listings/suspension.ts';
import { lists } from './lists/lists.ts';
import { mailHandlers } from './mail/commands.ts';
import { mailNotices } from './mail/notices.ts';
import { company } from './team/company.ts';
import { invitations } from './team/invitations.ts';
import { members } from './team/members.ts';
import { catalogueDuties } from './catalogue/products.ts';
import { bySellerOrOperator, orderDuties } from './orders/duties.ts';
import { cancelUnpaidOrders } from './orders/payment-lapse.ts';
import { upkeep } from './upkeep/upgrade.ts';

/** The type makes a command without a handler an error. */
// prettier-ignore
export const HANDLERS: OfficeHandlers<Commands> = {
  ...enquiries,
  ...closeEntries,
  ...receipts,
  ...booking,
  ...references,
  ...gatewayHandlers,
  ...bank,
  ...reminders,
  ...requests,
  ...amendments,
  'operator.answerAmendment': bySellerOrOperator(answerAmendment),
  ...reviews,
  ...tickets,
  'seller.answerTicket': answerAsSeller,
  'bids.answer': answerRequest,
  'orders.appeal': appeal,
  ...company,
  ...documentSettings,
  ...books,
  ...statementHandlers,
  ...setup,
  ...members,
  ...applications,
  ...sellerMembers,
  ...sellerDecisions,
  ...invitations,
  ...sso,
  ...gstr2b,
  ...indents,
  ...runs,
  ...remittances,
  ...items,
  ...lists,
  ...mailHandlers,
  ...checkout,
  ...approvals,
  ...contracts,
  ...creditGrants,
  ...chains,
  ...quotes,
  ...awards,
  ...catalogueDuties,
  ...listings,
  'operator.setApproval': setApproval,
  ...orderDuties,
  ...upkeep,
};

// prettier-ignore
export const OBSERVERS: Observer[] = [
  lapsingRequests,
  waitingRequests,
  reopenQuotes,
  followAmendedOrders,
  followAmendmentApprovals,
  answerReminders,
  awaitedTransfers,
  confirmByBank,
  countPurchases,
  refundThroughGateway,
  sellerCopies, quoteCopies,
  adoptOnVerification,
  sellerTickets,
  countFigures,
  // After those that open and close requests.
  ordersInInbox,
  ticketsInInbox,
  requestsChangeHands,
  auditLog,
  contractUsage,
  creditUsage,
  indentProgress,
  postOrders,
  openStatements,
  indentCopies,
  holdGoods,
  mailNotices,
];

// prettier-ignore
export const JOBS: Job[] = [
  // First, so that no order lapses whose webhook was lost.
  askGateway,
  cancelUnpaidOrders,
  remindApprovers,
  adoptRemainingOrders,
  chargeMonthlyFees,
  publishFigures,
  warnOfEndingContracts,
  forgetOldRates,
  lookAtLargeRecords,
  sweepHeldGoods,
  askForReversals,
];
