// What a narration names, after a bank has cut it, wrapped it, padded it or dropped its punctuation.
import { parseIsoDate } from '../dates.ts';
import { tidyCode } from '../identifiers.ts';
import type { BankEntry } from './statement.ts';
import { isSeriesNumber } from '../series.ts';

type Texts = Pick<BankEntry, 'narration' | 'reference'>;

/** UPI and IMPS have 12 digits. NEFT and RTGS have 16 or 22 characters, which start with the bank's letters. */
const UTR = /^(?:[1-9]\d{11}|(?=.{16}$|.{22}$)[A-Z]{1,6}\d[A-Z\d]\d{7,})$/;
const LABEL = /^(?:NEFT|RTGS|IMPS|UPI|UTR|RRN|REF)(?:CR|IN|INW|NO)?/;
/** Of an id's eight random characters, these many tell it from all others of its day. */
const TELLING = 6;

export function looksLikeUtr(code: string): boolean {
  return UTR.test(code);
}

/** The codes that may be this transfer's reference, the likeliest first. */
export function referencesIn({ narration, reference }: Texts): string[] {
  const [whole, joined]: [string[], string[]] = [[], []];
  for (const run of `${narration}/${reference}`.toUpperCase().split(/[^A-Z\d\s]+/)) {
    const words = run.split(/\s+/).filter(Boolean);
    whole.push(...words);
    joined.push(...words.slice(1).map((word, at) => words[at] + word));
  }
  const codes = [...whole, ...joined]
    .flatMap((word) => [word, word.replace(LABEL, ''), word.replace(/^0+/, '')])
    .filter(
      (code) => code.length <= 22 && /[1-9]/.test(code) && code.replace(/\D/g, '').length >= 8,
    );
  // A cheque's number is shorter, and has a column of its own.
  const cheque =
    /^\d{4,16}$/.test(reference) && /[1-9]/.test(reference)
      ? [reference, reference.slice(-6), reference.replace(/^0+/, '')]
      : [];
  // Whatever its form, a bank's own code in the reference column may be what the payer quotes.
  const column = [tidyCode(reference)].filter((code) =>
    /^(?=.*[A-Z])(?=.*[1-9])[A-Z\d]{6,40}$/.test(code),
  );
  const all = [
    ...codes.filter(looksLikeUtr),
    ...codes,
    ...column,
    ...cheque.filter(() => reference.replace(/^0+/, '').length <= 6),
  ];
  return [...new Set(all)];
}

export interface Mention {
  /** How a checkout's id starts. */
  start: string;
  /** Which of its orders, if it says. */
  order: number | null;
}

/** Whatever could be the id of a checkout or an order, such as `261225-7K3M9QXA-2`. */
export function idsIn({ narration, reference }: Texts): Mention[] {
  const text = `${narration}/${reference}`.toUpperCase();
  const marks = [...text.matchAll(/[A-Z\d]/g)];
  // Ids have no O, I or L, so these are misread digits.
  const bare = marks.join('').replaceAll('O', '0').replace(/[IL]/g, '1');
  const starts = bare.matchAll(new RegExp(`(?=([2-4]\\d)(\\d\\d)(\\d\\d)(\\w{${TELLING}}))`, 'g'));
  return [...starts].flatMap(({ 1: year, 2: month, 3: day, 4: code, index }) => {
    if (parseIsoDate(`20${year}-${month}-${day}`) === null) return [];
    const tail = text.slice((marks[index + 13]?.index ?? text.length) + 1);
    const order = /^[-\s._/]{0,2}([1-9]\d?)(?![A-Z\d])/.exec(tail)?.[1];
    return { start: `${year}${month}${day}-${code}`, order: order ? Number(order) : null };
  });
}

/** Whether two exports could have written these for one transaction. */
export function readsAlike(a: Texts, b: Texts): boolean {
  const [first, second] = [a, b].map(({ narration }) =>
    narration.toUpperCase().replace(/[^A-Z\d]/g, ''),
  );
  return first === second;
}

/** Whatever could be a PO number. A prefix may hold - and /, so each place where it could start counts. */
export function poNumbersIn({ narration, reference }: Texts): string[] {
  const text = `${narration} ${reference}`.toUpperCase();
  const whole = text.matchAll(/(?<![A-Z\d])(?=([A-Z\d][A-Z\d/-]{0,29}?\/\d\d-\d\d\/\d{4,12}))/g);
  const bare = text.matchAll(/PO\W?(\d\d)\W?(\d\d)\W?(\d{4,12})/g);
  const numbers = [
    ...[...whole].map((found) => found[1]!),
    ...[...bare].map(([, from, to, serial]) => `PO/${from}-${to}/${serial}`),
  ];
  return [...new Set(numbers)].filter(isSeriesNumber);
}
