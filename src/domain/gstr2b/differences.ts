import { DAY } from '../dates.ts';
import { DOCUMENT_KINDS, ROUNDING } from '../invoices/document.ts';
import { formatRupees, type Paise } from '../money.ts';
import { dayName, HEADS, TAX_HEADS, type Booked, type Figures, type Paper } from './papers.ts';

/** How long after its date an invoice may be entered in the books. */
const ENTRY_DAYS = 90;

type Other = Paper & { reverseCharge?: boolean };
type Gap = [what: string, ours: Paise, theirs: Paise];

const isNear = (one: Paise, other: Paise): boolean => Math.abs(one - other) <= ROUNDING;

function gap(what: string, ours: Paise | null, theirs: Paise | null): Gap[] {
  return ours === null || theirs === null || isNear(ours, theirs) ? [] : [[what, ours, theirs]];
}

function taxGaps(books: Booked, other: Other): Gap[] {
  // Under reverse charge the buyer pays the tax, and often books it apart.
  if (other.reverseCharge && books.tax === 0) return [];
  const [ours, theirs] = [books.heads, other.heads];
  const byHead =
    ours && theirs ? HEADS.flatMap((head) => gap(TAX_HEADS[head], ours[head], theirs[head])) : [];
  const cess = gap('Cess', books.cess, other.cess);
  if (byHead.length > 0) return [...byHead, ...cess];
  const hasCessInTax = !ours && isNear(books.tax ?? 0, (other.tax ?? 0) + (other.cess ?? 0));
  return [...(hasCessInTax ? [] : gap('Tax', books.tax, other.tax)), ...cess];
}

function gapsOf(books: Booked, other: Other): Gap[] {
  const named = [...gap('Taxable value', books.taxable, other.taxable), ...taxGaps(books, other)];
  if (named.length > 0) return named;
  if (other.reverseCharge && books.taxable !== null) return [];
  const { amount = null, total } = books;
  const isBeforeTax = amount !== null && other.taxable !== null && isNear(amount, other.taxable);
  return gap('Value', total ?? (isBeforeTax ? null : amount), other.total);
}

export function amountsAgree(books: Booked, other: Other): boolean {
  return gapsOf(books, other).length === 0;
}

export function isSoonAfter(later: string, earlier: string): boolean {
  return later >= earlier && Date.parse(later) - Date.parse(earlier) <= ENTRY_DAYS * DAY;
}

export function datesAgree(books: Booked, { date }: Paper): boolean {
  return books.date === date || (books.isEntryDate === true && isSoonAfter(books.date, date));
}

function taxKind({ heads }: Figures): string | null {
  if (!heads || heads.igst > 0 === heads.cgst + heads.sgst > 0) return null;
  return heads.igst > 0 ? 'IGST' : 'CGST and SGST';
}

const sentence = (what: string, ours: string, theirs: string): string =>
  `${what}: ${ours} in the books, ${theirs} in GSTR-2B.`;

export function differencesInAmounts(books: Booked, other: Other): string[] {
  const gaps = gapsOf(books, other);
  const [ours, theirs] = [taxKind(books), taxKind(other)];
  const say = ([what, one, two]: Gap): string =>
    sentence(what, formatRupees(one), formatRupees(two));
  if (gaps.length === 0 || !ours || !theirs || ours === theirs) return gaps.map(say);
  const amounts = gapsOf({ ...books, heads: null }, other);
  return [sentence('Kind of tax', ours, theirs), ...amounts.map(say)];
}

/** Apart from the number and the amounts. */
export function differencesInFacts(books: Booked, other: Paper): string[] {
  const isSameKind = books.kind === other.kind || books.orKind === other.kind;
  return [
    books.gstin !== other.gstin && sentence('GSTIN', books.gstin, other.gstin),
    !isSameKind && sentence('Kind', DOCUMENT_KINDS[books.kind], DOCUMENT_KINDS[other.kind]),
    !datesAgree(books, other) && sentence('Date', dayName(books.date), dayName(other.date)),
  ].filter((each) => each !== false);
}
