import type {
  BasketFigures,
  BasketLine,
  BasketProposals,
  Proposal,
} from '../../../domain/api/basket.ts';
import { planBasket, type Market, type Plan } from '../../../domain/basket/plan.ts';
import type { Demand } from '../../../domain/basket/supply.ts';
import { sumOf } from '../../../domain/money.ts';
import { daysToDispatch } from '../../../domain/offers.ts';

function figuresOf(bought: readonly Demand[]): BasketFigures {
  return {
    total: sumOf(bought, ({ product, quantity }) => product.price * quantity),
    sellers: new Set(bought.map(({ product }) => product.seller.id)).size,
    days: bought.reduce((days, { product }) => Math.max(days, daysToDispatch(product)), 0),
  };
}

export function propose(
  lines: readonly BasketLine[],
  market: Market,
): Omit<BasketProposals, 'unlisted'> {
  const plans = planBasket(lines, market);
  const supplied = lines.filter((line) => plans.cheapest.parts.has(line));
  const proposal = ({ parts, proven }: Plan): Proposal => ({
    ...figuresOf([...parts.values()].flat()),
    changes: supplied
      .map((line) => ({ line, to: parts.get(line)! }))
      .filter(({ line, to }) => to.some(({ product }) => product.key !== line.product.key)),
    proven,
  });
  return {
    present: figuresOf(supplied),
    proposals: {
      cheapest: proposal(plans.cheapest),
      'fewest-sellers': proposal(plans['fewest-sellers']),
      soonest: proposal(plans.soonest),
    },
    unsupplied: lines.filter((line) => !plans.cheapest.parts.has(line)),
  };
}
