import { Option, type Command } from 'commander';
import type { PlanMethod } from '../domain/api/order-plan.ts';
import { addListOptions, openListFile } from './list-file.ts';
import { gstin, someText } from './options.ts';
import type { OrderOptions } from './order-list.ts';

const METHODS = {
  cod: 'cod',
  credit: 'credit',
  neft: 'bank',
  upi: 'upi',
} as const satisfies Record<string, PlanMethod>;

interface Options extends OrderOptions {
  pay: keyof typeof METHODS;
  json?: boolean;
}

export function addOrderCommand(program: Command): void {
  addListOptions(program.command('order'))
    .description('order a purchase list, site by site; any problem row refuses all of it')
    .option('--site <name>', 'the site of rows that name none (default: the first)', someText)
    .option('--bill-to <gstin>', "the registration to bill for them (default: the site's)", gstin)
    .option('--cost-centre <name>', 'the cost centre of rows that name none', someText)
    .option('--reference <text>', 'your own reference', someText)
    .addOption(
      new Option('--pay <method>', 'how to pay').choices(Object.keys(METHODS)).default('neft'),
    )
    .option('--id <key>', 'your name for this order; the same one never orders twice', someText)
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (path: string, options: Options, command: Command) => {
      const opened = await openListFile(path, options);
      const { orderList } = await import('./order-list.ts');
      const { printParts } = await import('./order-output.ts');
      const { withBuyer } = await import('./buyer.ts');
      const method = METHODS[options.pay];
      const parts = await withBuyer(command, (buyer) =>
        orderList({ buyer, opened, options, method }, command),
      );
      printParts(parts, options.json);
    });
}
