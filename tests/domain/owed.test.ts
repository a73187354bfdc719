import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseIsoDate } from '../../src/domain/dates.ts';
import { marketplaceSettingsSchema } from '../../src/domain/marketplace.ts';
import { sumOf } from '../../src/domain/money.ts';
import type { Shipment } from '../../src/domain/order-entries.ts';
import { PAYMENT_METHODS, type Order } from '../../src/domain/order.ts';
import {
  amountDue,
  paidWithTransfer,
  paymentStatus,
  paymentToRecord,
  refundOwed,
} from '../../src/domain/payment.ts';
import { methodsFor, transferMethodFor } from '../../src/domain/payment-limits.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { invoicedAt } from '../../src/domain/invoices/document.ts';
import { balanceDue, refundFor, refundOnCancellation } from '../../src/domain/settlement.ts';
import { NOTHING_APPENDED } from '../../src/main/features/orders/new-order.ts';
import { product } from './support.ts';

function placed(method: string, price = 1000_00, points = 0): Order {
  const card = method === 'card' ? { brand: 'Visa', last4: '1111', charge: 'C1' } : null;
  return {
    ...NOTHING_APPENDED,
    ...priceItems([{ product: product({ price }), size: null, quantity: 5 }], '27', points)
      .orders[0]!,
    status: 'Pending',
    payment: { method, upiId: null, card },
  } as Order;
}

const refunded = (order: Order, refund: object, quantity: number): Order => ({
  ...order,
  refunds: [
    ...order.refunds,
    {
      amount: 0,
      points: 0,
      ...refund,
      id: '',
      items: quantity ? [{ line: 0, quantity }] : [],
      undelivered: false,
      reason: '',
      at: 0,
    },
  ],
});

const STEPS = {
  send: (order: Order): Order => ({
    ...order,
    paymentReference: 'R1',
    declaredPaid: paidWithTransfer(order),
  }),
  record: (order: Order): Order => ({
    ...order,
    payments: [...order.payments, { ...paymentToRecord(order, {}), id: '', at: 0 }],
  }),
  return: (order: Order) =>
    refunded(
      order,
      refundFor(order, { items: [{ line: 0, quantity: 1 }], reason: '', undelivered: false }),
      1,
    ),
  cancel: (order: Order): Order => ({
    ...refunded(order, refundOnCancellation(order), 5),
    status: 'Cancelled',
  }),
  payOut: (order: Order) => refunded(order, { amount: Math.max(0, -balanceDue(order)) }, 0),
};
type Step = keyof typeof STEPS;
const after = (order: Order, ...steps: Step[]) =>
  steps.reduce((now, step) => STEPS[step](now), order);

test.each(['upi', 'bank', 'card'])(
  '%s: ₹5,000 sent and not yet recorded is owed back',
  (method) => {
    const sent = method === 'card' ? placed(method) : after(placed(method), 'send');
    for (const [steps, owed] of [
      [['return', 'return'], 2000_00],
      [['cancel'], 5000_00],
    ] as const) {
      const before = after(sent, ...steps);
      const recorded = after(before, 'record');
      expect([refundOwed(before), refundOwed(recorded), balanceDue(recorded)]).toEqual([
        owed,
        owed,
        -owed,
      ]);
      expect([recorded.payments[0]!.amount, paymentStatus(recorded)]).toEqual([
        5000_00,
        'Refund due',
      ]);
    }
  },
);

test('a transfer made after a return is for the rest, and a corrected reference keeps its amount', () => {
  const late = after(placed('upi'), 'return', 'return', 'send', 'record');
  expect([late.payments[0]!.amount, paymentStatus(late)]).toEqual([3000_00, 'Paid']);
  expect(refundOwed(after(placed('upi'), 'send', 'return', 'send'))).toBe(1000_00);
});

test('an older order’s transfer is for all of it, and is not guessed once goods were refunded', () => {
  const older = { ...placed('upi'), paymentReference: 'R1' };
  expect(refundOwed(after(older, 'cancel', 'record'))).toBe(5000_00);
  expect(() => after(older, 'return', 'record')).toThrow('Give the amount');
});

test('in any order of payment, return and cancellation, the buyer ends up paying for what they keep', async () => {
  const story = fc
    .constantFrom<Step[]>(['cancel'], ['return', 'return'], Array<Step>(5).fill('return'))
    .chain((goods) => {
      const steps: Step[] = [...goods, 'send', 'record', 'payOut'];
      return fc.shuffledSubarray(steps, { minLength: steps.length });
    });
  await fc.assert(
    fc.property(
      fc.constantFrom('upi', 'bank', 'card'),
      fc.integer({ min: 1, max: 20_000_00 }),
      fc.oneof(fc.constant(0), fc.nat(5000)),
      story,
      (method, price, points, steps) => {
        let order = placed(method, price, points);
        // The buyer's own books, kept apart from the order.
        let left = method === 'card' ? order.payable : 0;
        let kept = 5;
        for (const step of [...steps, 'record', 'payOut'] as const) {
          if (step === 'send' && (method === 'card' || amountDue(order) === 0)) continue;
          if (step === 'record' && (left === 0 || order.payments.length > 0)) continue;
          if (step === 'send') left = amountDue(order);
          kept -= step === 'cancel' ? 5 : Number(step === 'return');
          order = STEPS[step](order);
          if (left === 0) continue;
          const inPoints = (order.pointsUsed - sumOf(order.refunds, (each) => each.points)) * 100;
          const outOfPocket = left - sumOf(order.refunds, (each) => each.amount);
          expect(outOfPocket - refundOwed(order)).toBe(Math.max(0, kept * price - inPoints));
        }
        expect(sumOf(order.payments, (each) => each.amount)).toBe(left);
        expect(refundOwed(order)).toBe(0);
      },
    ),
    { seed: 14, numRuns: 1000 },
  );
});

test('UPI takes up to ₹1 lakh and cash less than ₹2 lakh, unless the settings say otherwise', () => {
  const open = PAYMENT_METHODS.filter((method) => method !== 'credit').map((method) => ({
    method,
    problem: null,
  }));
  const usable = (amount: number, settings = {}) =>
    methodsFor(amount, open, marketplaceSettingsSchema.parse(settings))
      .filter(({ problem }) => !problem)
      .map(({ method }) => method)
      .join();
  expect(
    [50, 1_00_000_00, 1_00_000_01, 1_99_999_99, 2_00_000_00].map((amount) => usable(amount)),
  ).toEqual(['bank,cod', 'card,upi,bank,cod', 'card,bank,cod', 'card,bank,cod', 'card,bank']);
  expect(usable(5_00_000_00, { upiLimit: '500000', cashLimit: 'lots' })).toBe('card,upi,bank');
  expect(transferMethodFor('upi', 6_00_000_00, marketplaceSettingsSchema.parse({}))).toBe('bank');
});

test('a stored invoice date that cannot be right gives way to the day of dispatch', () => {
  const day = (date: string) => parseIsoDate(date)!;
  const order = { placedAt: day('2026-12-20') + 1 } as Order;
  const shippedAt = day('2026-12-24');
  expect(
    ['2019-01-01', '2026-12-20', '2099-01-01'].map((invoiceDate) =>
      invoicedAt(order, { invoiceDate, shippedAt } as Shipment),
    ),
  ).toEqual([shippedAt, day('2026-12-20'), shippedAt]);
});
