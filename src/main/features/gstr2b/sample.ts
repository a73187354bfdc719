// A GSTR-2B for the sandbox, which has no portal.
import type { BridgeFile } from '../../../domain/api/app.ts';
import { isoMonth } from '../../../domain/dates.ts';
import { companyDocuments, type OrderPart } from '../../../domain/gstr2b/books.ts';
import type { Paper } from '../../../domain/gstr2b/papers.ts';
import { writeGstr2b } from '../../../domain/gstr2b/write-gstr2b.ts';
import { gstinCheckCharacter } from '../../../domain/identifiers.ts';

const OUTSIDER = '27AAACS0000S1Z';
const UNDERSTATED = 50_00;

/** Of each five documents, one is mistyped, one is left out and one is wrong in its value. */
function asReported(paper: Paper, at: number): Paper[] {
  if (at % 5 === 1) return [{ ...paper, number: `${paper.number}A` }];
  if (at % 5 === 2) return [];
  const taxable = paper.taxable ?? paper.total!;
  return [{ ...paper, taxable: at % 5 === 3 ? Math.abs(taxable - UNDERSTATED) : taxable }];
}

/** For the registration and the month of the company's latest document. */
export function sampleStatement(
  parts: readonly OrderPart[],
  registrations: readonly string[],
): BridgeFile {
  const latest = parts.findLast(({ buyerGstin }) => registrations.includes(buyerGstin ?? ''));
  const gstin = latest?.buyerGstin ?? registrations[0]!;
  const month = latest?.date.slice(0, 7) ?? isoMonth(Date.now());
  const own = companyDocuments(parts, gstin).filter(
    ({ date, number }) => date.startsWith(month) && number !== '',
  );
  const elsewhere: Paper = {
    gstin: OUTSIDER + gstinCheckCharacter(OUTSIDER),
    supplier: 'Sample Outside Supplier',
    kind: 'invoice',
    number: 'SAMPLE/001',
    date: `${month}-01`,
    taxable: 10_000_00,
    tax: 1_800_00,
    heads: { igst: 1_800_00, cgst: 0, sgst: 0 },
    cess: 0,
    total: 11_800_00,
  };
  const json = writeGstr2b(gstin, month, [...own.flatMap(asReported), elsewhere]);
  return {
    name: `Sample GSTR-2B ${gstin} ${month}.json`,
    mediaType: 'application/json',
    base64: Buffer.from(json).toString('base64'),
  };
}
