// An award is ordered at its quoted amounts, whatever the catalogue asks by now.
import type { ApprovalRequest } from '../../domain/approval.ts';
import { groupBy } from '../../domain/group-by.ts';
import { sumOf } from '../../domain/money.ts';
import { linesOf, type PaymentChoice, type Person } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { awardOrders, type Award, type AwardOrder } from '../../domain/quotes/award.ts';
import { awardContracts } from '../../domain/quotes/award-contracts.ts';
import { checkOffersHold } from '../../domain/quotes/check-award.ts';
import { invitedOf, type QuoteOutcome, type QuoteRequest } from '../../domain/quotes/request.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  checkoutUpdates,
  orderIdOf,
  type Checkout,
  type Papers,
} from '../../marketplace/checkout-record.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { outcomeUpdates } from '../../marketplace/quote-record.ts';
import { tally } from '../company/tallies.ts';
import { openContract } from '../contracts/records.ts';
import type { Work } from '../core/work.ts';
import { freezePaymentTerms } from '../credit/use.ts';
import { checkIndentShares } from '../indents/check-shares.ts';
import { requireQuote } from '../quote-records/require-quote.ts';
import { addGroups } from '../seller-site/new-groups.ts';
import { issuePapers } from '../series/numbers.ts';
import { changeStock, readProducts } from '../stock/stock.ts';
import { readAllowance } from './circumstances.ts';
import { checkPayment, claimId } from './place.ts';

interface Awarding {
  request: QuoteRequest;
  award: Award;
  asContract: boolean;
  checkoutId: string;
  payment: PaymentChoice;
  placedBy: Person;
}

/** Each order has its own site and bill-to, which stand in place of those of `terms`. */
type AwardCheckout = Omit<Checkout, 'orders'> & {
  orders: AwardOrder[];
  contracts: ReturnType<typeof awardContracts>;
};

export function outcomeOf(
  { award, checkoutId, placedBy }: Awarding,
  state: QuoteOutcome['state'],
  at: number,
): QuoteOutcome {
  const sellerIds = [...new Set(award.lines.map(({ sellerId }) => sellerId))];
  return { state, at, by: placedBy.name, reason: null, sellerIds, award, checkoutId };
}

async function checkSellers(work: Work, { request, award }: Awarding): Promise<void> {
  for (const sellerId of new Set(award.lines.map((line) => line.sellerId))) {
    const { accountId, seller } = invitedOf(request, sellerId)!;
    if ((await work.read(sellerPath(accountId, 'Profile', 'state'))) !== 'verified')
      throw new Refusal('conflict', `${sellerName(seller)} cannot take orders at present.`);
  }
}

/** The seller has undertaken to supply a quoted line, so one that the stock does not cover takes none. */
async function ordersOf(work: Work, { request, award }: Awarding): Promise<AwardOrder[]> {
  const listings = await readProducts(
    work,
    award.lines.flatMap(({ line }) => request.lines[line]?.path ?? []),
  );
  const orders = awardOrders(request, award, (path) =>
    listings.get(path)?.approved ? listings.get(path)?.product : undefined,
  );
  const left = new Map([...listings].map(([path, listing]) => [path, listing?.product.stock ?? 0]));
  for (const line of linesOf({ orders })) {
    const stock = left.get(line.path) ?? 0;
    if (line.quantity > stock) line.offStock = true;
    else left.set(line.path, stock - line.quantity);
  }
  return orders;
}

/** Refuses what cannot be ordered now. */
export async function prepareAward(work: Work, awarding: Awarding): Promise<AwardCheckout> {
  const { request, award, checkoutId, payment, placedBy } = awarding;
  const { companyId } = request;
  await claimId(work, { companyId, checkoutId });
  const orders = await ordersOf(work, awarding);
  checkOffersHold(request, award, work.now);
  await checkSellers(work, awarding);
  const contracts = awarding.asContract ? awardContracts(request, orders, work.now) : [];
  await checkPayment(work, { payment, payable: sumOf(orders, ({ payable }) => payable) });
  await checkIndentShares(work, { companyId, checkoutId, orders }, { anyGoods: true });
  const { budget } = await readAllowance(work, request);
  const { shipTo, billTo, placeOfSupply } = orders[0]!;
  const terms = {
    shipTo,
    billTo,
    placeOfSupply,
    placedBy,
    payment,
    reference: request.number,
    costCentre: budget?.costCentre ?? request.costCentre,
  };
  return { id: checkoutId, companyId, terms, orders, contracts };
}

/** Each order is numbered in the series of the registration that it is billed to. */
async function papersOf(work: Work, { companyId, orders }: AwardCheckout): Promise<Papers> {
  const papers: Papers = { numbers: [] };
  for (const [gstin, same] of groupBy(orders, ({ billTo }) => billTo.gstin)) {
    const { numbers, edition } = await issuePapers(work, companyId, 'order', gstin, same.length);
    same.forEach((order, at) => (papers.numbers[orders.indexOf(order)] = numbers[at]!));
    papers.edition = edition;
  }
  return papers;
}

export async function placeAward(
  work: Work,
  awarding: Awarding,
  checkout: AwardCheckout,
  { approved }: { approved: boolean },
): Promise<void> {
  const { id, companyId, terms, orders } = checkout;
  await changeStock(work, 'take', linesOf(checkout));
  const groups = orders.map(({ lines }, at) => ({ lines, id: orderIdOf(id, at) }));
  const groupKeys = await addGroups(work, terms.placedBy.uid, groups);
  work.write(checkoutUpdates(checkout, 0, groupKeys, work.now, await papersOf(work, checkout)));
  await freezePaymentTerms(work, checkout);
  const amount = sumOf(orders, ({ totals }) => totals.total);
  tally(work, companyId, { ...terms, placedAt: work.now }, { amount, approved });
  for (const contract of checkout.contracts) await openContract(work, companyId, contract);
  work.write(outcomeUpdates(awarding.request, outcomeOf(awarding, 'awarded', work.now)));
}

export async function placeApprovedAward(
  work: Work,
  companyId: string,
  { id: checkoutId, terms }: ApprovalRequest,
  { id, ...quote }: NonNullable<ApprovalRequest['quote']>,
): Promise<void> {
  const request = await requireQuote(work, companyId, id);
  if (request.outcome?.checkoutId !== checkoutId)
    throw new Refusal('conflict', `${request.number} no longer has this award.`);
  const { payment, placedBy } = terms;
  const awarding = { ...quote, request, checkoutId, placedBy, payment: payment! };
  await placeAward(work, awarding, await prepareAward(work, awarding), { approved: true });
}
