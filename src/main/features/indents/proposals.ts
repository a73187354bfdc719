// Plain words are matched as the rows of Quick Order are, with the company's item list.
import type { Proposal } from '../../../domain/api/indents.ts';
import { sizeProblem } from '../../../domain/cart.ts';
import type { Asked } from '../../../domain/indent.ts';
import { newEntry, type Entry } from '../../../domain/quick-order.ts';
import type { Match } from '../quick-order/match-product.ts';
import { reviewRemembering } from '../quick-order/remembered-rows.ts';

export function entryOf(
  { doubt: _doubt, ...cells }: Asked,
  chosenKey: string | null = null,
): Entry {
  return newEntry(1, { ...cells, chosenKey });
}

/** Null when nothing in the catalogue comes near. */
export function proposalOf(asked: Asked, match: Match): Proposal | null {
  const isSettled = 'product' in match;
  const product = isSettled ? match.product : match.candidates[0];
  if (!product) return null;
  const row = reviewRemembering([entryOf(asked)], [isSettled ? match : { product }]).rows[0]!;
  const { key, name, sizes, unit } = product;
  const { size, quantity } = row;
  const fits = (isSettled || match.sure) && asked.doubt === null;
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
