// An invoice or a note as GSTR-2B has it, and as the books have it.
import { formatLongDate, parseIsoDate } from '../dates.ts';
import { documentKey, type DocumentKind } from '../invoices/document.ts';
import type { Paise } from '../money.ts';

const MEGABYTE = 1024 * 1024;
/** For each statement's file, and for a register. */
export const GSTR2B_LIMITS = {
  bytes: 100 * MEGABYTE,
  unpackedBytes: 400 * MEGABYTE,
  rows: 500_000,
  cells: 20_000_000,
};

export const TAX_HEADS = { igst: 'IGST', cgst: 'CGST', sgst: 'SGST' } as const;
export type TaxHead = keyof typeof TAX_HEADS;
export const HEADS = Object.keys(TAX_HEADS) as TaxHead[];

/** Positive in a credit note too, as it prints them. Null for what a register does not give. */
export interface Figures {
  taxable: Paise | null;
  /** Without cess. */
  tax: Paise | null;
  heads: Record<TaxHead, Paise> | null;
  cess: Paise | null;
  total: Paise | null;
  /** From a column that does not say whether it is before tax or after. */
  amount?: Paise;
}

export interface Paper extends Figures {
  /** The supplier's. */
  gstin: string;
  supplier: string;
  kind: DocumentKind;
  number: string;
  /** `yyyy-mm-dd`. */
  date: string;
}

export interface Reported extends Paper {
  /** The statement's month, as `yyyy-mm`. */
  month: string;
  /** Why the portal allows no input credit on it. Null where it does. */
  noCredit: string | null;
  reverseCharge: boolean;
  amends: Pick<Paper, 'kind' | 'number' | 'date'> | null;
  /** An earlier month whose statement has it too. */
  alsoIn?: string;
}

export interface Booked extends Paper {
  /** What else it may be, where the register's words leave that open. */
  orKind?: DocumentKind;
  /** Its date may be that of the entry, which comes after the invoice's. */
  isEntryDate?: boolean;
  /** Its first row, if the register has it. */
  row?: number;
  /** If it was bought on the marketplace. */
  orderId?: string;
  remark?: string;
}

/** One file of a month's GSTR-2B. */
export interface Gstr2bStatement {
  /** The buyer's. */
  gstin: string;
  month: string;
  documents: Reported[];
  /** How many documents each section has that is not matched. */
  others: Record<string, number>;
  /** A sentence for each document that cannot be read. */
  problems: string[];
}

export interface Register {
  documents: Booked[];
  problems: { row: number; reason: string }[];
  /** Titles, totals, and rows that no GSTR-2B would have. */
  skipped: { row: number; text: string; reason: string }[];
  notes: string[];
}

export function paperKey(paper: Pick<Paper, 'gstin' | 'kind' | 'number' | 'date'>): string {
  return `${paper.gstin}:${documentKey(paper)}`;
}

/** With cess. Zero where nothing tells it. */
export function taxOf({ tax, cess, taxable, total }: Figures): Paise {
  if (tax !== null) return tax + (cess ?? 0);
  return taxable !== null && total !== null ? total - taxable : 0;
}

export function dayName(date: string): string {
  return formatLongDate(parseIsoDate(date)!);
}

/** `Nov 2026`. */
export function monthName(month: string): string {
  return dayName(`${month}-01`).slice('1 '.length);
}
