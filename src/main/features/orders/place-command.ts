import { formatRupees } from '../../../domain/money.ts';
import { linesOf } from '../../../domain/order.ts';
import { removalUpdates } from '../../../marketplace/cart-updates.ts';
import { orderIdOf, placeInputOf, spendingUpdates } from '../../../marketplace/checkout-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { balanceOf } from '../../../marketplace/points-record.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { countLines } from '../cart/commands.ts';
import { backToCart, splitOffCart, totalOf, type SavedCheckout } from './saved-checkout.ts';

/** Orders that are still on this computer. The office's side is src/office/checkout/place.ts. */
export const placeCheckout: OfficeKind<SavedCheckout> = {
  name: 'checkout.place',
  topics: ['cart', 'orders', 'points'],
  describe: (checkout) =>
    `Order of ${countLines(linesOf(checkout))}, ${formatRupees(totalOf(checkout))}`,
  intent: (checkout) => ({
    name: 'checkout.place',
    input: placeInputOf(checkout, checkout.cartLines),
  }),
  // Without the orders, which must not look placed.
  preview: (checkout, context) => ({
    ...spendingUpdates(checkout, balanceOf(context.data, checkout.companyId)),
    ...removalUpdates(checkout.cartLines, context),
  }),
  proof: ({ id, companyId }) => companyPath(companyId, 'Orders', orderIdOf(id, 0)),
  split: splitOffCart,
  // An approved request still holds its lines.
  undo: (checkout, context) =>
    approvalIn(context.data, checkout.companyId, checkout.id)
      ? null
      : backToCart(checkout, context),
};
