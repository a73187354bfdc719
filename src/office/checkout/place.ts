import { checkApprovalMove } from '../../domain/approval.ts';
import {
  checkAmount,
  needsOnlyApproval,
  reviewCheckout,
  summarise,
} from '../../domain/checkout-review.ts';
import type { checkoutCommands, Placed } from '../../domain/commands/checkout.ts';
import type { CommandInput } from '../../domain/commands/index.ts';
import { linesOf } from '../../domain/order.ts';
import { limitProblem } from '../../domain/payment-limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Member } from '../../domain/team.ts';
import {
  checkoutPath,
  checkoutUpdates,
  orderIdOf,
  type Checkout,
} from '../../marketplace/checkout-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath, ORDER_INDEX, PRODUCTS } from '../../marketplace/paths.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import { tally } from '../company/tallies.ts';
import { Changed, type OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { creditFor, freezePaymentTerms } from '../credit/use.ts';
import { addGroups } from '../seller-site/new-groups.ts';
import { issuePapers } from '../series/numbers.ts';
import { changeStock } from '../stock/stock.ts';
import { readBuyer, readCircumstances, takeFromCart } from './circumstances.ts';
import { withReplacedChecked } from './replaced-offers.ts';
import { withIndentsLinked } from '../indents/link-shares.ts';

type PlaceInput = CommandInput<'checkout.place'>;

function placedAs(checkoutId: string, numbers: string[], totals: number[]): Placed {
  const orders = totals.map((total, index) => ({
    id: orderIdOf(checkoutId, index),
    poNumber: numbers[index]!,
    total,
  }));
  return { orders };
}

/** What this user has placed under this id before, even if they have left the company since. */
async function placedBefore(work: Work, input: PlaceInput): Promise<Placed | null> {
  const { companyId, checkoutId } = input;
  const path = checkoutPath(companyId, checkoutId);
  const stored = await work.load(path);
  if (stored.get(`${path}/uid`) !== work.caller.uid) return null;
  if (stored.has(`${path}/withdrawn`))
    throw new Refusal('conflict', 'This checkout was discarded.');

  const count = looseInteger(stored.get(`${path}/orderCount`)) ?? 0;
  const frozen = Array.from({ length: count }, (_, index) =>
    companyPath(companyId, 'Orders', orderIdOf(checkoutId, index), 'frozen'),
  );
  const data = await work.load(
    ...frozen.flatMap((each) => [`${each}/poNumber`, `${each}/totals/total`]),
  );
  return placedAs(
    checkoutId,
    frozen.map((each) => data.text(`${each}/poNumber`) ?? ''),
    frozen.map((each) => looseInteger(data.get(`${each}/totals/total`)) ?? 0),
  );
}

/** An order's id is its number in the whole marketplace, so no other company may have it either. */
export async function claimId(
  work: Work,
  { companyId, checkoutId }: Pick<PlaceInput, 'companyId' | 'checkoutId'>,
): Promise<void> {
  const indexed = `${ORDER_INDEX}/${orderIdOf(checkoutId, 0)}/companyId`;
  if ((await work.read(indexed)) ?? (await work.read(checkoutPath(companyId, checkoutId))))
    throw new Refusal('conflict', 'Another checkout has this number. Discard it and order again.');
  work.relyOn(indexed, null);
}

export async function checkPayment(
  work: Work,
  { payment, payable }: Pick<PlaceInput, 'payment' | 'payable'>,
): Promise<void> {
  if (payment.method === 'card' && payable > 0 && !work.gateway)
    throw new Refusal('invalid', 'This marketplace has no payment gateway.', 'payment');
  // An outbox may still hold an order with a test charge, which an operator then confirms.
  if (payment.card && !(payment.method === 'card' && work.gateway?.isTest))
    throw new Refusal('invalid', 'An order is placed first, and paid afterwards.', 'payment');
  const problem = payable > 0 && limitProblem(payment.method, payable, await work.settings());
  if (problem) throw new Refusal('invalid', problem, 'payment');
}

async function place(input: PlaceInput, work: Work): Promise<Placed> {
  const { companyId } = input;
  await lockCompany(work, companyId);
  const earlier = await placedBefore(work, input);
  if (earlier) return earlier;
  const member = await actAsMember(work, companyId, 'order');
  return placeAs(work, await withIndentsLinked(work, input), member);
}

/** `member` is the caller, or the buyer of the request that the caller has just approved. */
export async function placeAs(work: Work, input: PlaceInput, member: Member): Promise<Placed> {
  const { companyId, checkoutId: id, payment } = input;
  await claimId(work, input);

  const now = await readCircumstances(work, input);
  const { approval } = now;
  if (approval) checkApprovalMove('order', approval, false, member);
  const { changes, products, revised } = reviewCheckout(input, input.points, now);
  if (changes.length > 0 || !revised)
    throw new Changed(summarise(changes), products, needsOnlyApproval(changes));
  const { pricing, delivery } = revised;
  checkAmount(pricing.payable, input.payable);
  await checkPayment(work, input);

  const { reference, costCentre: written } = approval?.terms ?? input;
  // As the company spells it, so that reports have one row for it.
  const costCentre = now.allowance.budget?.costCentre ?? written?.trim() ?? null;
  const placedBy =
    approval && member.uid !== work.caller.uid
      ? approval.terms.placedBy
      : await readBuyer(work, member);
  const terms = { ...delivery, placedBy, payment, reference, costCentre };
  const orders = await withReplacedChecked(work, pricing.orders);
  const checkout: Checkout = { id, companyId, terms, orders };
  const { problem } = await creditFor(work, checkout);
  if (problem) throw new Changed(problem);
  const numbers = await record(work, checkout, now.balance);
  await freezePaymentTerms(work, checkout);
  tally(
    work,
    companyId,
    { ...terms, placedAt: work.now },
    { amount: pricing.totals.total, approved: approval !== null },
  );
  await takeFromCart(work, input);
  return placedAs(
    id,
    numbers,
    pricing.orders.map(({ totals }) => totals.total),
  );
}

/** Gives the orders' PO numbers. */
async function record(work: Work, checkout: Checkout, balance: number): Promise<string[]> {
  const lines = linesOf(checkout);
  for (const { path, kPrice } of lines) work.relyOn(`${PRODUCTS}/${path}/kPrice`, kPrice);
  await changeStock(work, 'take', lines);
  const orders = checkout.orders.map((order, at) => ({ ...order, id: orderIdOf(checkout.id, at) }));
  const groupKeys = await addGroups(work, checkout.terms.placedBy.uid, orders);
  const { companyId, terms } = checkout;
  const papers = await issuePapers(work, companyId, 'order', terms.billTo.gstin, orders.length);
  work.write(checkoutUpdates(checkout, balance, groupKeys, work.now, papers));
  return papers.numbers;
}

export const checkout: OfficeHandlers<typeof checkoutCommands> = {
  'checkout.place': place,
};
