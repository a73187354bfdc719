import { expect, test } from 'vitest';
import type { Order } from '../../src/domain/order.ts';
import {
  paymentSchema,
  paymentStatus,
  TRANSFER_REFERENCES,
  upiLink,
} from '../../src/domain/payment.ts';

test("the UPI link has the exact amount, and a payee's name cannot add a field", () => {
  const payee = { address: 'pay@example', name: 'A & B Traders&am=1', category: '5085' };
  expect(upiLink(payee, 1_23_456_05, '261225-7K3M9QXA-1')).toBe(
    'upi://pay?pa=pay@example&pn=A%20%26%20B%20Traders%26am%3D1&mc=5085&tr=2612257K3M9QXA1&tn=Order%20261225-7K3M9QXA-1&am=123456.05&cu=INR',
  );
});

test('a UPI ID is a name and a handle', () => {
  const read = (upiId: string) => paymentSchema.safeParse({ method: 'upi', upiId }).data;
  expect(read(' Stores.Desk@OkBank ')).toEqual({ method: 'upi', upiId: 'stores.desk@okbank' });
  expect(['', 'stores', '@bank', 'a b@bank', 'a@b@c'].filter(read)).toEqual([]);
});

test('a reference is read with the spaces that apps show in it', () => {
  expect(TRANSFER_REFERENCES.upi.parse('4123 4567 8901')).toBe('412345678901');
  expect(TRANSFER_REFERENCES.upi.safeParse('41234567890').success).toBe(false);
  expect(TRANSFER_REFERENCES.bank.parse('smpl n523 5912 3456')).toBe('SMPLN52359123456');
});

const by = (method: string, card: object | null = null) => ({ payment: { method, card } });
const received = (amount: number, reference: string | null = null) => ({
  payments: [{ amount, reference }],
});

test.each([
  ['Due on delivery', by('cod')],
  ['Payment due', { ...by('cod'), status: 'Delivered' }],
  ['Payment due', by('upi')],
  ['Awaiting confirmation', { ...by('upi'), paymentReference: 'R1' }],
  ['Awaiting confirmation', by('card', {})],
  ['Payment due', { ...by('bank'), paymentReference: 'R1', ...received(40_00, 'R1') }],
  ['Paid', { ...by('bank'), ...received(100_00) }],
  ['Paid with points', { ...by('cod'), payable: 0 }],
  ['Refund due', { ...by('bank'), ...received(120_00) }],
  ['Refund due', { ...by('card', {}), status: 'Cancelled' }],
  [
    'Refunded',
    {
      ...by('upi'),
      status: 'Cancelled',
      ...received(100_00),
      refunds: [{ amount: 100_00, items: [] }],
    },
  ],
  ['Nothing to pay', { ...by('cod'), status: 'Cancelled' }],
])('%s: %j', (status, fields) => {
  const order = {
    status: 'OnHold',
    payable: 100_00,
    payments: [],
    refunds: [],
    taxDocuments: [],
    amendments: [],
    paymentReference: null,
    declaredPaid: null,
    ...fields,
  };
  expect(paymentStatus(order as unknown as Order)).toBe(status);
});
