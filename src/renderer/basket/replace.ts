import type { BasketChange } from '../../domain/api/basket.ts';
import { countOf } from '../../domain/money.ts';
import { callDesk, refresh } from '../app/desk.ts';
import { toastWhenSent } from '../app/when-sent.ts';

/** Makes the changes that the buyer has accepted, in the cart or in Quick Order's list. */
export type Replace = (changes: readonly BasketChange[]) => Promise<void> | void;

export const replaceInCart: Replace = async (changes) => {
  const swaps = changes.map(({ line: { product, size, quantity }, to }) => ({
    from: { productKey: product.key, size, quantity },
    to: to.map(({ product: { key, price }, quantity }) => ({ productKey: key, quantity, price })),
  }));
  await callDesk('basket.swap', { swaps });
  toastWhenSent('basket.swap', `Replaced ${countOf(swaps.length, 'line')} in the cart.`);
  await refresh(['cart']);
};
