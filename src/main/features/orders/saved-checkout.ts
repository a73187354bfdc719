import { sumOf, type Paise } from '../../../domain/money.ts';
import { linesOf } from '../../../domain/order.ts';
import { restoredLines, type LineChange } from '../../../marketplace/cart-updates.ts';
import { countLines, removeOrderedLines, setCartLines } from '../cart/commands.ts';
import type { Checkout } from '../../../marketplace/checkout-record.ts';
import type { CommandContext, NewCommand } from '../../platform/sync/command.ts';

export interface SavedCheckout extends Checkout {
  /** The cart lines that go with it. Empty once they have left the cart by themselves. */
  cartLines: LineChange[];
  /** Its lines go back to their order plan, as the cart would lose their site and indents. */
  fromPlan?: true;
}

export function totalOf({ orders }: Pick<Checkout, 'orders'>): Paise {
  return sumOf(orders, (order) => order.totals.total);
}

/** For a command that is set aside: its lines leave the cart now, so that the cart is free to use. */
export function splitOffCart<Saved extends SavedCheckout>(
  saved: Saved,
): { ahead: NewCommand; rest: Saved } | null {
  if (saved.cartLines.length === 0) return null;
  return {
    ahead: { kind: removeOrderedLines, payload: saved.cartLines },
    rest: { ...saved, cartLines: [] },
  };
}

/** Null when the lines never left the cart. */
export function backToCart(saved: SavedCheckout, context: CommandContext): NewCommand | null {
  if (saved.cartLines.length > 0 || saved.fromPlan) return null;
  const lines = restoredLines(linesOf(saved), context);
  return {
    kind: setCartLines,
    payload: { label: `Put ${countLines(lines)} back in the cart`, lines },
  };
}
