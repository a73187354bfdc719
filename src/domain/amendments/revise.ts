// The order that an amendment makes, at the prices and breaks that were frozen.
import { lowered } from '../approval-cuts.ts';
import { placeOfSupplyOf } from '../billing.ts';
import { formatLongDate, parseIsoDate } from '../dates.ts';
import { splitGst, sumTax } from '../gst.ts';
import { formatCount, formatRupees } from '../money.ts';
import { needOf, type OrderLine, type PlacedOrder, type ShipTo } from '../order.ts';
import { mostPointsFor } from '../points.ts';
import { POINTS } from '../policy.ts';
import { onFrozenLadder } from '../price-ladder.ts';
import { quotedLine } from '../quotes/quoted-line.ts';
import { stateName } from '../states.ts';
import type { Changes } from './amendment.ts';

export type Revisable = Pick<
  PlacedOrder,
  'seller' | 'lines' | 'totals' | 'pointsUsed' | 'payable' | 'billTo' | 'shipTo' | 'placeOfSupply'
>;

/**
 * The bill-to stays: the PO is that registration's document, numbered in its series. So a new site
 * moves the place of supply only where there is no GSTIN (IGST Act s.10(1)(b)).
 */
export function revise<Revised extends Revisable>(order: Revised, changes: Changes): Revised {
  const { billTo, seller } = order;
  const placeOfSupply = changes.shipTo
    ? placeOfSupplyOf(billTo, changes.shipTo.address)
    : order.placeOfSupply;
  const supply = { sellerState: seller.state, placeOfSupply, sez: billTo.sez };
  const changed = new Map(changes.lines.map((change) => [change.line, change]));
  const asked = order.lines.map((old, at): OrderLine => {
    if (!changed.has(at) && placeOfSupply === order.placeOfSupply) return old;
    const { requiredBy: _day, ...line } = old;
    const { quantity, requiredBy } = changed.get(at) ?? old;
    return {
      ...lowered(line, quantity),
      ...needOf({ requiredBy: requiredBy ?? undefined }),
    };
  });
  const taxed = ({ beforeGst, unitPrice, quantity, gstRate: rate }: OrderLine) =>
    beforeGst === undefined
      ? splitGst(unitPrice * quantity, { ...supply, rate })
      : quotedLine(beforeGst, quantity, { ...supply, rate });
  const lines = (changes.bySeller ? asked : onFrozenLadder(order.lines, asked)).map((line, at) =>
    line === order.lines[at] ? line : { ...line, ...taxed(line) },
  );
  const totals = sumTax(lines);
  const pointsUsed =
    totals.total < order.totals.total
      ? Math.min(order.pointsUsed, mostPointsFor(totals.total))
      : order.pointsUsed;
  return {
    ...order,
    lines,
    totals,
    pointsUsed,
    placeOfSupply,
    shipTo: changes.shipTo ?? order.shipTo,
    payable: totals.total - pointsUsed * POINTS.paisePerPoint,
  };
}

const dayText = (day: string | null | undefined): string =>
  day ? formatLongDate(parseIsoDate(day)!) : 'no date';

const siteText = (site: ShipTo | null): string =>
  site ? `${site.name} (${site.address.street}, ${site.address.city})` : 'no site';

export function lineTitle({ name, size }: OrderLine, at: number): string {
  return `Line ${at + 1}, ${name}${size === null ? '' : ` (${size})`}`;
}

export function differencesOf(before: Revisable, after: Revisable): string[] {
  const ofLines = after.lines.flatMap((line, at) => {
    const old = before.lines[at]!;
    if (line === old) return [];
    const parts = [
      line.quantity !== old.quantity &&
        `quantity ${formatCount(old.quantity)} → ${formatCount(line.quantity)}`,
      line.unitPrice !== old.unitPrice &&
        `price ${formatRupees(old.unitPrice)} → ${formatRupees(line.unitPrice)}`,
      line.requiredBy !== old.requiredBy &&
        `required by ${dayText(old.requiredBy)} → ${dayText(line.requiredBy)}`,
    ].filter(Boolean);
    return parts.length > 0 ? `${lineTitle(line, at)}: ${parts.join(', ')}` : [];
  });
  return [
    after.shipTo !== before.shipTo &&
      `Deliver to: ${siteText(before.shipTo)} → ${siteText(after.shipTo)}`,
    after.placeOfSupply !== before.placeOfSupply &&
      `Place of supply: ${stateName(before.placeOfSupply)} → ${stateName(after.placeOfSupply)}`,
    ...ofLines,
  ].filter((difference) => difference !== false);
}
