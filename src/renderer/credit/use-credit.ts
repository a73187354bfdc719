import { chooseCredit, grantorName, withCredit, type CreditWanted } from '../../domain/credit.ts';
import { countOf } from '../../domain/money.ts';
import type { MethodOption } from '../../domain/payment-limits.ts';
import { useDesk } from '../app/desk.ts';

interface CreditOffer {
  /** Rules credit out where these orders do not fit it. */
  judge(methods: readonly MethodOption[]): MethodOption[];
  /** Whose credit they would take, and for how long. */
  terms: string;
}

/** Undefined while it loads. */
export function useCredit(orders: readonly CreditWanted[]): CreditOffer | undefined {
  const granted = useDesk('credit.ofCompany').data;
  if (!granted) return undefined;
  const choice = chooseCredit(granted.lines, orders, granted.now);
  const lines = new Set(choice.problem === null ? choice.lines : []);
  const terms = [...lines].flatMap((line) =>
    line ? `Pay ${grantorName(line)} within ${countOf(line.days, 'day')} of the invoice.` : [],
  );
  return { judge: (methods) => withCredit(methods, choice.problem), terms: terms.join(' ') };
}
