import type { BasketLine } from '../../domain/api/basket.ts';
import type { Demand } from '../../domain/basket/supply.ts';
import { countOf } from '../../domain/money.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { callDesk, refresh } from '../app/desk.ts';
import { toastWhenSent } from '../app/when-sent.ts';

export interface ReplacedLine extends Omit<BasketLine, 'product'> {
  /** A row that cannot be bought has only these few fields. */
  product:
    | ProductSummary
    | Pick<
        ProductSummary,
        'key' | 'name' | 'price' | 'breaks' | 'contracts' | 'unit' | 'pack' | 'goods'
      >;
}

/** Makes the changes that the buyer has accepted, in the cart or in Quick Order's list. */
export type Replace = (
  changes: readonly { line: ReplacedLine; to: Demand[] }[],
) => Promise<void> | void;

export const replaceInCart: Replace = async (changes) => {
  const swaps = changes.map(({ line: { product, size, quantity }, to }) => ({
    from: { productKey: product.key, size, quantity },
    to: to.map(({ product: { key, price }, quantity }) => ({ productKey: key, quantity, price })),
  }));
  await callDesk('basket.swap', { swaps });
  toastWhenSent('basket.swap', `Replaced ${countOf(swaps.length, 'line')} in the cart.`);
  await refresh(['cart']);
};
