import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../../src/domain/money.ts';
import type { Order } from '../../src/domain/order.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import {
  balanceDue,
  pointsEarnedBy,
  pointsEarnedOnDelivery,
  refundFor,
} from '../../src/domain/settlement.ts';
import { NOTHING_APPENDED } from '../../src/main/features/orders/new-order.ts';
import { product } from '../domain/support.ts';

test('refunding an order piece by piece gives back exactly its money and points, and takes what it earned', async () => {
  const lines = fc.array(
    fc.tuple(
      fc.oneof(fc.integer({ min: 1, max: 250 }), fc.integer({ min: 1, max: 5_000_000 })),
      fc.integer({ min: 1, max: 5 }),
    ),
    { minLength: 1, maxLength: 4 },
  );
  await fc.assert(
    fc.property(
      lines,
      fc.oneof(fc.nat(20), fc.nat(500_000)),
      fc.constantFrom(1, 0.4, 0),
      (priced, points, paidShare) => {
        const items = priced.map(([price, quantity]) => ({
          product: product({ price }),
          size: null,
          quantity,
        }));
        const order = {
          ...NOTHING_APPENDED,
          ...priceItems(items, '27', points).orders[0]!,
          status: 'Delivered',
        } as Order;
        const paid = Math.floor(order.payable * paidShare);
        order.payments = [{ id: 'paid', amount: paid, reference: null, at: 0 }];
        order.pointsEarned = pointsEarnedOnDelivery(order, 100);

        for (const line of priced.flatMap(([, quantity], index) =>
          Array<number>(quantity).fill(index),
        )) {
          const one = [{ line, quantity: 1 }];
          const refund = refundFor(order, { items: one, reason: '', undelivered: false });
          expect(Math.min(refund.amount, refund.points)).toBeGreaterThanOrEqual(0);
          order.pointsEarned -= pointsEarnedBy(order, one);
          order.refunds = [
            ...order.refunds,
            { ...refund, id: '', items: one, undelivered: false, reason: '', at: 0 },
          ];
          expect(balanceDue(order)).toBeGreaterThanOrEqual(0);
          expect(balanceDue(order)).toBeLessThanOrEqual(order.payable - paid);
        }
        expect(balanceDue(order)).toBe(0);
        expect(sumOf(order.refunds, (refund) => refund.amount)).toBe(paid);
        expect(sumOf(order.refunds, (refund) => refund.points)).toBe(order.pointsUsed);
        expect(order.pointsEarned).toBe(0);
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});
