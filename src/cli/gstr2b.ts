import { InvalidArgumentError, type Command } from 'commander';
import { gstin, mapOption, someText } from './options.ts';

export interface Gstr2bOptions {
  register?: string;
  sheet?: string;
  map?: Record<string, string>;
  gstin?: string;
  month?: string;
  json?: boolean;
}

/** `2026-11`, also from `112026` and `11/2026`. */
function month(text: string): string {
  const written = text.replace(/^(\d\d)[-/]?(20\d\d)$/, '$2-$1');
  if (/^20\d\d-(?:0[1-9]|1[0-2])$/.test(written)) return written;
  throw new InvalidArgumentError('Write it as 2026-11 or 112026.');
}

export function addGstr2bCommand(program: Command): void {
  program
    .command('gstr2b')
    .description("match GSTR-2B against the company's invoices and a purchase register")
    .argument('<files...>', "the portal's JSON files, or its zip")
    .option(
      '--register <file>',
      'a purchase register: CSV, xls or xlsx; needs no sign-in',
      someText,
    )
    .option('--sheet <name>', "the register's sheet, where its workbook has several", someText)
    .addOption(mapOption())
    .option('--gstin <gstin>', 'refuse a file of any other GSTIN', gstin)
    .option('--month <month>', 'refuse a file of any other month, such as 2026-11', month)
    .option('--json', 'print the result as JSON, with amounts in paise')
    .action(async (paths: string[], options: Gstr2bOptions, command: Command) => {
      if (options.register === undefined && (options.map ?? options.sheet) !== undefined)
        command.error('error: --map and --sheet need --register');
      const { matchFiles, printMatch } = await import('./gstr2b-match.ts');
      printMatch(await matchFiles(paths, options, command), options);
    });
}
