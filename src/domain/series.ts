// A company's own numbers for purchase orders and goods receipts, such as `PO/26-27/0042`.
import { z } from 'zod';
import type { AddressBook } from './company.ts';
import { gstinField, keyOf, requiredText } from './fields.ts';
import { stateOfGstin } from './identifiers.ts';
import { formatCount } from './money.ts';
import { Refusal } from './refusal.ts';

export const SERIES_KINDS = { order: 'Purchase orders', receipt: 'Goods receipts' } as const;
export type SeriesKind = keyof typeof SERIES_KINDS;

const USUAL_PREFIXES: Readonly<Record<SeriesKind, string>> = { order: 'PO', receipt: 'GRN' };
const PREFIX_LENGTH = 20;
const HIGHEST_CARRIED = 99_999_999;

/** Stands for the number of what the marketplace does not have yet. */
export const NO_NUMBER_YET = 'No number yet';

// By GST state code, from 01.
const STATE_LETTERS =
  'JK HP PB CH UK HR DL RJ UP BR SK AR NL MN MZ TR ML AS WB JH OD CG MP GJ DD DN MH AP KA GA LD KL TN PY AN TS AP LA'.split(
    ' ',
  );

export const prefixField = requiredText(PREFIX_LENGTH)
  .toUpperCase()
  .regex(
    /^[A-Z0-9]+(?:[/-][A-Z0-9]+)*$/,
    'Use letters and digits, with / or - between them, as in PO/PUNE.',
  );

export const lastNumberField = z
  .int('Enter a whole number.')
  .min(0, 'Enter a whole number.')
  .max(HIGHEST_CARRIED, `Use at most ${formatCount(HIGHEST_CARRIED)}.`);

export const seriesChangeSchema = z.object({
  kind: keyOf(SERIES_KINDS),
  gstin: gstinField,
  prefix: prefixField,
  /** The financial year that the admin saw, by its first year. */
  year: z.int(),
  /** The last number that was given elsewhere. Null leaves the count as it is. */
  last: lastNumberField.nullable(),
});
export type SeriesChange = z.output<typeof seriesChangeSchema>;

export interface Series {
  kind: SeriesKind;
  gstin: string;
  prefix: string;
}

/**
 * The last number given, by `stemOf`. Counting by what is printed, and not by registration, means
 * that no change of prefixes can give a number twice.
 */
export type LastNumbers = Readonly<Record<string, number>>;

/** `PO/26-27`. */
export function stemOf(prefix: string, year: number): string {
  return `${prefix}/${String(year).slice(-2)}-${String(year + 1).slice(-2)}`;
}

export function numberOf(stem: string, serial: number): string {
  return `${stem}/${String(serial).padStart(4, '0')}`;
}

/** No order's id looks like this, nor any PO number from before there were series. */
export function isSeriesNumber(name: string): boolean {
  return /^[A-Z0-9/-]{1,30}\/\d\d-\d\d\/\d{4,12}$/.test(name);
}

/**
 * The stored series, and one of each kind for every registration that has none. The first site's
 * registration gets the plain prefix, and the others add their state.
 */
export function withUsualSeries(stored: readonly Series[], book: AddressBook): Series[] {
  const gstins = book.registrations.map(({ gstin }) => gstin);
  const first = book.sites.find(({ gstin }) => gstin && gstins.includes(gstin))?.gstin;
  const all = [...stored];
  for (const gstin of new Set(first ? [first, ...gstins] : gstins)) {
    for (const kind of Object.keys(SERIES_KINDS) as SeriesKind[]) {
      if (!all.some((each) => each.kind === kind && each.gstin === gstin))
        all.push({ kind, gstin, prefix: freePrefix(all, kind, gstin) });
    }
  }
  return all;
}

/** A null `gstin` is that of an order which names no registration. */
export function freePrefix(all: readonly Series[], kind: SeriesKind, gstin: string | null): string {
  const usual = USUAL_PREFIXES[kind];
  if (gstin === null || !all.some((each) => each.kind === kind)) return usual;
  const state = stateOfGstin(gstin);
  const local = `${usual}/${STATE_LETTERS[Number(state) - 1] ?? state}`;
  for (let n = 1; ; n++) {
    const prefix = n === 1 ? local : `${local}${n}`;
    if (!all.some((each) => each.prefix === prefix)) return prefix;
  }
}

/** `inUse` are the series of the company's registrations, and `thisYear` is as `year`. */
export function checkSeriesChange(
  { kind, gstin, prefix, year, last }: SeriesChange,
  inUse: readonly Series[],
  lastNumbers: LastNumbers,
  thisYear: number,
): void {
  if (!inUse.some((each) => each.gstin === gstin))
    throw new Refusal('not-found', `${gstin} is not one of your company's GST registrations.`);
  const other = inUse.find(
    (each) => each.prefix === prefix && (each.kind !== kind || each.gstin !== gstin),
  );
  if (other) {
    const whose = `${SERIES_KINDS[other.kind]} of ${other.gstin}`;
    throw new Refusal('conflict', `${whose} have the prefix ${prefix} already.`, 'prefix');
  }
  if (last === null) return;
  if (year !== thisYear)
    throw new Refusal('conflict', 'The financial year has changed. Give its last number.', 'last');
  const stem = stemOf(prefix, year);
  const given = lastNumbers[stem] ?? 0;
  if (last < given) {
    throw new Refusal(
      'conflict',
      `This series has reached ${numberOf(stem, given)}, and cannot go back.`,
      'last',
    );
  }
}
