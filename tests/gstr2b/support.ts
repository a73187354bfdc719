import type { Paper } from '../../src/domain/gstr2b/papers.ts';
import { writeGstr2b } from '../../src/domain/gstr2b/write-gstr2b.ts';
import { gstinCheckCharacter } from '../../src/domain/identifiers.ts';

export const BUYER = '27AAPFU0939F1ZV';

export function supplier(at: number, state = '29') {
  const start = `${state}AAACS${String(at).padStart(4, '0')}A1Z`;
  return start + gstinCheckCharacter(start);
}

/** At 18% IGST. */
export function paper(number: string, rupees = 1000, fields = {}): Paper {
  const [taxable, tax] = [rupees * 100, rupees * 18];
  return {
    ...{ gstin: supplier(1), supplier: 'Sample Traders', kind: 'invoice', number },
    ...{ date: '2026-11-05', taxable, tax, heads: { igst: tax, cgst: 0, sgst: 0 }, cess: 0 },
    ...{ total: taxable + tax, ...fields },
  };
}

/** A statement and a register, with the status that each number should get. */
export function busyMonth(count: number, suppliers: number) {
  const expected = new Map<string, string>();
  const reported: Paper[] = [];
  const rows = ['Date,Party,GSTIN,Invoice No,Taxable Value,IGST,Total'];
  for (let at = 1; at <= count; at++) {
    const date = `2026-11-${String(1 + (at % 28)).padStart(2, '0')}`;
    const number = `INV/26-27/${String(at).padStart(6, '0')}`;
    const one = paper(number, 100 + at * 3, { gstin: supplier(at % suppliers), date });
    const [typed, status] = [
      [`INV-26-27-${at}`, 'matched'],
      [`${at}`, 'matched'],
      [`${number}X`, 'suggested'],
      [number, 'mismatch'],
      [number, 'missing-in-2b'],
      [number, 'missing-in-books'],
    ][at % 12] ?? [number, 'matched'];
    expected.set(typed!, status!);
    if (status !== 'missing-in-2b') reported.push(one);
    const figures = [one.taxable!, one.tax! + (status === 'mismatch' ? 500 : 0), one.total!];
    if (status !== 'missing-in-books')
      rows.push([date, one.supplier, one.gstin, typed, ...figures.map((n) => n / 100)].join());
  }
  const statement = writeGstr2b(BUYER, '2026-11', reported);
  return { statement, register: rows.join('\n'), expected };
}
