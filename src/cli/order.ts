import { Option, type Command } from 'commander';
import { marketplaceSettingsSchema } from '../domain/marketplace.ts';
import { countOf, formatRupees } from '../domain/money.ts';
import { PAYMENT_LABELS, type PaymentMethod } from '../domain/order.ts';
import { Refusal } from '../domain/refusal.ts';
import type { Buyer, ListOutcome } from '../main/features/scripted-orders/order-list.ts';
import { addListOptions, openListFile, type ListOptions } from './list-file.ts';
import { gstin, someText } from './options.ts';
import { note, print, printJson } from './output.ts';

const METHODS = { cod: 'cod', neft: 'bank', upi: 'upi' } as const satisfies Record<
  string,
  PaymentMethod
>;
const PROBLEMS_SHOWN = 50;

interface Options extends ListOptions {
  site?: string;
  billTo?: string;
  costCentre?: string;
  reference?: string;
  pay: keyof typeof METHODS;
  id?: string;
  json?: boolean;
}

export function addOrderCommand(program: Command): void {
  addListOptions(program.command('order'))
    .description('order a purchase list; any problem row refuses all of it')
    .option('--site <name>', 'where to deliver (default: the first site)', someText)
    .option('--bill-to <gstin>', "the registration to bill (default: the site's)", gstin)
    .option('--cost-centre <name>', 'the cost centre whose budget it counts against', someText)
    .option('--reference <text>', 'your own reference', someText)
    .addOption(
      new Option('--pay <method>', 'how to pay').choices(Object.keys(METHODS)).default('neft'),
    )
    .option('--id <key>', 'your name for this order; the same one never orders twice', someText)
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (path: string, options: Options, command: Command) => {
      const result = await order(path, options, command);
      if (options.json) printJson(result);
      else if (result.outcome === 'needs-approval')
        print(`Sent for approval as ${result.request}.`);
      else
        for (const { poNumber, total, status } of result.orders)
          print(`${poNumber} for ${formatRupees(total)} is ${status}.`);
    });
}

async function order(path: string, options: Options, command: Command): Promise<ListOutcome> {
  const opened = await openListFile(path, options);
  const { readList } = await import('../main/features/quick-order/read-list.ts');
  const { checkList } = await import('../main/features/quick-order/price-list.ts');
  const ordering = await import('../main/features/scripted-orders/order-list.ts');
  const { knowingCodes } = await import('../main/features/quick-order/recall.ts');
  const { fetchItemList } = await import('../main/features/items/item-list.ts');
  const { withBuyer } = await import('./buyer.ts');
  const { withCatalogue } = await import('./catalogue.ts');

  return withBuyer(command, async (buyer) => {
    const checkoutId = ordering.checkoutIdFor(buyer.companyId, options.id);
    const sentBefore = async (): Promise<ListOutcome | null> => {
      const earlier =
        options.id === undefined ? null : await ordering.earlierOutcome(buyer, checkoutId);
      if (earlier) note('This --id was used before, so nothing new was ordered.');
      return earlier;
    };
    const earlier = await sentBefore();
    if (earlier) return earlier;
    const method = METHODS[options.pay];
    await checkMethod(buyer, method);
    const itemList = await fetchItemList(buyer.marketplace.rest, buyer.companyId);

    return withCatalogue(command, async (catalogue) => {
      const reading = readList(opened, knowingCodes(catalogue, itemList), options);
      const { items, problems, conversions, remembered } = await checkList(
        reading,
        catalogue,
        itemList,
      );
      for (const { row, productId, note: why } of remembered)
        note(`Row ${row} is remembered as ${productId}. ${why}`);
      for (const text of reading.notes) note(text);
      for (const { row, written, conversion } of conversions)
        note(`Row ${row}: “${written}” is ${conversion}.`);
      for (const { entry, reason, text } of reading.skipped)
        if (reason !== 'Header') note(`Skipped row ${entry.row} (${reason}): ${text}`);
      if (problems.length === 0 && items.length > 0)
        return ordering.orderItems(buyer, items, { ...options, checkoutId, method }, catalogue);
      // Another run with this id may just have taken the stock that is now missing.
      const meanwhile = await sentBefore();
      if (meanwhile) return meanwhile;
      for (const { row, reason } of problems.slice(0, PROBLEMS_SHOWN))
        note(`Row ${row}: ${reason}`);
      const cause = problems.length > 0 ? countOf(problems.length, 'problem row') : 'no rows';
      throw new Refusal('invalid', `Nothing was ordered: the list has ${cause}.`);
    });
  });
}

async function checkMethod({ marketplace }: Buyer, method: PaymentMethod): Promise<void> {
  const { systemPolicy } = await import('../main/hosts/policy/system-policy.ts');
  const { SETTINGS } = await import('../marketplace/paths.ts');
  if (systemPolicy().settings?.PaymentMethods?.includes(method) === false)
    throw new Refusal(
      'forbidden',
      `Your organisation's policy does not allow ${PAYMENT_LABELS[method]}.`,
    );
  const settings = marketplaceSettingsSchema.parse((await marketplace.rest.get(SETTINGS)) ?? {});
  if ((method === 'upi' || method === 'bank') && settings[method] === null)
    throw new Refusal(
      'invalid',
      `This marketplace does not take ${PAYMENT_LABELS[method]}. Choose another --pay.`,
    );
}
