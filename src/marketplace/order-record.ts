// Reads `Company/{id}/Orders/{orderId}`: `frozen`, which a checkout writes once, and what is
// appended beside it.
import { z } from 'zod';
import { sumTax } from '../domain/gst.ts';
import {
  CHARGEBACK_STATES,
  GATEWAY_REFUND_STATES,
  type Shipment,
} from '../domain/order-entries.ts';
import { furtherStatus, ORDER_STATUSES, type Order, type OrderLine } from '../domain/order.ts';
import { amendmentFaults, withAmendments } from './amendment-record.ts';
import { caseFaults, readCases } from './case-record.ts';
import { frozenRecord, readFrozen } from './frozen-record.ts';
import { acceptanceRecord, rejectionRecord, taxDocumentRecord } from './invoice-record.ts';
import { isRecord } from './loose-values.ts';
import { childFaults, faultsOf, listOf, maybe, readChildren } from './schemas.ts';
import { amount, count, flag, oneOf, quantity, text, time } from './stored-values.ts';

const status = oneOf(ORDER_STATUSES);
const items = listOf(z.object({ line: count, quantity }));
const historyRecord = z.object({ status, at: time, note: maybe(text) });
const cancellationRecord = z.object({ reason: text, at: time });
const paymentRecord = z.object({
  amount,
  reference: maybe(text),
  unconfirmed: flag.optional(),
  invoice: text.optional(),
  tds: amount.optional(),
  toSeller: flag.optional(),
  run: text.optional(),
  setOff: flag.optional(),
  void: flag.optional(),
  gateway: flag.optional(),
  at: time,
});
const refundRecord = z.object({
  amount,
  points: count.default(0),
  items,
  undelivered: flag.catch(false),
  creditNote: text.optional(),
  setOff: flag.optional(),
  toPay: amount.optional(),
  void: flag.optional(),
  reason: text,
  at: time,
});
const gatewayRefundRecord = z.object({
  refund: text,
  payment: text,
  amount,
  state: oneOf(GATEWAY_REFUND_STATES),
  problem: text.optional(),
  outside: text.optional(),
});
const chargebackRecord = z.object({ amount, state: oneOf(CHARGEBACK_STATES), at: time });
const shipmentRecord = z.object({
  items,
  carrier: text,
  trackingNumber: text,
  invoiceNumber: text,
  invoiceDate: text,
  shippedAt: time,
  deliveredAt: time.nullable().default(null),
});

const creditRecord = z.object({ by: z.enum(['seller', 'marketplace']), days: count });
const udyamRecord = z.enum(['micro', 'small']);

const receiptRecord = z.object({
  number: text.optional(),
  edition: text.optional(),
  shipmentId: text,
  name: text,
  note: maybe(text),
  at: time,
  countedAt: time.optional(),
  items: listOf(z.object({ line: count, received: count, short: count, damaged: count })),
});

const promiseRecord = z.object({
  items: listOf(z.object({ line: count, day: z.iso.date(), was: z.iso.date() })),
  note: maybe(text),
  at: time,
});
const reminderRecord = z.object({
  name: text,
  at: time,
  answeredAt: time.nullable().default(null),
});

export interface StoredOrder {
  order: Order;
  /** Its key in the seller site's lists, under the user who placed it. */
  groupKey: string;
}

/** What a failed transfer appended stays in the record, so that no later entry takes its key. */
const stands = (entry: { void?: boolean }): boolean => !entry.void;

/** The number of a line that was shipped and that the order lacks. */
function lineNotOrdered(
  shipments: readonly Pick<Shipment, 'items'>[],
  lines: readonly OrderLine[],
): number | null {
  const item = shipments.flatMap(({ items }) => items).find(({ line }) => line >= lines.length);
  return item ? item.line + 1 : null;
}

/** As last revised, or as of revision `upTo`. Null when the record is no order. */
export function readOrder(id: string, raw: unknown, upTo = Infinity): StoredOrder | null {
  if (!isRecord(raw)) return null;
  const parsed = readFrozen(raw.frozen);
  if (!parsed) return null;
  const { groupKey, ...frozen } = parsed;
  const later = readChildren(historyRecord, raw.history).sort((a, b) => a.at - b.at);
  const shipments = readChildren(shipmentRecord, raw.shipments);
  if (lineNotOrdered(shipments, frozen.lines)) return null;
  const stated = status.safeParse(raw.status).data ?? later.at(-1)?.status ?? 'OnHold';
  const credit = creditRecord.safeParse(raw.credit).data;
  const gatewayRefunds = readChildren(gatewayRefundRecord, raw.gatewayRefunds);
  const udyam = udyamRecord.safeParse(raw.udyam).data;
  return {
    groupKey,
    order: {
      ...withAmendments({ ...frozen, totals: sumTax(frozen.lines) }, raw.amendments, upTo),
      id,
      // `listed` is where a seller site has moved the order's group, when that is ahead.
      status: furtherStatus(stated, status.safeParse(raw.listed).data ?? 'OnHold'),
      unsent: null,
      legacy: false,
      history: [{ id: 'placed', status: 'OnHold', at: frozen.placedAt, note: null }, ...later],
      shipments,
      payments: readChildren(paymentRecord, raw.payments).filter(stands),
      refunds: readChildren(refundRecord, raw.refunds).filter(stands),
      ...(gatewayRefunds.length > 0 && { gatewayRefunds }),
      ...(isRecord(raw.chargebacks) && {
        chargebacks: readChildren(chargebackRecord, raw.chargebacks),
      }),
      receipts: readChildren(receiptRecord, raw.receipts).sort((a, b) => a.at - b.at),
      taxDocuments: readChildren(taxDocumentRecord, raw.taxDocuments).sort((a, b) => a.at - b.at),
      acceptances: readChildren(acceptanceRecord, raw.acceptances).sort((a, b) => a.at - b.at),
      ...(isRecord(raw.rejections) && {
        rejections: readChildren(rejectionRecord, raw.rejections),
      }),
      ...(credit && { credit }),
      ...(udyam && { udyam }),
      promises: readChildren(promiseRecord, raw.promises),
      reminders: readChildren(reminderRecord, raw.reminders),
      approvedBy: null,
      approvalSteps: [],
      cancellation: maybe(cancellationRecord).parse(raw.cancellation),
      cases: readCases(raw.cases),
      pointsEarned: count.catch(0).parse(raw.pointsEarned),
      declaredPaid: maybe(count).parse(raw.declaredPaid),
      paymentReference: maybe(text).parse(raw.paymentReference),
      ...(raw.stockTaken === true && { stockTaken: true }),
      ...(raw.neverLapses === true && { neverLapses: true }),
    },
  };
}

/** What `readOrder` leaves out of this record. */
export function orderFaults(raw: unknown): string[] {
  const record = isRecord(raw) ? raw : {};
  const lists = {
    history: historyRecord,
    shipments: shipmentRecord,
    payments: paymentRecord,
    refunds: refundRecord,
    gatewayRefunds: gatewayRefundRecord,
    chargebacks: chargebackRecord,
    receipts: receiptRecord,
    taxDocuments: taxDocumentRecord,
    acceptances: acceptanceRecord,
    rejections: rejectionRecord,
    promises: promiseRecord,
    reminders: reminderRecord,
  };
  const frozen = readFrozen(record.frozen);
  const lacked =
    frozen && lineNotOrdered(readChildren(shipmentRecord, record.shipments), frozen.lines);
  return [
    ...(frozen ? [] : faultsOf(frozenRecord, record.frozen)),
    ...(lacked ? [`lines/${lacked} is missing`] : []),
    ...faultsOf(status.optional(), record.status, 'status'),
    ...faultsOf(cancellationRecord.optional(), record.cancellation, 'cancellation'),
    ...Object.entries(lists).flatMap(([name, item]) => childFaults(item, record[name], name)),
    ...caseFaults(record.cases),
    ...amendmentFaults(record.amendments),
  ];
}
