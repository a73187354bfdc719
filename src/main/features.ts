import type { Handlers } from '../domain/api/call.ts';
import type { Calls } from '../domain/api/index.ts';
import type { marketplaceCalls } from '../domain/api/marketplace.ts';
import { account } from './features/account/account.ts';
import { app } from './features/app/app.ts';
import { outbox } from './features/app/outbox.ts';
import { approvals } from './features/approvals/approvals.ts';
import { chains } from './features/approvals/chains.ts';
import { answers } from './features/answers/answers.ts';
import { bids } from './features/bids/bids.ts';
import { audit } from './features/audit/audit.ts';
import { awards } from './features/awards/awards.ts';
import { bank } from './features/bank/bank.ts';
import { basket } from './features/basket/basket.ts';
import { booking } from './features/booking/booking.ts';
import { books } from './features/books/books.ts';
import { budgets } from './features/budgets/budgets.ts';
import { capacities } from './features/capacities/capacities.ts';
import { cart } from './features/cart/cart.ts';
import { wishlist } from './features/cart/wishlist.ts';
import { checkout } from './features/checkout/checkout.ts';
import { contracts } from './features/contracts/contracts.ts';
import { credit } from './features/credit/credit.ts';
import { sso } from './features/sso/sso.ts';
import { company } from './features/company/company.ts';
import { operatorConsole } from './features/console/console.ts';
import { deliveries } from './features/deliveries/deliveries.ts';
import { comparison } from './features/comparison/comparison.ts';
import { documents } from './features/documents/documents.ts';
import { drafts } from './features/drafts/drafts.ts';
import { eInvoices } from './features/e-invoices/e-invoices.ts';
import { enquiries } from './features/enquiries/enquiries.ts';
import type { DeskContext, Feature } from './features/feature.ts';
import { networkTrouble } from './features/app/network-trouble.ts';
import { sandboxSeller } from './features/operator/sandbox-seller.ts';
import { evidence } from './features/orders/evidence.ts';
import { gstr2b } from './features/gstr2b/gstr2b.ts';
import { indents } from './features/indents/indents.ts';
import { items } from './features/items/items.ts';
import { priceCheck } from './features/price-check/price-check.ts';
import { listings } from './features/listings/listings.ts';
import { lists } from './features/lists/lists.ts';
import { mail } from './features/mail/mail.ts';
import { installation } from './features/installation/installation.ts';
import { sellerAccount } from './features/onboarding/account.ts';
import { sellerMembers } from './features/onboarding/members.ts';
import { sellerReview } from './features/onboarding/review.ts';
import { orderPlan } from './features/order-plan/order-plan.ts';
import { orders } from './features/orders/orders.ts';
import { points } from './features/orders/points.ts';
import { amendments } from './features/amendments/amendments.ts';
import { orderRequests } from './features/orders/requests.ts';
import { paymentReference } from './features/orders/payment-reference.ts';
import { reviews } from './features/orders/reviews.ts';
import { payables } from './features/payables/payables.ts';
import { payments } from './features/payments/payments.ts';
import { paymentRuns } from './features/payment-runs/payment-runs.ts';
import { placeHandlers } from './features/places/places.ts';
import { quotes } from './features/quotes/quotes.ts';
import { receipts } from './features/receipts/receipts.ts';
import { tickets } from './features/support/tickets.ts';
import { quickOrder } from './features/quick-order/quick-order.ts';
import { spend } from './features/spend/spend.ts';
import { sellerOrders } from './features/seller-orders/seller-orders.ts';
import { series } from './features/series/series.ts';
import type { Projection } from './platform/history/tables.ts';
import type { CommandKind } from './platform/sync/command.ts';
import type { Watch } from './platform/sync/listeners.ts';
import { invitations } from './features/team/invitations.ts';
import { tables } from './features/tables/tables.ts';
import { setup } from './features/setup/setup.ts';
import { upload } from './features/upload/upload.ts';
import { views } from './features/tables/views.ts';
import { todayHandlers } from './features/today/today.ts';
import { statement } from './features/seller-statement/statement.ts';
import { team } from './features/team/team.ts';

// prettier-ignore
const FEATURES = [
  account,
  app,
  approvals,
  chains,
  answers,
  bids,
  audit,
  awards,
  bank,
  basket,
  books,
  booking,
  budgets,
  capacities,
  cart,
  checkout,
  company,
  contracts,
  credit,
  sso,
  operatorConsole,
  deliveries,
  comparison,
  documents,
  drafts,
  eInvoices,
  enquiries,
  evidence,
  gstr2b,
  indents,
  installation,
  invitations,
  listings,
  lists,
  mail,
  networkTrouble,
  sellerAccount,
  sellerMembers,
  sellerReview,
  orderPlan,
  orderRequests,
  amendments,
  orders,
  outbox,
  payables,
  paymentReference,
  paymentRuns,
  payments,
  points,
  priceCheck,
  quickOrder,
  quotes,
  receipts,
  reviews,
  sandboxSeller,
  sellerOrders,
  series,
  statement,
  spend,
  tables,
  setup,
  upload,
  views,
  team,
  tickets,
  wishlist,
  { open: (desk: DeskContext) => desk.catalogue.handlers },
  // After the catalogue, whose searches it extends.
  items,
  { open: () => placeHandlers },
] as const;

const features: readonly Feature<object>[] = FEATURES;

export const WATCHES: readonly Watch[] = features.flatMap((feature) => feature.watches ?? []);
export const PROJECTIONS: readonly Projection[] = features.flatMap(
  (feature) => feature.projections ?? [],
);
export const COMMANDS: readonly CommandKind[] = features.flatMap(
  (feature) => feature.commands ?? [],
);

type HandlersOf<List, All = unknown> = List extends readonly [Feature<infer First>, ...infer Rest]
  ? HandlersOf<Rest, All & First>
  : All;

/** The return type makes a call without a handler a type error. */
export function openFeatures(
  desk: DeskContext,
): Handlers<Omit<Calls, keyof typeof marketplaceCalls>> {
  const opened = features.map((feature) => feature.open(desk));
  const piles = features.flatMap((feature) => feature.piles ?? []);
  return {
    ...(Object.assign({}, ...opened) as HandlersOf<typeof FEATURES>),
    ...todayHandlers(desk, piles),
  };
}
