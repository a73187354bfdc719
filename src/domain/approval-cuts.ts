// An approver may lower or strike a request's lines.
import { splitGst, sumTax } from './gst.ts';
import { formatCount, sumOf } from './money.ts';
import { linesOf, needOf, type OrderLine, type OrderTerms, type PricedOrder } from './order.ts';
import { Refusal } from './refusal.ts';
import type { FindProducts } from './revision.ts';

/** A line's new quantity. Zero strikes it. */
export type AskedCut = Pick<OrderLine, 'path' | 'size' | 'quantity'>;

export interface Cut extends AskedCut {
  name: string;
  from: number;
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
    const lines = asked.flatMap((line) => {
      const quantity = quantities.get(lineKey(line)) ?? line.quantity;
      if (quantity >= line.quantity) return line;
      const supply = { rate: line.gstRate, sellerState: seller.state, placeOfSupply };
      const tax = splitGst(line.unitPrice * quantity, { ...supply, sez: billTo.sez ?? false });
      return quantity > 0 ? { ...lowered(line, quantity), ...tax } : [];
    });
    const totals = sumTax(lines);
    return lines.length > 0 ? { seller, lines, totals, pointsUsed: 0, payable: totals.total } : [];
  });
}

/** Refuses what is no cut, or leaves nothing that can be ordered. */
export function checkCuts(
  request: Priced & { amends?: object },
  asked: readonly AskedCut[],
  findProducts: FindProducts,
): Cut[] {
  if (asked.length === 0) return [];
  if (request.amends)
    throw new Refusal('invalid', 'An amendment is approved as it is, or sent back.');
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
  return cuts;
}

export function describeCut({ name, size, from, quantity }: Cut): string {
  const change =
    quantity === 0 ? 'struck' : `lowered from ${formatCount(from)} to ${formatCount(quantity)}`;
  return `${name}${size ? ` (${size})` : ''} ${change}.`;
}
