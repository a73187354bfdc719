import { InvalidArgumentError, Option, type Command } from 'commander';
import { joinAddress } from '../../domain/address.ts';
import { openAmendment } from '../../domain/amendments/amendment.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { formatDate, formatDateTime, isoDate, parseIsoDate } from '../../domain/dates.ts';
import { dueDay, formatDay, openLines } from '../../domain/delivery-dates.ts';
import { heldByGateway, leftToPayByHand } from '../../domain/gateway-money.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import {
  isClosed,
  ORDER_STATUSES,
  PAYMENT_LABELS,
  type LineQuantity,
  type Order,
  type OrderStatus,
} from '../../domain/order.ts';
import { orderEvents } from '../../domain/order-events.ts';
import { amountDue, amountSent, refundOwed } from '../../domain/payment.ts';
import { balanceDue, unshippedItems } from '../../domain/settlement.ts';
import type { OrderStep } from '../../main/features/operator/index.ts';
import { wholeNumber } from '../options.ts';
import { note, print, printTable } from '../output.ts';
import { dutyCommand, longText, runDuty, rupees, shortText, type Duties } from './run.ts';

type MoveOptions = OrderDetails<'operator.ready'>;

interface ShipOptions extends MoveOptions {
  carrier: string;
  tracking: string;
  invoice: string;
  invoiceDate?: string;
  line?: LineQuantity[];
}

const withDue = (order: Order) => ({
  ...order,
  due: balanceDue(order),
  sent: amountSent(order),
  owed: refundOwed(order),
  openLines: openLines(order),
});

export function addOrderCommands(operator: Command): void {
  const orders = operator
    .command('orders')
    .description('list orders, move them on, and record their payments');

  dutyCommand(orders, 'list', 'list the newest orders')
    .addOption(new Option('--status <status>', 'only orders in this state').choices(ORDER_STATUSES))
    .option('--limit <n>', 'how many', wholeNumber(1, 100_000), 50)
    .action((options: { status?: OrderStatus; limit: number }, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) =>
          (
            await duties.listOrders(rest, options, (fault) => note(`Not read in full. ${fault}`))
          ).map(withDue),
        printOrders,
      ),
    );

  dutyCommand(orders, 'show <order>', 'show an order, by its PO number or its id').action(
    (name: string, _: unknown, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) => withDue((await duties.fetchOrder(rest, name)).order),
        printOrder,
      ),
  );

  function orderCommand<Options>(
    name: string,
    description: string,
    duty: (duties: Duties, options: Options) => OrderStep,
  ): Command {
    return dutyCommand(orders, `${name} <order>`, description).action(
      (order: string, options: Options, command: Command) =>
        runDuty(
          command,
          async (duties, marketplace) => {
            const before = (await duties.fetchOrder(marketplace.rest, order)).order;
            const after = await duties.doToOrder(marketplace, before.id, duty(duties, options));
            const refund = sumOf(
              leftToPayByHand(after, after.refunds.slice(before.refunds.length)),
              ({ amount }) => amount,
            );
            if (refund > 0) note(`A refund of ${formatRupees(refund)} is recorded. Pay it out.`);
            const sent = heldByGateway(before) - heldByGateway(after);
            if (sent > 0) note(`${formatRupees(sent)} goes back through the gateway by itself.`);
            return withDue(after);
          },
          (result) =>
            print(
              name === 'promise'
                ? `${result.poNumber} is next due on ${formatDay(dueDay(result)!)}.`
                : summary(result),
            ),
        ),
    );
  }
  const move: typeof orderCommand = (...declaration) =>
    orderCommand(...declaration)
      .option('--note <text>', 'shown to the buyer', longText)
      .option('--despite-cancellation', 'go ahead although the buyer has asked to cancel');

  move<MoveOptions & { asOrdered?: boolean }>(
    'accept',
    'hold it against the catalogue, and make it Pending',
    (duties, options) => duties.accept(options),
  ).option('--as-ordered', 'accept it although the catalogue has changed since');

  orderCommand<{ date?: string; line?: number[]; note?: string }>(
    'promise',
    'confirm the delivery dates, or move them',
    (duties, { line, ...options }) => duties.promise({ ...options, lines: line }),
  )
    .option('--date <date>', 'as 25/12/2026 or 2026-12-25 (default: the dates as they stand)', date)
    .option('--line <n>', 'only line n; may be repeated', lineNumber)
    .option('--note <text>', 'the reason, shown to the buyer', longText);

  move<MoveOptions>('ready', 'make it ReadyToShip', (duties, options) => duties.markReady(options));

  move<ShipOptions>(
    'ship',
    'record a shipment of all that is left, or of some lines',
    (duties, options) =>
      duties.ship({
        carrier: options.carrier,
        trackingNumber: options.tracking,
        invoiceNumber: options.invoice,
        invoiceDate: options.invoiceDate ?? isoDate(Date.now()),
        items: options.line,
        note: options.note,
        despiteCancellation: options.despiteCancellation,
      }),
  )
    .requiredOption('--carrier <name>', 'who carries it', shortText)
    .requiredOption('--tracking <number>', "the carrier's tracking number", shortText)
    .requiredOption('--invoice <number>', "the seller's invoice number", shortText)
    .option('--invoice-date <date>', 'as 25/12/2026 or 2026-12-25 (default: today)', date)
    .option('--line <n=quantity>', 'ship this many of line n; may be repeated', lineQuantity);

  const answer = (name: 'accept' | 'decline', description: string): Command =>
    orderCommand<{ revision: number; note?: string; asOrdered?: boolean }>(
      `${name}-amendment`,
      description,
      (duties, options) => duties.answerAmendment({ ...options, answer: name }),
    )
      .requiredOption('--revision <n>', 'its number, as `show` gives it', wholeNumber(1, 9999))
      .option('--note <text>', 'shown to the buyer', longText);
  answer('accept', 'change the order as the buyer has asked').option(
    '--as-ordered',
    'sell more at the order’s price although the catalogue has changed',
  );
  answer('decline', 'leave the order as it is');

  orderCommand<{ shipment?: number }>(
    'deliver',
    'record the delivery of what is on its way',
    (duties, { shipment }) => duties.deliver(shipment),
  ).option('--shipment <n>', 'only this shipment, counted from 1', wholeNumber(1, 9999));

  orderCommand<MoveOptions>(
    'cancel',
    'cancel it before dispatch, giving back stock, points and money',
    (duties, options) => duties.cancel(options.note),
  ).option('--note <text>', 'the reason, shown to the buyer', longText);

  orderCommand<{ reason: string }>(
    'close',
    'give up and refund what has not arrived of a shipped order',
    (duties, { reason }) => duties.closeShort(reason),
  ).requiredOption('--reason <text>', 'shown to the buyer', shortText);

  orderCommand<OrderDetails<'operator.pay'>>(
    'pay',
    'record a payment that has been received',
    (duties, options) => duties.recordPayment(options),
  )
    .option(
      '--amount <rupees>',
      'how much (default: what the buyer sent, or all that is due)',
      rupees,
    )
    .option(
      '--transfer-amount <rupees>',
      'the whole of a transfer that pays several orders',
      rupees,
    )
    .option('--reference <text>', "the bank's or the gateway's reference", shortText);

  orderCommand<{ amount: number }>(
    'confirm-cash',
    'confirm that the cash of deliveries recorded by the seller has arrived',
    (duties, { amount }) => duties.confirmCash({ amount }),
  ).requiredOption('--amount <rupees>', 'how much has arrived', rupees);

  orderCommand<{ reason?: string }>(
    'refund',
    'record the refund of what was paid beyond the amount due',
    (duties, { reason }) => duties.refundExcess(reason),
  ).option('--reason <text>', 'shown to the buyer', shortText);
}

function date(text: string): string {
  const dayFirst = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(text);
  const iso =
    dayFirst
      ?.slice(1)
      .reverse()
      .map((part) => part.padStart(2, '0'))
      .join('-') ?? text;
  if (parseIsoDate(iso) === null) throw new InvalidArgumentError('Give a date such as 25/12/2026.');
  return iso;
}

function lineNumber(text: string, earlier: number[] = []): number[] {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a line's number, such as 2.");
  return [...earlier, Number(text) - 1];
}

function lineQuantity(text: string, earlier: LineQuantity[] = []): LineQuantity[] {
  const match = /^([1-9]\d*)=([1-9]\d*)$/.exec(text);
  if (!match) throw new InvalidArgumentError("Give a line's number and a quantity, such as 2=10.");
  return [...earlier, { line: Number(match[1]) - 1, quantity: Number(match[2]) }];
}

function summary(order: Order): string {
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

function printOrders(orders: Order[]): void {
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

function printOrder(order: Order): void {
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
