// One list, several checkouts: one for each site and cost centre.
import { chooseBillTo, placeOfSupplyOf } from './billing.ts';
import { replacedWithin } from './basket/replaced.ts';
import { costCentreId } from './budget.ts';
import type { Company, Site } from './company.ts';
import { groupBy } from './group-by.ts';
import { LIMITS } from './limits.ts';
import { formatCount, sumOf } from './money.ts';
import {
  linesOf,
  needOf,
  type BillTo,
  type IndentShare,
  type Need,
  type OrderTerms,
} from './order.ts';
import type { Pricing } from './pricing.ts';

/** Null stands for the one that the buyer chooses for the whole list. */
export interface Destination {
  siteId: string | null;
  costCentre: string | null;
}

export interface PlanLine extends Destination, Need {
  productKey: string;
  size: string | null;
  quantity: number;
  /** What its indent gave for a cost centre, where the company lists no such one. */
  unlistedCostCentre?: string;
}

export interface PlanGroup<Line> extends Destination {
  /** Some of its lines named no site. */
  takesChosenSite: boolean;
  lines: Line[];
}

export function destinationId({ siteId, costCentre }: Destination): string {
  return JSON.stringify([siteId, costCentreId(costCentre ?? '')]);
}

/** The earliest date, and each indent's share. */
export function mergeNeeds(needs: readonly Need[]): Need {
  const shares = groupBy(
    needs.flatMap(({ indents }) => indents ?? []),
    ({ id, number, line }) => JSON.stringify([id, number, line]),
  );
  return needOf({
    requiredBy: needs.flatMap(({ requiredBy }) => requiredBy ?? []).sort()[0],
    replaced: replacedWithin(
      needs.flatMap(({ replaced }) => replaced ?? []),
      LIMITS.quantity,
    ),
    indents: [...shares.values()].map((same): IndentShare => ({
      ...same[0]!,
      quantity: sumOf(same, ({ quantity }) => quantity),
    })),
  });
}

/** Groups keep the order of their first lines. Within one, a product and size make one line. */
export function groupPlan<Line extends PlanLine>(
  lines: readonly Line[],
  chosen: Destination,
): PlanGroup<Line>[] {
  const settled = (line: Line): Destination => ({
    siteId: line.siteId ?? chosen.siteId,
    costCentre: line.costCentre ?? chosen.costCentre,
  });
  return [...groupBy(lines, (line) => destinationId(settled(line))).values()].map((together) => {
    const destination = settled(together[0]!);
    const byItem = groupBy(together, ({ productKey, size }) => JSON.stringify([productKey, size]));
    return {
      ...destination,
      takesChosenSite: together.some(({ siteId }) => siteId === null),
      lines: [...byItem.values()].map((same) => ({
        ...same[0]!,
        ...destination,
        ...mergeNeeds(same),
        quantity: sumOf(same, ({ quantity }) => quantity),
      })),
    };
  });
}

export interface Delivery extends Pick<OrderTerms, 'placeOfSupply'> {
  shipTo: NonNullable<OrderTerms['shipTo']>;
  billTo: BillTo;
}

/** Null while it is open which registration is billed. */
export function deliveryTo(
  company: Pick<Company, 'name' | 'registrations' | 'sites'>,
  { id: siteId, name, receiver, phone, address }: Site,
  gstin: string | null,
): Delivery | null {
  const billTo = chooseBillTo(company, { siteId, gstin });
  const shipTo = { siteId, name, receiver, phone, address };
  return billTo && { shipTo, billTo, placeOfSupply: placeOfSupplyOf(billTo, address) };
}

/** Why a group is too large for one checkout, or null. */
export function sizeLimit(pricing: Pricing): string | null {
  const lines = linesOf(pricing);
  if (lines.length > LIMITS.cartLines)
    return `One site and cost centre take at most ${formatCount(LIMITS.cartLines)} lines at a time.`;
  if (pricing.orders.length > LIMITS.sellersPerCheckout)
    return `One checkout takes at most ${formatCount(LIMITS.sellersPerCheckout)} sellers.`;
  return lines.some(({ quantity }) => quantity > LIMITS.quantity)
    ? `Order at most ${formatCount(LIMITS.quantity)} of one item.`
    : null;
}
