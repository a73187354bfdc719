import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { isRefusal, messageOf, Refusal } from '../../domain/refusal.ts';
import type { Item } from '../../domain/pricing.ts';
import { CHECKOUT_ROUTE } from '../../domain/routes.ts';
import { callDesk } from '../app/desk.ts';
import { useSendToLogin } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { toast } from '../ui/index.ts';

interface Request {
  items: readonly Item[];
  /** Goes to checkout even when the buyer has chosen to stay on the page. */
  buyNow?: boolean;
  /** What is said when all went in. */
  message?: string;
  /** Told which products were left out, when any went in. */
  onAdded?: (skippedKeys: string[]) => void;
}

function stayFromNowOn(): void {
  callDesk('preferences.set', { stayAfterAddToCart: true }).then(
    () => toast.info('Add to Cart will keep you on the page.'),
    (error) => toast.error(messageOf(error)),
  );
}

/** Adds to the cart, says what happened, and goes on to checkout unless the buyer prefers to stay. */
export function useAddToCart(): { add(request: Request): void; busy: boolean } {
  const navigate = useNavigate();
  const sendToLogin = useSendToLogin();
  const toCheckout = (): void => void navigate(CHECKOUT_ROUTE);

  const { mutate, isPending } = useMutation({
    async mutationFn({ items, buyNow, message = 'Item added into cart.', onAdded }: Request) {
      if (items.every(({ product }) => product.stock <= 0))
        throw new Refusal('out-of-stock', 'Product is out of stock.');
      const unsized = items.filter(
        ({ product, size }) => size === null && product.sizes.length > 1,
      );
      if (unsized.length === items.length) {
        const what = items.length === 1 ? items[0]!.product.name : 'each product';
        throw new Refusal('invalid', `Choose a size for ${what}.`);
      }
      const lines = items.map(({ product, size, quantity }) => ({
        productKey: product.key,
        size,
        quantity,
      }));
      const [{ skipped }, { stayAfterAddToCart }] = await Promise.all([
        callDesk('cart.add', { items: lines }),
        callDesk('preferences.get'),
      ]);
      onAdded?.(skipped.map((product) => product.productKey));

      if (skipped.length > 0) {
        const body = skipped
          .map(({ name, reason }) => `${name ?? 'A product'}: ${reason}`)
          .join(' ');
        toast.error('Some products were not added. The rest are in your cart.', { body });
      } else if (stayAfterAddToCart && !buyNow) {
        toastWhenSent('cart.add', message, { action: { label: 'View cart', run: toCheckout } });
      } else {
        const action = buyNow
          ? undefined
          : { label: 'Stay on the page next time', run: stayFromNowOn };
        toastWhenSent('cart.add', message, { action });
        await navigate(CHECKOUT_ROUTE);
      }
    },
    onError(error) {
      if (isRefusal(error, 'signed-out')) sendToLogin();
      else if (isRefusal(error) && error.code !== 'unexpected' && error.code !== 'storage')
        toast.error(error.message);
      else toast.error('Failed to add item to cart.', { body: error.message });
    },
  });
  return { add: mutate, busy: isPending };
}
