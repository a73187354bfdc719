// Entries of one number in the books: the lines of one document, or a document entered twice.
import { groupBy } from '../group-by.ts';
import { signOf } from '../invoices/document.ts';
import { sumOf, type Paise } from '../money.ts';
import { amountsAgree } from './differences.ts';
import { formsOf } from './numbers.ts';
import type { Booked, Paper, Reported } from './papers.ts';

const numberKey = (paper: Paper): string => `${paper.gstin}|${paper.date}|${formsOf(paper).parts}`;

/** The same for two entries of a document, however its number is typed. */
export function entryKey(paper: Paper, { parts } = formsOf(paper)): string {
  return `${paper.gstin}|${paper.date}|${parts}|${paper.kind}|${paper.taxable}|${paper.total}`;
}

function addedUp(lines: readonly Booked[], { kind }: Reported): Booked {
  const sum = (figure: (line: Booked) => Paise | null | undefined): Paise | null =>
    lines.some((line) => typeof figure(line) !== 'number')
      ? null
      : sumOf(lines, (line) => figure(line)! * signOf(line) * signOf({ kind }));
  const heads = lines.every((line) => line.heads)
    ? {
        igst: sum((line) => line.heads?.igst)!,
        cgst: sum((line) => line.heads?.cgst)!,
        sgst: sum((line) => line.heads?.sgst)!,
      }
    : null;
  return {
    ...lines[0]!,
    kind,
    heads,
    amount: sum(({ amount }) => amount) ?? undefined,
    taxable: sum(({ taxable }) => taxable),
    tax: sum(({ tax }) => tax),
    cess: sum(({ cess }) => cess),
    total: sum(({ total }) => total),
    remark: `${lines.length} entries of the register add up to it.`,
  };
}

/** Equal lines look like a second entry, and a discount like a note, until GSTR-2B shows their sum. */
export function joinLines(register: readonly Booked[], reported: readonly Reported[]): Booked[] {
  const several = [...groupBy(register, numberKey)].filter(([, lines]) => lines.length > 1);
  const theirs = groupBy(several.length > 0 ? reported : [], numberKey);
  const joined = new Map<Booked, Booked[]>();
  for (const [key, lines] of several) {
    const same = theirs.get(key);
    if (same?.length !== 1) continue;
    const other = same[0]!;
    if (!lines.some(({ kind }) => kind === other.kind)) continue;
    const whole = addedUp(lines, other);
    if (!amountsAgree(whole, other) || lines.some((line) => amountsAgree(line, other))) continue;
    lines.forEach((line, at) => joined.set(line, at === 0 ? [whole] : []));
  }
  return register.flatMap((each) => joined.get(each) ?? each);
}

/** A remark for each entry without a partner that repeats another. */
export function repeatHints(
  books: readonly Booked[],
  isPaired: (each: Booked) => boolean,
): Map<Booked, string> {
  const hints = new Map<Booked, string>();
  for (const same of groupBy(books, (each) => entryKey(each)).values()) {
    const first = same.find(isPaired) ?? same[0]!;
    const where = first.row === undefined ? '' : `, in row ${first.row}`;
    for (const each of same)
      if (each !== first && !each.remark && !isPaired(each))
        hints.set(each, `It may be a duplicate of ${first.number}${where}.`);
  }
  return hints;
}
