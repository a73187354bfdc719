import { DAY, isoDate } from '../../src/domain/dates.ts';
import { POINTS } from '../../src/domain/policy.ts';
import { quotedLine } from '../../src/domain/quotes/quoted-line.ts';
import { APRIL, orderOf, shipment } from '../finance/orders.ts';

export const SELLER = { id: 'a', name: 'Sample Traders', gstin: '27AAACS1234A1Z9', state: '27' };
export const INVOICE = 'invoice:2025:001';
const at = (day: number) => APRIL + day * DAY;

/** Ten at ₹100 and 18%, shipped on invoice 001 and delivered. */
export function tenDelivered(fields = {}) {
  return orderOf([[{ price: 118_00, gstRate: 18, seller: SELLER }, 10]], {
    status: 'Delivered',
    payment: { method: 'credit', upiId: null, card: null },
    shipments: [{ ...shipment(1, [0, 10]), deliveredAt: at(2) }],
    receipts: [receipt(0)],
    ...fields,
  });
}

export function receipt(short: number, day = 2) {
  const items = [{ line: 0, received: 10 - short, short, damaged: 0 }];
  return { id: `R${day}`, shipmentId: 'S1', name: 'Stores', note: null, at: at(day), items };
}

export function billed(price: number, quantity: number, supply = {}) {
  const terms = { rate: 18, sellerState: '27', placeOfSupply: '27', ...supply };
  const line = { line: 0, name: 'Helmet', hsn: null, gstRate: terms.rate, quantity };
  return { ...line, ...quotedLine(price, quantity, terms) };
}

export function booked(lines: object[], fields = {}, day = 1) {
  return {
    ...{ id: `D${day}`, kind: 'invoice', number: `00${day}`, date: isoDate(at(day)), at: at(day) },
    ...{ sellerGstin: SELLER.gstin, buyerGstin: '27AAPFU0939F1ZV', source: 'typed', lines },
    ...{ shipmentIds: ['S1'], against: null, refundIds: [], roundOff: 0, tolerance: 100 },
    ...{ irn: null, signature: null, file: null, bookedBy: 'seller' },
    ...fields,
  };
}

/** A seller is not told which part of a refund was points. */
export function withPointsAsMoney(order) {
  const refunds = order.refunds.map((each) => ({
    ...each,
    amount: each.amount + each.points * POINTS.paisePerPoint,
    points: 0,
  }));
  return { ...order, refunds };
}
