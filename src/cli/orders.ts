import type { Command } from 'commander';
import { sellerName } from '../domain/product.ts';
import { wholeNumber } from './options.ts';
import { orderJson, printOrders } from './orders-output.ts';
import { note, printJson } from './output.ts';

export function addOrdersCommand(program: Command): void {
  program
    .command('orders')
    .description("list the company's orders, newest first")
    .option('--limit <n>', 'how many (default: all)', wholeNumber(1, 1_000_000))
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (options: { limit?: number; json?: boolean }, command: Command) => {
      const { withBuyer } = await import('./buyer.ts');
      const { companyOrders } = await import('../main/features/scripted-orders/company-orders.ts');
      const { orders, faults } = await withBuyer(command, ({ marketplace, ...buyer }) =>
        companyOrders(marketplace.rest, buyer, options.limit),
      );
      for (const fault of faults) note(`Not read in full. ${fault}`);
      if (options.json) {
        const listed = orders.map((order) => ({
          ...orderJson(order),
          placedBy: order.placedBy.name,
          seller: sellerName(order.seller),
          costCentre: order.costCentre,
        }));
        return printJson({ orders: listed });
      }
      if (orders.length === 0) return note('The company has no orders.');
      printOrders(orders, 'Seller', (order) => sellerName(order.seller));
    });
}
