// The invoices and notes of one GSTR-2B file.
import { monthName, type Reported, type Gstr2bStatement } from '../../../domain/gstr2b/papers.ts';
import { tidyCode } from '../../../domain/identifiers.ts';
import type { DocumentKind } from '../../../domain/invoices/document.ts';
import { parseRupees, sumOf, type Paise } from '../../../domain/money.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { CellFault } from '../sheets/numbers.ts';
import { tidyCell, unreadable } from '../sheets/sheet.ts';
import { dayOf } from '../bank-statements/cells.ts';

/** A wrong check character still leaves something to match on. */
export const GSTIN_SHAPE = /^\d\d[A-Z\d]{13}$/;
export const NUMBER_LENGTH = 100;

/** The list that each section's suppliers have. */
const SECTIONS: Record<string, 'inv' | 'nt'> = { b2b: 'inv', b2ba: 'inv', cdnr: 'nt', cdnra: 'nt' };
const NO_CREDIT: Record<string, string> = {
  P: 'the place of supply is the supplier’s state, and not yours',
  C: 'it was reported after the last date for claiming it',
};

type Fields = Record<string, unknown>;

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? tidyCell(String(value)) : '';
}

const codeOf = (value: unknown): string => textOf(value).toUpperCase();

function listOf(value: unknown, name: string): Fields[] {
  if (value == null) return [];
  if (Array.isArray(value) && value.every(isRecord)) return value;
  throw unreadable(`This GSTR-2B is damaged: ${name} is not a list. Download it again.`);
}

/** Some programs save a credit note's amounts with a minus. */
function paiseOf(fields: Fields, name: string): Paise | null {
  const value = fields[name];
  if (value == null || value === '') return null;
  const size = typeof value === 'number' ? Math.abs(value) : textOf(value).replace(/^-/, '');
  const paise = parseRupees(size);
  if (paise === null) throw new CellFault(name, textOf(value), 'is not an amount');
  return paise;
}

function dateOf(value: unknown, name: string): string {
  const date = dayOf(textOf(value));
  if (date === null) throw new CellFault(name, textOf(value), 'is not a date as DD-MM-YYYY');
  return date;
}

function noteKind(value: unknown): DocumentKind {
  if (codeOf(value) === 'C') return 'credit';
  if (codeOf(value) === 'D') return 'debit';
  throw new CellFault('typ', textOf(value), 'is neither C nor D');
}

function readDocument(raw: Fields, from: Fields, section: string, month: string): Reported {
  const gstin = tidyCode(textOf(from.ctin));
  if (!GSTIN_SHAPE.test(gstin)) throw new CellFault('ctin', gstin, 'is not a GSTIN');
  const isNote = SECTIONS[section] === 'nt';
  const kind = isNote ? noteKind(raw.typ) : 'invoice';
  const number = textOf(raw.ntnum ?? raw.inum);
  if (!number || number.length > NUMBER_LENGTH)
    throw new CellFault('The number', number, number ? 'is too long' : 'is missing');
  const date = dateOf(raw.dt, 'dt');

  const items = listOf(raw.items, 'items');
  if (raw.txval == null && items.length === 0) throw new CellFault('txval', '', 'is missing');
  const sum = (name: string): Paise =>
    sumOf(items.length > 0 ? items : [raw], (each) => paiseOf(each, name) ?? 0);
  const heads = { igst: sum('igst'), cgst: sum('cgst'), sgst: sum('sgst') };
  const isWithheld = codeOf(raw.itcavl) === 'N';
  return {
    gstin,
    supplier: textOf(from.trdnm),
    kind,
    number,
    date,
    month,
    heads,
    taxable: sum('txval'),
    tax: heads.igst + heads.cgst + heads.sgst,
    cess: sum('cess'),
    total: paiseOf(raw, 'val'),
    noCredit: isWithheld
      ? (NO_CREDIT[codeOf(raw.rsn)] ?? 'GSTR-2B marks it as not available')
      : null,
    reverseCharge: codeOf(raw.rev) === 'Y',
    amends: section.endsWith('a')
      ? {
          kind: isNote ? noteKind(raw.onttyp || raw.typ) : kind,
          number: textOf(raw.ontnum ?? raw.oinum) || number,
          date: dateOf((raw.ontdt ?? raw.oidt) || raw.dt, 'The original date'),
        }
      : null,
  };
}

/** An entry is a document, or a supplier with a list of them. */
function countDocuments(section: unknown): number {
  if (!Array.isArray(section)) return 0;
  return sumOf(section.filter(isRecord), (entry) => {
    const lists = Object.entries(entry).filter(([name]) => name !== 'items');
    return lists.map(([, value]) => value).find(Array.isArray)?.length ?? 1;
  });
}

export function readSections(
  data: Fields,
  month: string,
): Omit<Gstr2bStatement, 'gstin' | 'month'> {
  const docdata = isRecord(data.docdata) ? data.docdata : {};
  const [documents, problems]: [Reported[], string[]] = [[], []];
  for (const [section, list] of Object.entries(SECTIONS)) {
    for (const from of listOf(docdata[section], section)) {
      for (const raw of listOf(from[list], `${section}.${list}`)) {
        try {
          documents.push(readDocument(raw, from, section, month));
        } catch (error) {
          if (!(error instanceof CellFault)) throw error;
          const name = `${textOf(raw.ntnum ?? raw.inum) || 'A document'} of ${textOf(from.ctin)}`;
          problems.push(`${name} in ${monthName(month)} was not read: ${error.message}`);
        }
      }
    }
  }
  const rejected = Object.values(isRecord(data.docRejdata) ? data.docRejdata : {});
  const others: [string, number][] = Object.entries(docdata)
    .filter(([section]) => !Object.hasOwn(SECTIONS, section))
    .map(([section, entries]) => [section, countDocuments(entries)]);
  others.push(['docRejdata', sumOf(rejected, countDocuments)]);
  return { documents, problems, others: Object.fromEntries(others.filter(([, n]) => n > 0)) };
}
