import { Option, type Command } from 'commander';
import { ORDER_STATUSES, type OrderStatus } from '../../domain/order.ts';
import { noteWarnings, printReport } from '../operator/import-output.ts';
import { importCommand, type ImportFlags } from '../operator/import.ts';
import { wholeNumber } from '../options.ts';
import { orderJson, printOrders } from '../orders-output.ts';
import { note, printJson } from '../output.ts';

interface OrderFlags {
  status?: OrderStatus;
  limit?: number;
  json?: boolean;
}

export function addSellerCommands(program: Command): void {
  const seller = program.command('seller').description("the signed-in seller's goods and orders");

  importCommand(
    seller,
    'upload your catalogue file: prices and stock apply at once, the rest once approved',
  ).action(async (path: string, options: ImportFlags, command: Command) => {
    const report = await (await import('./work.ts')).importOwn(path, options, command);
    if (options.json) printJson(report);
    else printReport(report);
    noteWarnings(report, '');
  });

  seller
    .command('orders')
    .description('list the orders to you, newest first')
    .addOption(new Option('--status <status>', 'only orders in this state').choices(ORDER_STATUSES))
    .option('--limit <n>', 'how many (default: all)', wholeNumber(1, 1_000_000))
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (options: OrderFlags, command: Command) => {
      const orders = await (await import('./work.ts')).ownOrders(options, command);
      if (options.json) {
        const listed = orders.map((order) => ({
          ...orderJson(order),
          buyer: order.billTo.name,
        }));
        return printJson({ orders: listed });
      }
      if (orders.length === 0) return note('There are no such orders.');
      printOrders(orders, 'Buyer', (order) => order.billTo.name);
    });
}
