import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_GST_RATE, MAX_STOCK } from '../../domain/product-record.ts';
import { formatCount } from '../../domain/money.ts';
import type { ReadOptions } from '../../main/features/import/read-catalogue.ts';
import type { ImportReport } from '../../main/features/import/report.ts';
import { mapOption, sellerGstin, someText, wholeNumber } from '../options.ts';
import { printJson, progress } from '../output.ts';
import { noteColumns, noteWarnings, printReport } from './import-output.ts';

export interface ImportFlags extends ReadOptions {
  approve?: boolean;
  defaultStock: number;
  rename?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** With the options that an operator and a seller share. */
export function importCommand(parent: Command, description: string): Command {
  return parent
    .command('import')
    .description(description)
    .argument('<file>', 'the catalogue', someText)
    .option(
      '--default-stock <n>',
      'the stock of new products whose row has none',
      wholeNumber(0, MAX_STOCK),
      100,
    )
    .option('--gst-rate <n>', 'the GST rate in percent, for rows without one', gstRate)
    .addOption(
      new Option(
        '--prices <basis>',
        'whether the prices include GST, where the file does not say',
      ).choices(['inclusive', 'exclusive']),
    )
    .addOption(mapOption())
    .option('--rename', 'let rows give stored products any other name, unit or pack size')
    .option('--dry-run', 'show what would change, and write nothing')
    .option('--sheet <name>', 'the sheet to read, where a workbook has several tables', someText)
    .option('--json', 'print the result as JSON');
}

export function showProgress({ dryRun }: ImportFlags): (done: number, total: number) => void {
  return (done, total) =>
    progress(
      `${dryRun ? 'Comparing' : 'Importing'}: ${formatCount(done)} of ${formatCount(total)}`,
    );
}

export function addImportCommand(operator: Command): void {
  importCommand(
    operator,
    "load a seller's catalogue file (CSV, TSV, xlsx, xls or ods) into the marketplace",
  )
    .option('--approve', 'show the products to buyers at once')
    .option('--seller <gstin>', "the seller's GSTIN, for rows without one", sellerGstin)
    .action(async (path: string, options: ImportFlags, command: Command) => {
      const report = await runImport(path, options, command);
      if (options.json) printJson(report);
      else printReport(report);
      noteWarnings(report);
    });
}

async function runImport(
  path: string,
  options: ImportFlags,
  command: Command,
): Promise<ImportReport> {
  const { CATALOGUE_SHAPE } = await import('../../main/features/import/columns.ts');
  const { readCatalogue } = await import('../../main/features/import/read-catalogue.ts');
  const { readSheetFile } = await import('../../main/platform/sheets/read-sheets.ts');
  const file = await readSheetFile(path, CATALOGUE_SHAPE.limits, (bytes) =>
    readCatalogue(bytes, options),
  );
  if (!options.json) noteColumns(file);

  const { importCatalogue } = await import('../../main/features/import/import-catalogue.ts');
  const { withOperator } = await import('../marketplace.ts');
  return withOperator(command, (marketplace) =>
    importCatalogue(marketplace, file, {
      approve: options.approve ?? false,
      defaultStock: options.defaultStock,
      rename: options.rename,
      dryRun: options.dryRun,
      onProgress: showProgress(options),
    }),
  );
}

function gstRate(text: string): number {
  const rate = /^\d+(?:\.\d\d?)?%?$/.test(text) ? parseFloat(text) : NaN;
  if (rate <= MAX_GST_RATE) return rate;
  throw new InvalidArgumentError(`Give a percentage from 0 to ${MAX_GST_RATE}, such as 18.`);
}
