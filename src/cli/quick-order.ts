import type { Command } from 'commander';
import { formatDate, parseIsoDate } from '../domain/dates.ts';
import type { TaxSplit } from '../domain/gst.ts';
import { stateOfGstin } from '../domain/identifiers.ts';
import { formatCount, formatRupees } from '../domain/money.ts';
import { whyLower } from '../domain/price-ladder.ts';
import { stateTaxLabel } from '../domain/states.ts';
import type { PricedList } from '../main/features/quick-order/price-list.ts';
import { addListOptions, openListFile, type ListOptions } from './list-file.ts';
import { gstin } from './options.ts';
import { note, print, printJson, printTable } from './output.ts';

interface Options extends ListOptions {
  billTo?: string;
  sez?: boolean;
  json?: boolean;
}

export function addQuickOrderCommand(program: Command): void {
  addListOptions(program.command('quick-order'))
    .description('read a purchase list as the app does, and price it; changes nothing')
    .option('--bill-to <gstin>', 'the GSTIN to bill, whose state decides how GST is split', gstin)
    .option('--sez', 'the bill-to registration is an SEZ unit, which is always charged IGST')
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (path: string, options: Options, command: Command) => {
      const placeOfSupply = options.billTo === undefined ? null : stateOfGstin(options.billTo);
      const opened = await openListFile(path, options);
      const { readList } = await import('../main/features/quick-order/read-list.ts');
      const { priceList } = await import('../main/features/quick-order/price-list.ts');
      const { withCatalogue } = await import('./catalogue.ts');
      const { knowingCodes } = await import('../main/features/quick-order/recall.ts');
      const { companyIfSignedIn } = await import('./item-list.ts');
      const list = await withCatalogue(command, async (catalogue) => {
        const { items, company } = await companyIfSignedIn(command, catalogue);
        const reading = readList(opened, knowingCodes(catalogue, items), options);
        return priceList(reading, catalogue, placeOfSupply, options.sez, items, company);
      });
      if (options.json) printJson(list);
      else printList(list);
      list.notes.forEach((text) => note(text));
      if (placeOfSupply === null && !options.sez && list.totals.unsplit > 0)
        note('Give --bill-to GSTIN to have the GST split.');
    });
}

function detailsText({
  site,
  costCentre,
  requiredBy,
  indents = [],
}: PricedList['lines'][number]): string {
  const day = requiredBy && `by ${formatDate(parseIsoDate(requiredBy)!)}`;
  return [site, costCentre, day, ...indents.map(({ number }) => number)].filter(Boolean).join(', ');
}

function printList(list: PricedList): void {
  const { tables, lines, conversions, problems, remembered, skipped, totals, placeOfSupply } = list;
  for (const { firstRow, columns } of tables) {
    const rows = columns.map(({ letters, heading, role, values }) => [
      `${letters} ${heading}`.trim(),
      role ?? '-',
      values.join(' | '),
    ]);
    printTable([[`Columns from row ${firstRow}`, 'Read as', 'First values'], ...rows], []);
    print('');
  }
  if (lines.length > 0) {
    const rows = lines.map((line) => [
      line.productId,
      line.size ?? '',
      formatCount(line.quantity),
      formatRupees(line.price),
      formatRupees(line.total),
      line.productName + (line.priceSource ? ` (${whyLower(line.priceSource)})` : ''),
      detailsText(line),
    ]);
    printTable(
      [['Code', 'Size', 'Quantity', 'Price', 'Amount', 'Product', 'For'], ...rows].map((row) =>
        rows.some((each) => each.at(-1)) ? row : row.slice(0, -1),
      ),
      [2, 3, 4],
    );
    print('');
  }
  for (const { row, productId, note: why } of remembered)
    print(`Row ${row} is remembered as ${productId}. ${why}`);
  for (const { row, written, conversion } of conversions)
    print(`Row ${row}: “${written}” is ${conversion}.`);
  for (const { row, reason, sure, candidates } of problems) {
    print(`Row ${row}: ${reason}`);
    for (const { productId, productName } of sure ? candidates.slice(0, 1) : candidates)
      print(`  ${sure ? 'Surely' : 'Perhaps'} ${productId}: ${productName}`);
  }
  for (const { row, reason, text } of skipped) print(`Skipped row ${row} (${reason}): ${text}`);
  if (remembered.length + conversions.length + problems.length + skipped.length > 0) print('');

  const labels: [keyof TaxSplit, string][] = [
    ['taxable', 'Taxable value'],
    ['cgst', 'CGST'],
    ['sgst', stateTaxLabel(placeOfSupply)],
    ['igst', 'IGST'],
    ['unsplit', 'Goods whose GST is unknown'],
    ['total', 'Total'],
  ];
  const shown = labels.filter(([part]) => part === 'total' || totals[part] > 0);
  printTable(
    shown.map(([part, label]) => [label, formatRupees(totals[part])]),
    [1],
  );
}
