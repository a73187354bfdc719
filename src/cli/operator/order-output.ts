// What `operator orders` prints.
import { joinAddress } from '../../domain/address.ts';
import { openAmendment } from '../../domain/amendments/amendment.ts';
import { formatDate, formatDateTime } from '../../domain/dates.ts';
import { formatDay, openLines } from '../../domain/delivery-dates.ts';
import { heldByGateway, leftToPayByHand } from '../../domain/gateway-money.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { isClosed, PAYMENT_LABELS, type Order } from '../../domain/order.ts';
import { orderEvents } from '../../domain/order-events.ts';
import { amountDue, amountSent, refundOwed } from '../../domain/payment.ts';
import { balanceDue, unshippedItems } from '../../domain/settlement.ts';
import { note, print, printTable } from '../output.ts';

/** Says what a step has refunded, and whether the operator must pay it out. */
export function noteRefunds(before: Order, after: Order): void {
  const refund = sumOf(
    leftToPayByHand(after, after.refunds.slice(before.refunds.length)),
    ({ amount }) => amount,
  );
  if (refund > 0) note(`A refund of ${formatRupees(refund)} is recorded. Pay it out.`);
  const sent = heldByGateway(before) - heldByGateway(after);
  if (sent > 0) note(`${formatRupees(sent)} goes back through the gateway by itself.`);
}

export function summary(order: Order): string {
  const due = balanceDue(order);
  const [sent, owed] = [amountSent(order), refundOwed(order)];
  let money = due === 0 ? 'nothing is due' : `${formatRupees(due)} is due`;
  if (sent && due > 0) money += `, and the buyer says that ${formatRupees(sent)} was sent`;
  if (due < 0) money = `${formatRupees(-due)} is owed to the buyer`;
  if (sent && owed > 0)
    money = `once the payment of ${formatRupees(sent)} is recorded, ${formatRupees(owed)} is owed to the buyer`;
  const revised = order.revision > 0 ? `, revision ${order.revision},` : '';
  const open = openAmendment(order);
  const asked = open?.state === 'with-seller' ? ` Revision ${open.revision} awaits an answer.` : '';
  return `${order.poNumber}${revised} is ${order.status}; ${money}.${asked}`;
}

export function printOrders(orders: Order[]): void {
  if (orders.length === 0) return note('There are no such orders.');
  const rows = orders.map((order) => [
    order.poNumber,
    order.id,
    formatDate(order.placedAt),
    order.status,
    order.billTo.name,
    order.seller.name ?? order.seller.id,
    formatRupees(order.totals.total),
    formatRupees(amountDue(order)),
    formatRupees(refundOwed(order)),
  ]);
  printTable(
    [['Order', 'ID', 'Placed', 'Status', 'Buyer', 'Seller', 'Total', 'Due', 'To refund'], ...rows],
    [6, 7, 8],
  );
}

export function printOrder(order: Order): void {
  const { billTo, shipTo, seller, payment } = order;
  const listed = (...parts: (string | null | undefined)[]): string =>
    parts.filter(Boolean).join(', ');
  print(summary(order));
  printTable([
    ['ID', order.id],
    ['Seller', listed(seller.name, seller.gstin)],
    ['Bill to', listed(billTo.name, billTo.gstin, billTo.sez ? 'SEZ unit' : null)],
    ['Ship to', shipTo ? listed(shipTo.receiver, shipTo.phone, joinAddress(shipTo.address)) : ''],
    ['Payment', listed(payment && PAYMENT_LABELS[payment.method], order.paymentReference)],
  ]);
  print('');
  const left = new Map(unshippedItems(order).map(({ line, quantity }) => [line, quantity]));
  const promised = new Map(openLines(order).map((open) => [open.line, open.promised]));
  const lines = order.lines.map((line, index) => [
    String(index + 1),
    line.productId,
    listed(line.name, line.size),
    formatCount(line.quantity),
    formatCount(isClosed(order.status) ? 0 : (left.get(index) ?? 0)),
    formatRupees(line.total),
    ...[line.requiredBy, promised.get(index)].map((day) => (day ? formatDay(day) : '')),
  ]);
  printTable(
    [['Line', 'SKU', 'Product', 'Ordered', 'To ship', 'Total', 'Required', 'Promised'], ...lines],
    [0, 3, 4, 5],
  );
  const open = openAmendment(order);
  if (open?.state === 'with-seller')
    print(
      ['', `Revision ${open.revision} asks for:`, ...open.differences, open.reason ?? '']
        .join('\n')
        .trimEnd(),
    );
  print('');
  printTable(
    orderEvents(order).map(({ at, title, detail }) => [formatDateTime(at), title, detail ?? '']),
  );
}
