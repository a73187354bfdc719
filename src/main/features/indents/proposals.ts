// Plain words are matched as the rows of Quick Order are, with the company's item list.
import type { Proposal } from '../../../domain/api/indents.ts';
import { sizeProblem } from '../../../domain/cart.ts';
import { askedWords, type Asked } from '../../../domain/indent.ts';
import { goodsKey } from '../../../domain/offers.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { newEntry, type Entry } from '../../../domain/quick-order.ts';
import { namesOtherVariant, type Match } from '../quick-order/match-product.ts';
import { reviewRemembering } from '../quick-order/remembered-rows.ts';

export function entryOf(
  { doubt: _doubt, ...cells }: Asked,
  chosenKey: string | null = null,
): Entry {
  return newEntry(1, { ...cells, chosenKey });
}

/** The best fit, unless it is short of stock and one that the words fit too can supply them. */
function bestSupplier(
  asked: Asked,
  candidates: readonly ProductSummary[],
): ProductSummary | undefined {
  const outcomeWith = (product: ProductSummary): string =>
    reviewRemembering([entryOf(asked)], [{ product }]).rows[0]!.outcome;
  const [best, ...others] = candidates;
  if (!best || outcomeWith(best) !== 'short-of-stock') return best;
  return (
    others.find(
      (other) => !namesOtherVariant(other, askedWords(asked)) && outcomeWith(other) === 'matched',
    ) ?? best
  );
}

/** Null when nothing in the catalogue comes near. */
export function proposalOf(asked: Asked, match: Match): Proposal | null {
  const isSettled = 'product' in match;
  const product = isSettled ? match.product : bestSupplier(asked, match.candidates);
  if (!product) return null;
  const row = reviewRemembering([entryOf(asked)], [isSettled ? match : { product }]).rows[0]!;
  const { key, name, sizes, unit } = product;
  const { size, quantity } = row;
  const fits =
    (isSettled || (match.sure && goodsKey(product) === goodsKey(match.candidates[0]!))) &&
    asked.doubt === null;
  return {
    product: { key, name, sizes, unit },
    size,
    quantity,
    sure: fits && row.outcome === 'matched' && sizeProblem(product, size) === null,
    remarks: [asked.doubt, row.remembered?.note, row.conversion && `${row.conversion}.`, row.reason]
      .filter(Boolean)
      .join(' '),
  };
}
