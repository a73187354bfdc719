import type { Handlers } from '../../../domain/api/call.ts';
import type { checkoutCalls, PlaceInput, PlaceOutcome } from '../../../domain/api/checkout.ts';
import { readCart } from '../cart/read-cart.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { paymentChoice } from '../payments/choice.ts';
import { offerCheckoutId, retireCheckoutId } from './checkout-id.ts';
import { announceLateArrivals } from './late-arrivals.ts';
import { placeCheckout } from '../orders/place-command.ts';
import { prepareCheckout, priceChanges, refreshProducts } from './prepare.ts';
import { priceCart } from './price-cart.ts';
import { acceptRevision, reviewHeld } from './review.ts';

function isSaved(desk: Pick<DeskContext, 'sync'>, checkoutId: string): boolean {
  const firstOrder = companyPath(requireCompany(desk).id, 'Orders', orderIdOf(checkoutId, 0));
  return desk.sync.outbox.find(checkoutId) !== undefined || desk.sync.confirmed.has(firstOrder);
}

async function place(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host' | 'history' | 'catalogue'>,
  input: PlaceInput,
): Promise<PlaceOutcome> {
  const { checkoutId } = input;
  await refreshProducts(desk, checkoutId);
  if (isSaved(desk, checkoutId)) return { outcome: 'saved', checkoutId };
  const changes = priceChanges(desk, checkoutId);
  if (changes.length > 0) return { outcome: 'prices-changed', changes };

  const checkout = prepareCheckout(desk, input, paymentChoice(desk, input));
  desk.sync.outbox.add(placeCheckout, checkout, checkoutId);
  retireCheckoutId(desk, checkoutId);
  return { outcome: 'saved', checkoutId };
}

export const checkout: Feature<Handlers<typeof checkoutCalls>> = {
  watches: [{ owner: 'company', node: 'Points', topics: ['points'] }],
  commands: [placeCheckout],
  open(desk) {
    announceLateArrivals(desk);
    return {
      'checkout.price': (choices) => {
        const { pricing, pointsAvailable } = priceCart(
          desk,
          readCart(desk),
          companyOf(desk),
          choices,
        );
        return { ...pricing, pointsAvailable, checkoutId: offerCheckoutId(desk) };
      },
      'checkout.place': (input) => place(desk, input),
      'checkout.review': ({ checkoutId }) => reviewHeld(desk, checkoutId),
      'checkout.acceptRevision': ({ checkoutId, expectedPayable }) =>
        acceptRevision(desk, checkoutId, expectedPayable),
    };
  },
};
