// What an order's lines saved, by source. No rupee is under two sources.
import { replacedWithin } from '../basket/replaced.ts';
import { parseRupees, proportion, sumOf, type Paise } from '../money.ts';
import type { OrderLine, PricedOrder } from '../order.ts';

export const SAVINGS = [
  'savedByBreak',
  'savedByContract',
  'savedByQuote',
  'savedByBasket',
] as const;
export type Saving = (typeof SAVINGS)[number];
export type Saved = Partial<Record<Saving, Paise>>;

const BY_SOURCE = {
  break: 'savedByBreak',
  contract: 'savedByContract',
  quote: 'savedByQuote',
} as const;

/** The catalogue charges none, so a quote's freight lowers what its listed goods saved. */
function freightOnListed({ lines }: Pick<PricedOrder, 'lines'>, freight: OrderLine): Paise {
  const listed = sumOf(lines, ({ kind, total }) => (kind ? 0 : total));
  const goods = sumOf(lines, ({ kind, total }) => (kind === 'freight' ? 0 : total));
  return listed && proportion(freight.total, listed, goods);
}

/**
 * A price's source has what lies between the catalogue's price and the one paid. The best basket
 * has only what lies outside those two: above, or as a loss below.
 */
export function savedOn(order: Pick<PricedOrder, 'lines'>, line: OrderLine): Saved {
  const { kind, priceSource, replaced, quantity, unitPrice } = line;
  if (kind === 'freight') return { savedByQuote: -freightOnListed(order, line) };
  const listed = kind || !(priceSource ?? replaced) ? null : parseRupees(line.kPrice);
  if (!listed) return {};
  return {
    ...(priceSource && { [BY_SOURCE[priceSource.kind]]: listed * quantity - line.total }),
    savedByBasket: sumOf(
      replacedWithin(replaced, quantity),
      ({ price, quantity: units }) =>
        (price - Math.min(listed, Math.max(unitPrice, price))) * units,
    ),
  };
}
