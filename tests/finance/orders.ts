import * as fc from 'fast-check';
import { DAY, isoDate, istMidnight } from '../../src/domain/dates.ts';
import type { Order } from '../../src/domain/order.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { product } from '../domain/support.ts';

export const APRIL = istMidnight(2025, 4, 1);
export const EVER = { from: '2025-01-01', to: '2027-12-31', gstin: null };

const address = {
  street: 'Plot 4, MIDC',
  city: 'Pune',
  state: '27',
  pincode: '411019',
  country: 'India',
};

/** One seller's order of `[product fields, quantity, size]` items, priced by the real rules. */
export function orderOf(items, { placeOfSupply = '27', points = 0, ...fields } = {}): Order {
  const priced = items.map(([details, quantity, size = null]) => ({
    product: product(details),
    quantity,
    size,
  }));
  return {
    ...priceItems(priced, placeOfSupply, points).orders[0],
    id: 'A-1',
    checkoutId: 'A',
    poNumber: 'PO-A-1',
    placedAt: APRIL,
    placedBy: { uid: 'u', name: 'Sample Buyer', email: null, phone: null },
    billTo: { name: 'Sample Works', gstin: '27AAPFU0939F1ZV', address },
    shipTo: {
      siteId: 'primary',
      name: 'Plant',
      receiver: 'Stores',
      phone: '+919800000000',
      address,
    },
    payment: { method: 'cod', upiId: null, card: null },
    placeOfSupply,
    reference: null,
    costCentre: null,
    status: 'Pending',
    unsent: null,
    legacy: false,
    history: [],
    shipments: [],
    payments: [],
    refunds: [],
    receipts: [],
    taxDocuments: [],
    acceptances: [],
    cancellation: null,
    cases: [],
    pointsEarned: 0,
    approvedBy: null,
    approvalSteps: [],
    amendments: [],
    revision: 0,
    promises: [],
    reminders: [],
    paymentReference: null,
    ...fields,
  };
}

export function shipment(day: number, ...items: [line: number, quantity: number][]) {
  const shippedAt = APRIL + day * DAY;
  return {
    id: `S${day}`,
    items: items.map(([line, quantity]) => ({ line, quantity })),
    carrier: 'Sample Freight',
    trackingNumber: 'T1',
    invoiceNumber: `00${day}`,
    invoiceDate: isoDate(shippedAt),
    shippedAt,
    deliveredAt: null,
  };
}

export function refund(day: number, ...items: [line: number, quantity: number][]) {
  const { id, items: goods, shippedAt } = shipment(day, ...items);
  return {
    id,
    items: goods,
    at: shippedAt,
    amount: 0,
    points: 0,
    reason: 'Returned',
    undelivered: false,
  };
}

const SELLERS = [
  { id: 'a', name: 'Same Name & Co', gstin: '27AAPFU0939F1ZV', state: '27' },
  { id: 'b', name: 'Same Name & Co', gstin: '29AABCR1718E1ZL', state: '29' },
  { id: 'c', name: 'लद्दाख <ट्रेडर्स>', gstin: '38AAPFU0939F1ZS', state: '38' },
  { id: 'marketplace', name: null, gstin: null, state: null },
];

const anyLine = fc.record({
  price: fc.integer({ min: 1, max: 9_99_999_99 }),
  markup: fc.nat(500_00),
  gstRate: fc.constantFrom(0, 0.25, 1.5, 5, 18, 28, 40, null),
  categories: fc.constantFrom(
    ['Industrial', 'Safety', 'A'],
    ['Industrial', 'Electricals', 'B'],
    ['Uniform', 'Apron', 'C'],
  ),
  // Units: in a first shipment, in a second, still to come, and of the first how many came back.
  first: fc.integer({ min: 1, max: 300 }),
  second: fc.nat(7),
  waiting: fc.nat(5),
  returned: fc.nat(3),
});

const anyOrder = fc.record({
  lines: fc.array(anyLine, { minLength: 1, maxLength: 4 }),
  seller: fc.constantFrom(...SELLERS),
  placeOfSupply: fc.constantFrom('27', '38', null),
  costCentre: fc.constantFrom(null, 'Plant', 'plant', '=1+1'),
  day: fc.nat(500),
  points: fc.nat(2000),
  fate: fc.constantFrom('Pending', 'Shipped', 'Shipped', 'Cancelled'),
});

/** Orders at every stage, each with the gross of the goods that were refunded. */
export const anyOrders = fc.array(anyOrder, { minLength: 1, maxLength: 5 }).map((drafts) =>
  drafts.map(({ lines, seller, day, fate, ...terms }, index) => {
    const items = lines.map(
      ({ price, markup, gstRate, categories, first, second, waiting }, at) => [
        { productId: `P${at}`, price, mrp: price + markup, gstRate, categories, seller },
        first + second + waiting,
      ],
    );
    const returned = (line) => (fate === 'Shipped' ? Math.min(line.first, line.returned) : 0);
    const units = (count) => lines.map((line, at) => [at, count(line)]);
    const order = orderOf(items, {
      ...terms,
      id: `A-${index}`,
      poNumber: `PO-A-${index}`,
      placedAt: APRIL + day * DAY,
      status: fate,
      ...(fate === 'Shipped' && {
        shipments: [
          shipment(day + 3, ...units((line) => line.first)),
          shipment(day + 40, ...units((line) => line.second)),
        ],
        refunds: [refund(day + 45, ...units(returned))],
      }),
    });
    return { order, refunded: lines.reduce((sum, line) => sum + returned(line) * line.price, 0) };
  }),
);
