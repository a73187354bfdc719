import { Option, type Command } from 'commander';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { isoDate } from '../../domain/dates.ts';
import { dueDay, formatDay, openLines } from '../../domain/delivery-dates.ts';
import type { LineQuantity } from '../../domain/order-entries.ts';
import { ORDER_STATUSES, type Order, type OrderStatus } from '../../domain/order.ts';
import { amountSent, refundOwed } from '../../domain/payment.ts';
import { balanceDue } from '../../domain/settlement.ts';
import type { OrderStep } from '../../main/features/operator/index.ts';
import { wholeNumber } from '../options.ts';
import { note, print } from '../output.ts';
import { date, lineNumber, lineQuantity } from './order-options.ts';
import { noteRefunds, printOrder, printOrders, summary } from './order-output.ts';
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
            noteRefunds(before, after);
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
