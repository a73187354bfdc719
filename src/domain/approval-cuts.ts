// An approver may lower or strike a request's lines.
import { groupBy } from './group-by.ts';
import { splitGst, sumTax } from './gst.ts';
import { formatCount, formatRupees, sumOf, type Paise } from './money.ts';
import { linesOf, needOf, type OrderLine, type OrderTerms, type PricedOrder } from './order.ts';
import { onFrozenLadder } from './price-ladder.ts';
import { Refusal } from './refusal.ts';
import type { FindProducts } from './revision.ts';

/** A line's new quantity. Zero strikes it. */
export type AskedCut = Pick<OrderLine, 'path' | 'size' | 'quantity'>;

export interface Cut extends AskedCut {
  name: string;
  from: number;
  /** The price of each, where the cut loses a quantity price. */
  dearer?: { from: Paise; to: Paise };
}

interface Priced {
  orders: PricedOrder[];
  terms: Pick<OrderTerms, 'billTo' | 'placeOfSupply'>;
}

export const lineKey = ({ path, size }: Pick<OrderLine, 'path' | 'size'>): string =>
  JSON.stringify([path, size]);

/** What was for no indent goes first, and then the last indent's share. */
export function lowered({ indents = [], ...line }: OrderLine, quantity: number): OrderLine {
  let left = quantity;
  const shares = indents.flatMap((share) => {
    const kept = Math.min(share.quantity, left);
    left -= kept;
    return kept > 0 ? { ...share, quantity: kept } : [];
  });
  return { ...line, quantity, ...needOf({ indents: shares }) };
}

export function withCuts({ orders, terms }: Priced, cuts: readonly AskedCut[]): PricedOrder[] {
  if (cuts.length === 0) return orders;
  const quantities = new Map(cuts.map((cut) => [lineKey(cut), cut.quantity]));
  const { placeOfSupply, billTo } = terms;
  return orders.flatMap(({ seller, lines: asked }) => {
    const kept = asked.flatMap((line) => {
      const quantity = quantities.get(lineKey(line)) ?? line.quantity;
      if (quantity >= line.quantity) return line;
      return quantity > 0 ? lowered(line, quantity) : [];
    });
    const untouched = new Set(asked);
    const supply = { sellerState: seller.state, placeOfSupply, sez: billTo.sez ?? false };
    const lines = onFrozenLadder(asked, kept).map((line) =>
      untouched.has(line)
        ? line
        : {
            ...line,
            ...splitGst(line.unitPrice * line.quantity, { ...supply, rate: line.gstRate }),
          },
    );
    const totals = sumTax(lines);
    return lines.length > 0 ? { seller, lines, totals, pointsUsed: 0, payable: totals.total } : [];
  });
}

interface LostBreak extends Pick<OrderLine, 'path' | 'name'> {
  from: Paise;
  to: Paise;
  /** What the product costs more in all. Mostly below 0. */
  extra: Paise;
}

/** The products that a change of quantities makes dearer. */
export function lostBreaks(before: readonly OrderLine[], after: readonly OrderLine[]): LostBreak[] {
  const was = groupBy(before, ({ path }) => path);
  const cost = (lines: readonly OrderLine[]): Paise => sumOf(lines, ({ total }) => total);
  return [...groupBy(after, ({ path }) => path)].flatMap(([path, lines]) => {
    const [old, { name, unitPrice: to }] = [was.get(path)!, lines[0]!];
    const from = old[0]!.unitPrice;
    return to > from ? { path, name, from, to, extra: cost(lines) - cost(old) } : [];
  });
}

export function describeLostBreak({ name, from, to, extra }: LostBreak): string {
  const inAll = extra > 0 ? `, which is ${formatRupees(extra)} more in all` : '';
  return `At this quantity ${name} costs ${formatRupees(to)} each instead of ${formatRupees(from)}${inAll}.`;
}

/** Refuses what is no cut, or leaves nothing that can be ordered. */
export function checkCuts(
  request: Priced & { amends?: object; quote?: object },
  asked: readonly AskedCut[],
  findProducts: FindProducts,
): Cut[] {
  if (asked.length === 0) return [];
  if (request.amends)
    throw new Refusal('invalid', 'An amendment is approved as it is, or sent back.');
  if (request.quote)
    throw new Refusal('invalid', 'An award is approved as it was quoted, or sent back.');
  const lines = new Map(linesOf(request).map((line) => [lineKey(line), line]));
  const cuts = asked.map(({ path, size, quantity }) => {
    const line = lines.get(lineKey({ path, size }));
    lines.delete(lineKey({ path, size }));
    if (!line) throw new Refusal('invalid', 'A changed line is not in this request.');
    if (quantity >= line.quantity)
      throw new Refusal('invalid', `${line.name} can only go below ${formatCount(line.quantity)}.`);
    return { path, size, quantity, name: line.name, from: line.quantity };
  });
  const left = linesOf({ orders: withCuts(request, cuts) });
  if (left.length === 0) throw new Refusal('invalid', 'Every line is struck. Reject it instead.');
  findProducts(cuts.map(({ path }) => path)).forEach((product, at) => {
    const quantity = sumOf(left, (line) => (line.path === cuts[at]!.path ? line.quantity : 0));
    if (product && quantity > 0 && quantity < product.minOrderQty) {
      const least = formatCount(product.minOrderQty);
      throw new Refusal('invalid', `The minimum order of ${product.name} is ${least}.`);
    }
  });
  const lost = new Map(lostBreaks(linesOf(request), left).map((each) => [each.path, each]));
  const costly = [...lost.values()].find(({ extra }) => extra > 0);
  if (costly)
    throw new Refusal('invalid', `${describeLostBreak(costly)} Keep it, or lower it further.`);
  return cuts.map((cut) => {
    const each = lost.get(cut.path);
    return each ? { ...cut, dearer: { from: each.from, to: each.to } } : cut;
  });
}

export function describeCut({ name, size, from, quantity, dearer }: Cut): string {
  const change =
    quantity === 0 ? 'struck' : `lowered from ${formatCount(from)} to ${formatCount(quantity)}`;
  const price = dearer
    ? `, so each costs ${formatRupees(dearer.to)} instead of ${formatRupees(dearer.from)}`
    : '';
  return `${name}${size ? ` (${size})` : ''} ${change}${price}.`;
}
