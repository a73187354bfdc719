import type { Paise } from '../../../domain/money.ts';
import { PAYMENT_LABELS, type PaymentChoice, type PaymentMethod } from '../../../domain/order.ts';
import type { PaymentInput } from '../../../domain/payment.ts';
import { methodsFor } from '../../../domain/payment-limits.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { settingsOf } from '../app/app.ts';
import type { DeskContext } from '../feature.ts';
import { paymentOptions } from './options.ts';

interface Paying {
  expectedPayable: Paise;
  payment: PaymentInput | null;
}

export function checkMethod(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host'>,
  method: PaymentMethod,
  amount: Paise,
): void {
  const option = methodsFor(amount, paymentOptions(desk).methods, settingsOf(desk)).find(
    (each) => each.method === method,
  );
  if (!option)
    throw new Refusal(
      'forbidden',
      `Your organisation's policy does not allow ${PAYMENT_LABELS[method]}.`,
    );
  if (option.problem) throw new Refusal('unavailable', option.problem);
}

/** What an order records of its payment. Refuses a method that cannot be used. */
export function paymentChoice(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host'>,
  { expectedPayable, payment }: Paying,
): PaymentChoice {
  if (expectedPayable === 0) {
    const { methods } = paymentOptions(desk);
    // Points pay it all. Should they run short before it is sent, the last method needs no details.
    const last = methods.findLast(({ method }) => method !== 'credit') ?? methods[0]!;
    return { method: payment?.method ?? last.method, upiId: null, card: null };
  }
  if (payment === null) throw new Refusal('invalid', 'Choose a payment method.', 'payment');

  const { method } = payment;
  checkMethod(desk, method, expectedPayable);
  return { method, upiId: payment.method === 'upi' ? payment.upiId : null, card: null };
}
