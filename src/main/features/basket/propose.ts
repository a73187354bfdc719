import type {
  BasketFigures,
  BasketLine,
  BasketProposals,
  Proposal,
} from '../../../domain/api/basket.ts';
import { planBasket, type Market, type Plan } from '../../../domain/basket/plan.ts';
import type { Demand } from '../../../domain/basket/supply.ts';
import { daysToDispatch } from '../../../domain/offers.ts';
import { costTogether, quantitiesByProduct } from '../../../domain/price-ladder.ts';

function figuresOf(bought: readonly Demand[], { held }: Market): BasketFigures {
  return {
    total: costTogether(bought, held),
    sellers: new Set(bought.map(({ product }) => product.seller.id)).size,
    days: bought.reduce((days, { product }) => Math.max(days, daysToDispatch(product)), 0),
  };
}

/** Tells a line what it is priced with, of all that is `bought`. */
function counter(bought: readonly Demand[], { held }: Market) {
  const quantities = quantitiesByProduct(bought);
  return <Line extends Demand>(line: Line): Line => {
    const inAll = quantities.get(line.product.key)! + (held?.(line.product.key) ?? 0);
    return inAll === line.quantity ? line : { ...line, inAll };
  };
}

export function propose(
  lines: readonly BasketLine[],
  market: Market,
): Omit<BasketProposals, 'unlisted'> {
  const plans = planBasket(lines, market);
  const supplied = lines.filter((line) => plans.cheapest.parts.has(line));
  const present = counter(lines, market);
  const proposal = ({ parts, proven }: Plan): Proposal => {
    const bought = [...parts.values()].flat();
    const proposed = counter(bought, market);
    return {
      ...figuresOf(bought, market),
      changes: supplied
        .map((line) => ({ line: present(line), to: parts.get(line)!.map(proposed) }))
        .filter(({ line, to }) => to.some(({ product }) => product.key !== line.product.key)),
      proven,
    };
  };
  return {
    present: figuresOf(supplied, market),
    proposals: {
      cheapest: proposal(plans.cheapest),
      'fewest-sellers': proposal(plans['fewest-sellers']),
      soonest: proposal(plans.soonest),
    },
    unsupplied: lines.filter((line) => !plans.cheapest.parts.has(line)),
  };
}
