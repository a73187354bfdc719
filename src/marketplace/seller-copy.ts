// `Seller/{id}/Orders/{orderId}`: an order as its seller may know it, in the shape that `readOrder`
// reads. Every field is named here, so one that is added to orders stays with the buyer.
import type { Amendment } from '../domain/amendments/amendment.ts';
import { concernsSeller } from '../domain/case-parties.ts';
import type { Case } from '../domain/cases.ts';
import type { Order, OrderLine } from '../domain/order.ts';
import { POINTS } from '../domain/policy.ts';
import { readOrder } from './order-record.ts';

/** Stands where the record's shape wants a user's id. */
const BUYER = 'buyer';

function pick<Item, Key extends keyof Item>(item: Item, ...keys: Key[]): object {
  return Object.fromEntries(keys.map((key) => [key, item[key] ?? null]));
}

function byId<Item extends { id: string }>(items: readonly Item[], copy: (item: Item) => object) {
  return Object.fromEntries(items.map((item) => [item.id, copy(item)]));
}

/** Until it is approved, an amendment is the buyer's own affair. */
export function hasReachedSeller({ approvalId, steps }: Amendment): boolean {
  return approvalId === null || steps.some(({ move }) => move === 'approve');
}

function lineCopy(line: OrderLine, at: number): object {
  return {
    n: at + 1,
    ...pick(line, 'productKey', 'path', 'productId', 'name', 'brand', 'size', 'unit', 'hsn'),
    ...pick(line, 'quantity', 'kPrice', 'unitPrice', 'mrp', 'returnable', 'leadDays', 'requiredBy'),
    ...pick(line, 'beforeGst', 'kind', 'offStock'),
    ...pick(line, 'gstRate', 'taxable', 'cgst', 'sgst', 'igst', 'unsplit', 'total'),
  };
}

function amendmentCopy(amendment: Amendment): object {
  const { steps, askedBy: name, askedAt } = amendment;
  const at = steps.find(({ move }) => move === 'approve')?.at ?? askedAt;
  const told = steps.filter(({ move }) => move !== 'approve');
  return {
    request: {
      ...pick(amendment, 'revision', 'lines', 'shipTo', 'reason', 'bySeller'),
      uid: BUYER,
      name,
      at,
    },
    steps: Object.fromEntries(
      told.map(({ move, note, at }) => [move, { at, note: move === 'withdraw' ? null : note }]),
    ),
  };
}

function caseCopy(item: Case): object {
  return {
    request: {
      ...pick(
        item,
        'kind',
        'reason',
        'goods',
        'wantsReplacement',
        'comment',
        'evidence',
        'bySeller',
      ),
      at: item.requestedAt,
    },
    raNumber: item.raNumber,
    steps: byId(item.steps, (step) => pick(step, 'state', 'at', 'note', 'bySeller')),
  };
}

/**
 * The same ledger as the buyer has, except that points are money to a seller. Only what was sent to the
 * seller's own account keeps its reference, and its id, which can be made of one.
 */
function moneyCopy({ payments, refunds, pointsUsed, placedAt }: Order): object {
  const points = { amount: pointsUsed * POINTS.paisePerPoint, at: placedAt };
  const paid = payments.map((payment, at) => [
    payment.toSeller ? payment.id : `paid-${at + 1}`,
    {
      ...pick(
        payment,
        'amount',
        'tds',
        'invoice',
        'toSeller',
        'unconfirmed',
        'run',
        'setOff',
        'at',
      ),
      reference: payment.toSeller || payment.setOff ? payment.reference : null,
    },
  ]);
  return {
    payments: Object.fromEntries([...(points.amount > 0 ? [['paid-0', points]] : []), ...paid]),
    refunds: byId(refunds, (refund) => ({
      ...pick(refund, 'items', 'undelivered', 'creditNote', 'setOff', 'at'),
      reason: refund.items.length > 0 || refund.setOff ? refund.reason : 'Paid back to the buyer',
      amount: refund.amount + refund.points * POINTS.paisePerPoint,
    })),
  };
}

/** `order` is what `raw`, the company's record, reads as. */
export function sellerCopyOf(companyId: string, order: Order, raw: unknown): object {
  const placed = order.amendments.length > 0 ? readOrder(order.id, raw, 0)!.order : order;
  return {
    companyId,
    frozen: {
      ...pick(placed, 'checkoutId', 'poNumber', 'placedAt', 'seller', 'reference'),
      ...pick(placed, 'billTo', 'shipTo', 'placeOfSupply'),
      placedBy: { uid: BUYER, ...pick(placed.placedBy, 'name', 'email', 'phone') },
      payment: placed.payment && pick(placed.payment, 'method'),
      lines: placed.lines.map(lineCopy),
      groupKey: order.id,
      pointsUsed: 0,
      payable: placed.totals.total,
    },
    status: order.status,
    cancellation: order.cancellation && pick(order.cancellation, 'reason', 'at'),
    history: byId(order.history.slice(1), (entry) => pick(entry, 'status', 'at', 'note')),
    shipments: byId(order.shipments, (shipment) => ({
      ...pick(shipment, 'items', 'carrier', 'trackingNumber', 'invoiceNumber', 'invoiceDate'),
      ...pick(shipment, 'shippedAt', 'deliveredAt'),
    })),
    // The counts alone, so that the seller sees why an invoice is held.
    receipts: byId(order.receipts, (receipt) => ({
      ...pick(receipt, 'shipmentId', 'items', 'at'),
      ...(receipt.countedAt !== undefined && pick(receipt, 'countedAt')),
      name: BUYER,
    })),
    taxDocuments: byId(order.taxDocuments, ({ id: _id, ...document }) => document),
    acceptances: byId(order.acceptances, (each) => ({
      ...pick(each, 'invoice', 'billed', 'at'),
      name: BUYER,
      note: '',
    })),
    rejections: byId(order.rejections ?? [], ({ id: _id, ...rejection }) => rejection),
    ...pick(order, 'credit', 'udyam'),
    promises: byId(order.promises, (promise) => pick(promise, 'items', 'note', 'at')),
    reminders: byId(order.reminders, (reminder) => pick(reminder, 'name', 'at', 'answeredAt')),
    amendments: byId(order.amendments.filter(hasReachedSeller), amendmentCopy),
    cases: byId(order.cases.filter(concernsSeller), caseCopy),
    ...moneyCopy(order),
  };
}
