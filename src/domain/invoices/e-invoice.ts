// What an e-invoice (JSON, version 1.1) or the data of its QR code says, in paise.
import { isoDate, parseTypedDate } from '../dates.ts';
import { LIMITS } from '../limits.ts';
import { formatCount, formatRupees, parseRupees, sumOf, type Paise } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { ROUNDING, type DocumentKind, type DocumentLine } from './document.ts';

/** The portal's own limit is 1,000, and 5,000 on request. */
const MOST_ITEMS = 5000;
const KINDS: Record<string, DocumentKind> = { INV: 'invoice', CRN: 'credit', DBN: 'debit' };
const UNTAXED = ['CesAmt', 'CesNonAdvlAmt', 'StateCesAmt', 'StateCesNonAdvlAmt', 'OthChrg'];

/** `unsplit` holds its cess and other charges. */
export interface EInvoiceItem extends Omit<DocumentLine, 'line'> {
  /** Its bar code and serial number, where sellers put their SKU. */
  codes: string[];
  unit: string | null;
  /** A discount or a charge on the whole invoice. */
  isCharge: boolean;
}

export interface EInvoice {
  kind: DocumentKind;
  number: string;
  /** `yyyy-mm-dd`. */
  date: string;
  sellerGstin: string;
  sellerName: string | null;
  buyerGstin: string | null;
  irn: string | null;
  total: Paise;
  /** Null for a QR code. What they leave of `total` is round-off. */
  items: EInvoiceItem[] | null;
  /** The purchase orders that it names. */
  orderNumbers: string[];
  /** The invoices that a note names. */
  invoiceNumbers: string[];
}

/** Programs differ in the case of their keys. */
export function fieldAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((parent: unknown, name) => {
    if (typeof parent !== 'object' || parent === null) return undefined;
    const wanted = name.toLowerCase();
    return Object.entries(parent).find(([key]) => key.toLowerCase() === wanted)?.[1];
  }, value);
}

export function textAt(value: unknown, path: string): string | null {
  const found = fieldAt(value, path);
  return typeof found === 'string' || typeof found === 'number'
    ? String(found)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || null
    : null;
}

function listAt(value: unknown, path: string): unknown[] {
  const found = fieldAt(value, path) ?? [];
  return Array.isArray(found) ? found : [found];
}

const textsAt = (value: unknown, list: string, name: string): string[] =>
  listAt(value, list).flatMap((each) => textAt(each, name) ?? []);

/** Reads one object's fields, and names the one that is wrong. */
function fieldsOf(value: unknown, owner: string) {
  const wrong = (path: string, expected: string): Refusal => {
    const found = textAt(value, path)?.slice(0, 40);
    const words = found ? `has "${found}" as ${path}, which is not ${expected}` : `has no ${path}`;
    return new Refusal('invalid', `${owner} ${words}.`);
  };
  const read = <T>(path: string, expected: string, parse: (text: string) => T | null): T => {
    const text = textAt(value, path);
    const parsed = text === null ? null : parse(text);
    if (parsed === null) throw wrong(path, expected);
    return parsed;
  };
  const matching = (path: string, expected: string, form: RegExp): string =>
    read(path, expected, (text) => (form.test(text) ? text : null));
  const has = (path: string): boolean => textAt(value, path) !== null;
  const rupees = (path: string): Paise => read(path, 'an amount', parseAmount);
  return {
    read,
    matching,
    has,
    rupees,
    anyRupees: (path: string): Paise => (has(path) ? rupees(path) : 0),
    count: (path: string): number | null =>
      has(path) ? read(path, 'a number', parseNumber) : null,
  };
}

function parseAmount(text: string): Paise | null {
  // A sum in floating point can leave 1.4e-14 where nothing was meant.
  const plain = /^-?[\d.]+e[-+]?\d+$/i.test(text) ? Number(text).toFixed(6) : text;
  const size = parseRupees(plain.replace(/^[-+]/, ''));
  return size && plain.startsWith('-') ? -size : size;
}

function parseNumber(text: string): number | null {
  return /^\d[\d,]*(\.\d+)? ?%?$/.test(text)
    ? Number(parseFloat(text.replaceAll(',', '')).toFixed(3))
    : null;
}

function headOf(
  value: unknown,
  owner: string,
  paths: Record<'kind' | 'number' | 'date' | 'seller' | 'buyer' | 'total', string>,
): Omit<EInvoice, 'items' | 'sellerName' | 'orderNumbers' | 'invoiceNumbers'> {
  const { read, matching, has, rupees } = fieldsOf(value, owner);
  const buyer = matching(paths.buyer, 'a GSTIN', /^([\dA-Z]{15}|URP)$/i).toUpperCase();
  return {
    kind: read(paths.kind, 'INV, CRN or DBN', (text) => KINDS[text.toUpperCase()] ?? null),
    number: matching(paths.number, 'up to 16 letters, digits, - and /', /^[\dA-Z/-]{1,16}$/i),
    date: isoDate(read(paths.date, 'a date as DD/MM/YYYY', parseTypedDate)),
    sellerGstin: matching(paths.seller, 'a GSTIN', /^[\dA-Z]{15}$/i).toUpperCase(),
    buyerGstin: buyer === 'URP' ? null : buyer,
    irn: has('Irn') ? matching('Irn', 'an IRN', /^[\dA-F]{64}$/i).toLowerCase() : null,
    total: rupees(paths.total),
  };
}

function itemOf(item: unknown, at: number): EInvoiceItem {
  const { rupees, anyRupees, count } = fieldsOf(item, `Item ${at + 1} of the e-invoice`);
  const figures = {
    taxable: rupees('AssAmt'),
    cgst: anyRupees('CgstAmt'),
    sgst: anyRupees('SgstAmt'),
    igst: anyRupees('IgstAmt'),
    unsplit: sumOf(UNTAXED, anyRupees),
  };
  const hsn = textAt(item, 'HsnCd');
  return {
    name: (textAt(item, 'PrdDesc') ?? `Item ${at + 1}`).slice(0, LIMITS.productName),
    // As a number, 0902 has lost its zero.
    hsn: hsn && /^(\d\d){1,3}\d$/.test(hsn) ? `0${hsn}` : hsn,
    codes: ['Barcde', 'PrdSlNo'].flatMap((name) => textAt(item, name) ?? []),
    gstRate: count('GstRt'),
    quantity: count('Qty') ?? 0,
    unit: textAt(item, 'Unit'),
    ...figures,
    total: sumOf(Object.values(figures), (each) => each),
    isCharge: false,
  };
}

export function chargeOf(name: string, total: Paise): EInvoiceItem {
  return {
    name,
    hsn: null,
    gstRate: null,
    quantity: 0,
    codes: [],
    unit: null,
    isCharge: true,
    taxable: 0,
    cgst: 0,
    sgst: 0,
    igst: 0,
    unsplit: total,
    total,
  };
}

function itemsOf(json: unknown, total: Paise): EInvoiceItem[] {
  const listed = listAt(json, 'ItemList');
  if (listed.length === 0) throw new Refusal('invalid', 'The e-invoice has no items in ItemList.');
  if (listed.length > MOST_ITEMS)
    throw new Refusal('invalid', `An e-invoice may have up to ${formatCount(MOST_ITEMS)} items.`);
  const { anyRupees } = fieldsOf(json, 'The e-invoice');
  const charges = [
    chargeOf('Other charges', anyRupees('ValDtls.OthChrg')),
    chargeOf('Discount on the invoice', -Math.abs(anyRupees('ValDtls.Discount'))),
  ];
  const items = [...listed.map(itemOf), ...charges.filter((charge) => charge.total !== 0)];
  const sum = sumOf(items, (item) => item.total) + anyRupees('ValDtls.RndOffAmt');
  // The portal lets the items' totals and the invoice's each be a rupee out.
  if (Math.abs(sum - total) <= 2 * ROUNDING) return items;
  throw new Refusal(
    'invalid',
    textAt(json, 'TranDtls.RegRev') === 'Y'
      ? 'The e-invoice is under reverse charge, and its total leaves the tax out. It cannot be booked here.'
      : `The e-invoice's items and charges come to ${formatRupees(sum)}, but its total is ${formatRupees(total)}.`,
  );
}

export function isEInvoice(json: unknown): boolean {
  return fieldAt(json, 'DocDtls') !== undefined || fieldAt(json, 'ItemList') !== undefined;
}

export function parseEInvoice(json: unknown): EInvoice {
  const head = headOf(json, 'The e-invoice', {
    kind: 'DocDtls.Typ',
    number: 'DocDtls.No',
    date: 'DocDtls.Dt',
    seller: 'SellerDtls.Gstin',
    buyer: 'BuyerDtls.Gstin',
    total: 'ValDtls.TotInvVal',
  });
  return {
    ...head,
    sellerName: textAt(json, 'SellerDtls.TrdNm') ?? textAt(json, 'SellerDtls.LglNm'),
    items: itemsOf(json, head.total),
    orderNumbers: textsAt(json, 'RefDtls.ContrDtls', 'PORefr'),
    invoiceNumbers: textsAt(json, 'RefDtls.PrecDocDtls', 'InvNo'),
  };
}

export function parseQrData(json: unknown): EInvoice {
  const head = headOf(json, 'The QR code', {
    kind: 'DocTyp',
    number: 'DocNo',
    date: 'DocDt',
    seller: 'SellerGstin',
    buyer: 'BuyerGstin',
    total: 'TotInvVal',
  });
  return { ...head, sellerName: null, items: null, orderNumbers: [], invoiceNumbers: [] };
}
