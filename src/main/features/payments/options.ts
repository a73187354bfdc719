import type { PaymentOptions } from '../../../domain/api/payments.ts';
import { NO_CREDIT } from '../../../domain/credit.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '../../../domain/order.ts';
import { settingsOf } from '../app/app.ts';
import { companyCredit } from '../credit/company-credit.ts';
import type { DeskContext } from '../feature.ts';

export function paymentOptions(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host'>,
): PaymentOptions {
  const { upi, bank, gateway } = settingsOf(desk);
  const problems: Record<PaymentMethod, string | null> = {
    card: gateway ? null : 'This marketplace has no payment gateway.',
    upi: upi ? null : 'This marketplace has published no UPI address.',
    bank: bank ? null : 'This marketplace has published no bank account.',
    cod: null,
    credit: companyCredit(desk).length > 0 ? null : NO_CREDIT,
  };
  const allowed: readonly PaymentMethod[] = desk.host.managed?.PaymentMethods ?? PAYMENT_METHODS;
  return {
    methods: PAYMENT_METHODS.filter((method) => allowed.includes(method)).map((method) => ({
      method,
      problem: problems[method],
    })),
  };
}
