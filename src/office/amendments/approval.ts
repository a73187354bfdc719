// Whether an amendment needs approval: the revised order is judged as if it had been placed so.
import type { Amendment } from '../../domain/amendments/amendment.ts';
import { revise } from '../../domain/amendments/revise.ts';
import { budgetTakenBy, budgetWith, limitTakenBy } from '../../domain/budget.ts';
import { applies, purchaseOf, type Purchase } from '../../domain/chains.ts';
import { clearanceOf, type Allowance } from '../../domain/clearance.ts';
import { newCheckoutId } from '../../domain/ids.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order, PricedOrder } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { may } from '../../domain/roles.ts';
import type { Member } from '../../domain/team.ts';
import { approvalPath } from '../../marketplace/approval-record.ts';
import { askApproval } from '../approvals/ask.ts';
import { readAllowance } from '../checkout/circumstances.ts';
import type { Work } from '../core/work.ts';
import { describeQuoteRule } from '../../domain/quotes/quote-rule.ts';

interface Revision {
  companyId: string;
  order: Order;
  after: Order;
}

function pricedOf({ seller, lines, totals }: Order): PricedOrder {
  const kept = lines.filter(({ quantity }) => quantity > 0);
  return { seller, lines: kept, totals, pointsUsed: 0, payable: totals.total };
}

const asPurchase = (order: Order): Purchase => purchaseOf([pricedOf(order)], order.shipTo);

/** The room that there would be without this order, on the day that it counts on. */
async function allowanceFor(work: Work, uid: string, revision: Revision): Promise<Allowance> {
  const { companyId, order, after } = revision;
  const { costCentre, placedAt, placedBy } = order;
  const read = await readAllowance(
    work,
    { companyId, costCentre },
    { uid: placedBy.uid, at: placedAt },
  );
  // The cost centre is the order's, even if the company no longer lists it.
  const allowance = { ...read, uid, listsCostCentres: false, quoteRule: null };
  if (after.totals.total > order.totals.total) {
    const { quoteRule } = read;
    const [was = 0, is = 0] = [order, after].map((each) => asPurchase(each).unquoted);
    if (quoteRule && is > Math.max(was, quoteRule.above))
      throw new Refusal('forbidden', `${describeQuoteRule(quoteRule)} This would pass it.`);
    const { budget, orderedToday } = read;
    return {
      ...allowance,
      orderedToday: Math.max(0, orderedToday - limitTakenBy(order)),
      budget: budget && budgetWith(budget, budget.used - budgetTakenBy(order), placedAt),
    };
  }
  // It costs no more, but must not get round the chain of another site.
  const before = asPurchase(order);
  return {
    ...allowance,
    budget: null,
    members: read.members.map((member) => ({ ...member, limit: null })),
    chains: read.chains.filter((chain) => !applies(chain, before, costCentre)),
  };
}

/** Gives the id of the request that it opens, if any. */
export async function askApprovalIfNeeded(
  work: Work,
  member: Member,
  revision: Revision & { reason: string | null },
): Promise<string | null> {
  const { companyId, order, after } = revision;
  const allowance = await allowanceFor(work, member.uid, revision);
  const isApprovedAgain =
    after.totals.total > order.totals.total &&
    allowance.members.some(({ uid, role }) => uid !== member.uid && may(role, 'approve')) &&
    (await work.read(approvalPath(companyId, order.checkoutId, 'decision'))) !== null;
  if (!isApprovedAgain && !clearanceOf(allowance, asPurchase(after)).reason) return null;

  const id = newCheckoutId(work.now);
  const { billTo, shipTo, placeOfSupply, reference, costCentre } = after;
  const terms = { billTo, shipTo, placeOfSupply, reference, costCentre, payment: null };
  const [was, is] = [order, after].map(({ totals }) => formatRupees(totals.total));
  const reason = [
    `Revision ${after.revision} of ${order.poNumber}`,
    was === is ? `leaves its total at ${is}.` : `takes its total from ${was} to ${is}.`,
    ...(shipTo === order.shipTo ? [] : [`It now goes to ${shipTo?.name}.`]),
  ].join(' ');
  const amends = {
    orderId: order.id,
    revision: after.revision,
    poNumber: order.poNumber,
    totalBefore: order.totals.total,
    movesSite: shipTo !== order.shipTo,
  };
  const checkout = { id, companyId, terms, orders: [pricedOf(after)] };
  await askApproval(work, member, checkout, { reason, note: revision.reason, amends }, allowance);
  return id;
}

/** An open amendment reserves nothing, so other orders may have used the room that it had. */
export async function checkStillAllowed(
  work: Work,
  companyId: string,
  order: Order,
  amendment: Amendment,
): Promise<void> {
  if (amendment.approvalId !== null) return;
  const after = revise(order, amendment);
  const allowance = await allowanceFor(work, amendment.uid, { companyId, order, after });
  if (!clearanceOf(allowance, asPurchase(after)).reason) return;
  throw new Refusal(
    'conflict',
    `Revision ${amendment.revision} now needs approval in the buyer’s company. Decline it, so that they can ask again.`,
  );
}
