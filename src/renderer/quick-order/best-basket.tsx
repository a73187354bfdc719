import type { ReactNode } from 'react';
import { replacedBy } from '../../domain/basket/replaced.ts';
import { countOf } from '../../domain/money.ts';
import { changedEntry, type Entry, type ReviewedRow } from '../../domain/quick-order.ts';
import { BestBasketButton } from '../basket/best-basket.tsx';
import type { Replace } from '../basket/replace.ts';
import { toast } from '../ui/index.ts';
import { rewriteRows } from './draft.ts';

export const replaceInList: Replace = (changes) => {
  const byRow = new Map(changes.map((change) => [change.line.row, change]));
  rewriteRows((entry): Entry[] => {
    const change = byRow.get(entry.row);
    if (!change) return [entry];
    const { line, to } = change;
    const replaced =
      'seller' in line.product
        ? replacedBy({ ...line, product: line.product, replaced: entry.replaced }, to)
        : [];
    return to.map(({ product, quantity }, at) => {
      // "450 mtr" stays as it was written, for as long as it means the same.
      const isSame = quantity === line.quantity && product.goods === line.product.goods;
      return changedEntry(entry, {
        chosenKey: product.key,
        replaced: replaced[at],
        ...(!isSame && { quantity: String(quantity) }),
      });
    });
  });
  toast.success(`Changed ${countOf(changes.length, 'row')}.`);
};

/** Plans the rows whose product and quantity are settled, in stock or not. A guess is never planned. */
export function ListBestBasket({ rows }: { rows: readonly ReviewedRow[] }): ReactNode {
  const settled = rows.flatMap(({ row, outcome, product, size, quantity }) =>
    product && quantity && outcome !== 'unconfirmed' && outcome !== 'needs-size'
      ? { row, productKey: product.key, size, quantity }
      : [],
  );
  if (settled.length === 0) return null;
  const unsettled = rows.length - settled.length;
  return <BestBasketButton rows={settled} unsettled={unsettled} replace={replaceInList} />;
}
