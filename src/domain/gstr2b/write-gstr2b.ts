import { groupBy } from '../group-by.ts';
import type { Paise } from '../money.ts';
import type { Paper } from './papers.ts';

const rupees = (paise: Paise | null | undefined): number => (paise ?? 0) / 100;

function documentOf({ kind, number, date, total, taxable, heads, cess }: Paper): object {
  const typ = kind === 'credit' ? 'C' : 'D';
  return {
    ...(kind === 'invoice' ? { inum: number, typ: 'R' } : { ntnum: number, typ }),
    dt: date.split('-').reverse().join('-'),
    rev: 'N',
    itcavl: 'Y',
    val: rupees(total),
    txval: rupees(taxable),
    cess: rupees(cess),
    igst: rupees(heads?.igst),
    cgst: rupees(heads?.cgst),
    sgst: rupees(heads?.sgst),
  };
}

/** A sample in the portal's layout. */
export function writeGstr2b(gstin: string, month: string, papers: readonly Paper[]): string {
  const section = (list: 'inv' | 'nt'): object[] => {
    const own = papers.filter(({ kind }) => (kind === 'invoice') === (list === 'inv'));
    return [...groupBy(own, (paper) => paper.gstin)].map(([ctin, documents]) => ({
      ctin,
      trdnm: documents[0]!.supplier,
      [list]: documents.map(documentOf),
    }));
  };
  const rtnprd = month.split('-').reverse().join('');
  const docdata = { b2b: section('inv'), cdnr: section('nt') };
  return JSON.stringify({ data: { gstin, rtnprd, docdata } }, null, 1);
}
