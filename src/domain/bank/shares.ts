import { groupBy } from '../group-by.ts';
import { sumOf, type Paise } from '../money.ts';
import { MOST_SHARES, type Share } from './credit.ts';

const MOST_SUGGESTIONS = 5;

/** An order with what is due on it as its `amount`. */
export interface Debt extends Share {
  companyId: string;
  checkoutId: string;
}

export function shareOf({ orderId, poNumber, amount }: Share): Share {
  return { orderId, poNumber, amount };
}

/** To the one order that is due just this amount, or else to each in turn. None gets more than is due. */
export function shareOut(amount: Paise, debts: readonly Debt[]): Share[] {
  const exact = debts.find((debt) => debt.amount === amount);
  let left = amount;
  return (exact ? [exact] : debts)
    .flatMap((debt) => {
      const part = Math.min(left, debt.amount);
      left -= part;
      return part > 0 ? shareOf({ ...debt, amount: part }) : [];
    })
    .slice(0, MOST_SHARES);
}

/** The orders that are due this amount, or else those of a checkout that is. */
export function suggestFor(amount: Paise, debts: readonly Debt[]): Share[] {
  const open = debts.filter((debt) => debt.amount > 0);
  const single = open.filter((debt) => debt.amount === amount).slice(0, MOST_SUGGESTIONS);
  if (single.length > 0) return single.map(shareOf);
  const checkouts = [...groupBy(open, (debt) => debt.checkoutId).values()];
  const whole = checkouts.find((orders) => sumOf(orders, (debt) => debt.amount) === amount);
  return (whole ?? []).slice(0, MOST_SHARES).map(shareOf);
}
