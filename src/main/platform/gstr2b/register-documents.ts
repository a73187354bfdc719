// A register may give a document one row, or one for each rate or item.
import { groupBy } from '../../../domain/group-by.ts';
import type { Booked, Figures } from '../../../domain/gstr2b/papers.ts';
import { isGstin } from '../../../domain/identifiers.ts';
import { ROUNDING } from '../../../domain/invoices/document.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import type { AmountField, Amounts, Identity } from './register-rows.ts';

export interface Line {
  identity: Identity;
  amounts: Amounts;
  /** All its cells but those that differ when a document is entered again. */
  content: string;
  voucher: string;
  /** An item can be billed twice or taken off as a discount, which a whole invoice cannot. */
  isItem: boolean;
}

export function taxIn({ igst = 0, cgst = 0, sgst = 0, utgst = 0, tax = 0 }: Amounts): Paise {
  return igst + cgst + sgst + utgst || tax;
}

function valueIn(amounts: Amounts): Paise {
  return amounts.taxable || amounts.total || amounts.amount || taxIn(amounts);
}

/** Some programs repeat the invoice's total on each of its rows. `parts` tells whether this one did. */
function totalOf(totals: readonly Paise[], parts: Paise | null): Paise | null {
  const [once, sum] = [totals[0] ?? null, sumOf(totals, (each) => each)];
  if (once === null || totals.length === 1) return once;
  if (totals.some((each) => each !== once)) return sum;
  if (parts === null) return null;
  return Math.abs(Math.abs(once) - parts) < Math.abs(Math.abs(sum) - parts) ? once : sum;
}

function figuresOf(lines: readonly Amounts[], has: (field: AmountField) => boolean): Figures {
  const given = (field: AmountField): Paise[] => lines.flatMap((line) => line[field] ?? []);
  const sum = (field: AmountField): Paise => Math.abs(sumOf(given(field), (each) => each));
  const heads = { igst: sum('igst'), cgst: sum('cgst'), sgst: sum('sgst') + sum('utgst') };
  const split = heads.igst + heads.cgst + heads.sgst;
  const isKnown = sum('unsplit') === 0;
  const hasHeads = (has('igst') || has('cgst')) && (split > 0 || sum('tax') === 0) && isKnown;
  const tax = hasHeads ? split : has('tax') && isKnown ? sum('tax') : null;
  const taxable = given('taxable').length > 0 && isKnown ? sum('taxable') : null;
  const parts = taxable === null ? null : taxable + (tax ?? 0) + sum('cess');
  const total =
    totalOf(given('total'), parts) ?? (tax === null && taxable === null && sum('total'));
  const isBare = taxable === null && !total && given('amount').length > 0;
  return {
    taxable,
    tax,
    heads: hasHeads ? heads : null,
    cess: has('cess') ? sum('cess') : null,
    total: total ? Math.abs(total) : null,
    ...(isBare && { amount: sum('amount') }),
  };
}

/** Rows that each give the invoice's total, and add up to it twice, are the invoice entered twice. */
function wholeCopies(lines: readonly Line[]): Line[][] | null {
  const { total } = lines[0]!.amounts;
  if (lines.length < 4 || !total || lines.some(({ amounts }) => amounts.total !== total))
    return null;
  const parts = sumOf(
    lines,
    ({ amounts }) => (amounts.taxable ?? 0) + taxIn(amounts) + (amounts.cess ?? 0),
  );
  const times = Math.round(parts / total);
  if (times < 2 || times === lines.length || Math.abs(parts / times - total) > ROUNDING)
    return null;
  const alike = [...groupBy(lines, ({ content }) => content).values()];
  if (alike.some(({ length }) => length % times !== 0)) return null;
  const copies: Line[][] = [];
  for (const same of alike)
    same.forEach((line, at) => (copies[Math.floor((at * times) / same.length)] ??= []).push(line));
  return copies;
}

/** A row that repeats an earlier one is the same document entered again, so it stands apart. */
function copiesOf(lines: readonly Line[]): Line[][] {
  const copies: Line[][] = [];
  const entries = new Map<string, Map<unknown, number>>();
  for (const line of lines) {
    const earlier = entries.get(line.content) ?? new Map<unknown, number>();
    const entry = line.isItem ? line.voucher : line;
    if (!earlier.has(entry)) entries.set(line.content, earlier.set(entry, earlier.size));
    (copies[earlier.get(entry)!] ??= []).push(line);
  }
  return copies;
}

export function documentsIn(
  lines: readonly Line[],
  has: (field: AmountField) => boolean,
): Booked[] {
  const groups = groupBy(lines, ({ identity: { gstin, kind, number, date }, amounts, isItem }) =>
    [gstin, kind, number.toUpperCase(), date, !isItem && valueIn(amounts) < 0].join('|'),
  );
  return [...groups.values()].flatMap((group) =>
    (wholeCopies(group) ?? copiesOf(group)).map((copy, at): Booked => {
      const { identity } = copy[0]!;
      const amounts = copy.map((line) => line.amounts);
      const remark =
        (at > 0 && `Row ${identity.row} repeats row ${group[0]!.identity.row}.`) ||
        (!isGstin(identity.gstin) && 'Its GSTIN is not valid. Look for a typing mistake.');
      return {
        ...identity,
        ...figuresOf(amounts, has),
        ...(sumOf(amounts, valueIn) < 0 && { kind: 'credit', orKind: undefined }),
        ...(remark && { remark }),
      };
    }),
  );
}
