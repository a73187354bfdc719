import { InvalidArgumentError, Option, type Command } from 'commander';
import { gstinProblem, sellerGstinProblem, tidyCode } from '../domain/identifiers.ts';
import { formatCount } from '../domain/money.ts';

const SAMPLE_ROLES = [
  'demo',
  'admin',
  'approver',
  'buyer',
  'finance',
  'requester',
  'seller',
] as const;
const MAX_SAMPLE_PRODUCTS = 1_000_000;

/** What every command takes, before or after its name. */
export interface GlobalOptions {
  dataDir?: string;
  products?: number;
  marketplace?: string;
  as?: (typeof SAMPLE_ROLES)[number];
}

export function addGlobalOptions(program: Command): void {
  program
    .option('--data-dir <dir>', 'the folder that holds everything Wholesale stores', someText)
    .option(
      '--products <n>',
      'how many sample products a new sandbox gets (default: 62,990)',
      wholeNumber(0, MAX_SAMPLE_PRODUCTS),
    )
    .option('--marketplace <file>', "a marketplace's Firebase web config, as JSON", someText)
    .addOption(
      new Option('--as <account>', 'in the sandbox, act as this sample account').choices(
        SAMPLE_ROLES,
      ),
    );
}

export function globalOptions(command: Command): GlobalOptions {
  const { dataDir, products, marketplace, as } = command.optsWithGlobals<GlobalOptions>();
  return { dataDir, products, marketplace, as };
}

/** A parser for an option's value, which takes `1,000` too. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+(?:(?:,\d{2,3})*,\d{3})?$/.test(text)
      ? Number(text.replaceAll(',', ''))
      : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Give a whole number from ${formatCount(min)} to ${formatCount(max)}.`,
    );
  };
}

function checkedCode(text: string, problemOf: (code: string) => string | null): string {
  const problem = problemOf(tidyCode(text));
  if (problem !== null) throw new InvalidArgumentError(problem);
  return tidyCode(text);
}

export const gstin = (text: string): string => checkedCode(text, gstinProblem);
export const sellerGstin = (text: string): string => checkedCode(text, sellerGstinProblem);

/** An unset shell variable must not quietly select the default. */
export function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

/** `--map`, which gathers into an object of headings by field. */
export function mapOption(): Option {
  return new Option(
    '--map <field=heading>',
    'say which column holds a field, by its heading or its letter; may be repeated',
  ).argParser((text, earlier: Record<string, string> = {}) => {
    const [, field, heading] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text) ?? [];
    if (!field) throw new InvalidArgumentError('Write it as FIELD=HEADING.');
    if (Object.hasOwn(earlier, field)) throw new InvalidArgumentError(`${field} is given twice.`);
    return { ...earlier, [field]: heading!.trim() };
  });
}
