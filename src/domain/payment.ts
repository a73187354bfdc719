import { z } from 'zod';
import { payableByRevision } from './amendments/amendment.ts';
import { requiredText } from './fields.ts';
import { gatewayRefunded, refundsToPay } from './gateway-money.ts';
import { tidyCode } from './identifiers.ts';
import type { MarketplaceSettings } from './marketplace.ts';
import { decimalRupees, type Paise } from './money.ts';
import type { Payment } from './order-entries.ts';
import type { Order, PaymentMethod } from './order.ts';
import { Refusal } from './refusal.ts';
import { amountHeld, amountReceived, balanceDue, unconfirmedTransfers } from './settlement.ts';

const upiIdField = requiredText()
  .toLowerCase()
  .regex(/^[a-z0-9._-]{2,}@[a-z][a-z0-9.]+$/, 'Enter a UPI ID such as name@bank.');

/** What the buyer enters at the payment step. */
export const paymentSchema = z.discriminatedUnion(
  'method',
  [
    z.object({ method: z.literal('card') }),
    z.object({ method: z.literal('upi'), upiId: upiIdField }),
    z.object({ method: z.literal('bank') }),
    z.object({ method: z.literal('cod') }),
    z.object({ method: z.literal('credit') }),
  ],
  'Choose a payment method.',
);
export type PaymentInput = z.output<typeof paymentSchema>;

/** The goods leave before the money comes. */
export function isPaidLater({ payment }: Pick<Order, 'payment'>): boolean {
  return payment?.method === 'cod' || payment?.method === 'credit';
}

/** The methods by which the buyer sends money after ordering, and then gives its reference. */
export type TransferMethod = Extract<PaymentMethod, 'upi' | 'bank'>;

export function isTransfer(method: PaymentMethod | undefined): method is TransferMethod {
  return method === 'upi' || method === 'bank';
}

export const TRANSFER_REFERENCES: Record<TransferMethod, z.ZodType<string, string>> = {
  upi: requiredText()
    .transform(tidyCode)
    .refine(
      (code) => /^\d{12}$/.test(code),
      'A UPI reference has 12 digits. Your app may call it the UTR.',
    ),
  bank: requiredText()
    .transform(tidyCode)
    .refine((code) => /^[A-Z0-9]{12,22}$/.test(code), 'A UTR has 12 to 22 letters and digits.'),
};

/** What the marketplace has yet to record as received. */
export function amountDue(order: Order): Paise {
  return Math.max(0, balanceDue(order));
}

function isRecorded({ payments }: Order, reference: string): boolean {
  return payments.some((each) => tidyCode(each.reference ?? '') === tidyCode(reference));
}

/** The card's charge, or the transfer that the buyer named. */
export function buyersReference({ payment, paymentReference }: Order): string | null {
  return payment?.card?.charge ?? paymentReference;
}

/** An earlier version charged a card on placing, whatever amendments make of the order. */
export function amountCharged(order: Order): Paise {
  return payableByRevision(order)[0]!;
}

const mostPayable = (order: Order): Paise => Math.max(...payableByRevision(order));

/**
 * What the buyer's side says was sent, and the marketplace has not recorded yet. A return or a
 * cancellation does not lessen it. Null where an older order does not tell whether its transfer was
 * made before or after a return.
 */
export function amountSent(order: Order): Paise | null {
  const { payment, payments, paymentReference, payable, declaredPaid } = order;
  if (payment?.card) return payments.length === 0 ? amountCharged(order) : 0;
  if (paymentReference === null || isRecorded(order, paymentReference)) return 0;
  const rest = Math.max(
    0,
    Math.min(declaredPaid ?? payable, mostPayable(order)) - amountReceived(order),
  );
  const returned =
    order.status !== 'Cancelled' && order.refunds.some(({ items }) => items.length > 0);
  return rest > 0 && returned && declaredPaid === null ? null : rest;
}

export function awaitsConfirmation(order: Order): boolean {
  return amountSent(order) !== 0;
}

/** What Pay now asks for. */
export function dueOnline(order: Order): Paise {
  const isPayable = order.payment?.method === 'card' && !order.unsent && !awaitsConfirmation(order);
  return isPayable ? amountDue(order) : 0;
}

/** The order's `declaredPaid` once a reference is given now. A corrected reference keeps its amount. */
export function paidWithTransfer(order: Order): Paise | null {
  if (order.status === 'Cancelled' && !awaitsConfirmation(order)) return order.payable;
  const sent = amountSent(order);
  return sent === null ? null : amountReceived(order) + (sent || amountDue(order));
}

/**
 * The same for a reference that has waited. `seen` is what it was when the buyer paid: goods refunded
 * since make that more, but never more than the order. Without it, an earlier refund leaves it unknown.
 */
export function declaredWithReference(order: Order, seen: Paise | null): Paise | null {
  // The order may have become dearer or cheaper since they paid.
  if (seen !== null && order.revision > 0) return Math.min(seen, mostPayable(order));
  const current = paidWithTransfer(order);
  if (seen !== null) return Math.max(current ?? 0, Math.min(seen, order.payable));
  const returned = order.refunds.some(({ items }) => items.length > 0);
  return returned && order.status !== 'Cancelled' && !awaitsConfirmation(order) ? null : current;
}

export function paidByTransfer(order: Order): Order {
  if (!isTransfer(order.payment?.method))
    throw new Refusal('invalid', `${order.poNumber} is not paid by UPI or NEFT/RTGS.`);
  return order;
}

/** What is to go back to the buyer, counting the money that awaits confirmation. */
export function refundOwed(order: Order): Paise {
  return (
    Math.max(0, (amountSent(order) ?? 0) - balanceDue(order)) + gatewayRefunded(order, 'failed')
  );
}

/**
 * By default what the buyer sent, or else all that is due. More than is due is recorded too, so that
 * it can be refunded.
 */
export function paymentToRecord(
  order: Order,
  given: { amount?: Paise; reference?: string },
): Pick<Payment, 'amount' | 'reference'> {
  const sent = amountSent(order);
  const amount = given.amount ?? (sent === 0 ? balanceDue(order) : sent);
  if (amount === null) {
    throw new Refusal(
      'invalid',
      `Goods of ${order.poNumber} were refunded, and it does not say how much the transfer ${order.paymentReference} was for. Give the amount that was received.`,
    );
  }
  if (amount <= 0) throw new Refusal('conflict', `Nothing is due on ${order.poNumber}.`);
  if (given.reference && isRecorded(order, given.reference))
    throw new Refusal('conflict', `The payment ${given.reference} is recorded already.`);
  return { amount, reference: given.reference ?? (sent === 0 ? null : buyersReference(order)) };
}

export type PaymentStatus =
  | 'Paid'
  | 'Paid with points'
  | 'Payment due'
  | 'Due on delivery'
  | 'On credit'
  | 'Awaiting confirmation'
  | 'Refund due'
  | 'Refund pending'
  | 'Refunded'
  | 'Nothing to pay';

/** Only what the marketplace has recorded makes an order paid. */
export function paymentStatus(order: Order): PaymentStatus {
  const balance = balanceDue(order);
  if (balance <= 0 && unconfirmedTransfers(order) > 0) return 'Awaiting confirmation';
  if (refundOwed(order) > 0) return 'Refund due';
  if (balance === 0) {
    if (gatewayRefunded(order, 'pending') + refundsToPay(order) > 0) return 'Refund pending';
    if (order.payments.length > 0) return amountHeld(order) === 0 ? 'Refunded' : 'Paid';
    const byPoints = order.payable === 0 && order.status !== 'Cancelled';
    return byPoints ? 'Paid with points' : 'Nothing to pay';
  }
  if (awaitsConfirmation(order)) return 'Awaiting confirmation';
  if (order.payment?.method === 'credit') return 'On credit';
  return order.payment?.method === 'cod' && order.status !== 'Delivered'
    ? 'Due on delivery'
    : 'Payment due';
}

/** What a UPI app reads from the QR code. `reference` is an order's or a checkout's id. */
export function upiLink(
  payee: NonNullable<MarketplaceSettings['upi']>,
  amount: Paise,
  reference: string,
): string {
  const fields = {
    pa: payee.address,
    pn: payee.name,
    mc: payee.category,
    tr: reference.replace(/[^A-Za-z0-9]/g, ''),
    tn: `Order ${reference}`,
    am: decimalRupees(amount),
    cu: 'INR',
  };
  // Apps read neither a plus as a space nor, some of them, an encoded @.
  const encode = (value: string): string => encodeURIComponent(value).replaceAll('%40', '@');
  return `upi://pay?${Object.entries(fields)
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join('&')}`;
}
