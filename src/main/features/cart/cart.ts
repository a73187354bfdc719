import type { Handlers } from '../../../domain/api/call.ts';
import type { cartCalls, CartItem } from '../../../domain/api/cart.ts';
import { quantityProblem, sizeProblem } from '../../../domain/cart.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { CART } from '../../../marketplace/cart-updates.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { addToCart, lineChanges } from './add-to-cart.ts';
import { acceptCartPrices, removeOrderedLines, setCartLines } from './commands.ts';
import { PricedCart } from './priced-cart.ts';
import {
  agreedPrice,
  cartEntries,
  cartEntry,
  quantitiesOf,
  readCart,
  storedLines,
  totalQuantity,
} from './read-cart.ts';
import { wishedKeys } from './wishlist.ts';

function setQuantity(
  { sync, catalogue }: Pick<DeskContext, 'sync' | 'catalogue'>,
  item: CartItem,
): void {
  const entry = cartEntry(sync.data, sync.session.require(), item.productKey);
  const product = catalogue.find([item.productKey]).get(item.productKey) ?? null;
  const quantities = quantitiesOf(entry, product);
  const size = product?.sizes.length === 0 ? null : item.size;
  const grows = item.quantity > (quantities.get(size) ?? 0);
  const total = totalQuantity(quantities.set(size, item.quantity));

  // A line can always be removed, or brought down towards the stock.
  if (!product && grows) throw new Refusal('not-found', 'Product not found.');
  if (product && item.quantity > 0 && (grows || total < product.minOrderQty)) {
    const problem = sizeProblem(product, size) ?? quantityProblem(product, total);
    if (problem)
      throw new Refusal(total > product.stock ? 'out-of-stock' : 'invalid', problem, 'quantity');
  }
  const name = product?.name ?? 'a product';
  sync.outbox.add(setCartLines, {
    label:
      item.quantity > 0
        ? `Set ${name} to ${item.quantity} in the cart`
        : `Remove ${name} from the cart`,
    lines: lineChanges(entry, product, {
      ...item,
      price: product ? agreedPrice(entry, product, total) : (entry?.price ?? undefined),
    }),
  });
}

type CartCalls = Omit<typeof cartCalls, `wishlist.${string}`>;

export const cart: Feature<Handlers<CartCalls>> = {
  watches: [{ owner: 'user', node: CART, topics: ['cart'] }],
  commands: [setCartLines, acceptCartPrices, removeOrderedLines],
  open(desk) {
    const { sync, catalogue, events } = desk;
    let kept: PricedCart | null = null;
    events.subscribe((event) => {
      if (event.type !== 'changed') return;
      if (event.topics.includes('catalogue') || event.topics.includes('session')) kept = null;
    });
    function priced(): PricedCart {
      const { uid } = sync.session;
      if (kept?.uid !== uid) kept = new PricedCart(uid, catalogue);
      return kept.follow(sync.data);
    }
    return {
      'cart.totals': () => priced().totals(),
      'cart.rows': (query) => priced().rows(query),
      'cart.get': () => readCart(desk),
      'cart.counts': () => ({
        cart: priced().totals().productCount,
        wishlist: wishedKeys(desk).length,
      }),
      'cart.add': ({ items }) => addToCart(desk, items),
      'cart.setQuantity': (item) => setQuantity(desk, item),
      'cart.clear': () => {
        const lines = storedLines(cartEntries(sync.data, sync.session.require()));
        const emptied = lines.map((line) => ({ ...line, quantity: 0 }));
        if (lines.length > 0)
          sync.outbox.add(setCartLines, { label: 'Empty the cart', lines: emptied });
      },
      'cart.acceptPrices': ({ prices }) => {
        const agreed = Object.entries(prices).map(([productKey, price]) => ({ productKey, price }));
        sync.outbox.add(acceptCartPrices, agreed);
      },
    };
  },
};
