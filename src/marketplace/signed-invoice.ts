// The invoice portals' signed tokens, which the desk and the office each check for themselves.
import { createHash, createPublicKey, verify, type KeyObject } from 'node:crypto';
import { financialYearOf, parseIsoDate } from '../domain/dates.ts';
import { sumTax } from '../domain/gst.ts';
import { documentKey, documentTotals, type TaxDocument } from '../domain/invoices/document.ts';
import {
  fieldAt,
  isEInvoice,
  parseEInvoice,
  parseQrData,
  type EInvoice,
} from '../domain/invoices/e-invoice.ts';
import { sumOf } from '../domain/money.ts';
import { Refusal } from '../domain/refusal.ts';

type Head = Pick<TaxDocument, 'kind' | 'number' | 'date' | 'sellerGstin' | 'buyerGstin' | 'irn'>;
type Signature = NonNullable<TaxDocument['signature']>;

const TYPES = { invoice: 'INV', credit: 'CRN', debit: 'DBN' } as const;
const PEM = /-----BEGIN (CERTIFICATE|PUBLIC KEY)-----([^-]*)-----END \1-----/g;

export function isToken(text: string): boolean {
  return /^eyJ[\w=-]+\.[\w=-]+\.[\w=-]*$/.test(text);
}

function keyOf(label: string, body: string): KeyObject | null {
  const lines = body.replace(/\s/g, '').replace(/.{1,64}/g, '$&\n');
  try {
    const key = createPublicKey(`-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`);
    return key.asymmetricKeyType === 'rsa' ? key : null;
  } catch {
    return null;
  }
}

/** One for each certificate or public key in the text: null where it holds no RSA key. */
export function portalKeys(certificates: string | null): (KeyObject | null)[] {
  return [...(certificates ?? '').matchAll(PEM)].map(([, label, body]) => keyOf(label!, body!));
}

function claimOf(token: string): unknown {
  try {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    const data = fieldAt(JSON.parse(payload), 'data');
    if (data) return typeof data === 'string' ? JSON.parse(data) : data;
  } catch {
    // Refused below, like a token without data.
  }
  throw new Refusal('invalid', 'The signed code is cut short, or is not that of an e-invoice.');
}

/** What a `SignedInvoice` or a `SignedQRCode` says, whoever signed it. */
export function readToken(token: string): EInvoice {
  const claim = claimOf(token);
  return isEInvoice(claim) ? parseEInvoice(claim) : parseQrData(claim);
}

/**
 * Always as RS256, whatever the token's header asks for. A certificate's dates are not looked at,
 * since an invoice outlives the certificate that signed it.
 */
export function checkSignature(token: string, certificates: string | null): Signature {
  const keys = portalKeys(certificates).filter((key) => key !== null);
  if (keys.length === 0) return 'unchecked';
  const end = token.lastIndexOf('.');
  const signed = Buffer.from(token.slice(0, end));
  const signature = Buffer.from(token.slice(end + 1), 'base64url');
  if (isToken(token) && keys.some((key) => verify('sha256', signed, key, signature)))
    return 'checked';
  throw new Refusal(
    'invalid',
    "The signature fails against the marketplace's certificates. The e-invoice was changed after it was signed, or the marketplace lacks its portal's certificate.",
  );
}

/** An IRN is the hash of the seller's GSTIN, the financial year, the kind and the number. */
export function checkIrn({ irn, sellerGstin, date, kind, number }: Head): void {
  if (irn === null) return;
  const year = financialYearOf(parseIsoDate(date) ?? 0);
  const start = `${sellerGstin}${year}-${String(year + 1).slice(2)}${TYPES[kind]}`;
  // Some portals hash the number as it was written, and some in capitals.
  const hashes = [number, number?.toUpperCase()].map((written) =>
    createHash('sha256').update(`${start}${written}`).digest('hex'),
  );
  if (!hashes.includes(irn.toLowerCase()))
    throw new Refusal('invalid', `The IRN is not that of ${number} from ${sellerGstin}.`);
}

/** The first thing in which a document differs from what was signed. */
export function differenceFrom(
  signed: EInvoice,
  stated: Head & Pick<EInvoice, 'total'>,
): string | undefined {
  const agrees = {
    'kind or number': documentKey(signed) === documentKey({ ...stated, date: signed.date }),
    date: signed.date === stated.date,
    "seller's GSTIN": signed.sellerGstin === stated.sellerGstin,
    "buyer's GSTIN": signed.buyerGstin === stated.buyerGstin,
    IRN: !signed.irn || !stated.irn || signed.irn === stated.irn.toLowerCase(),
    total: signed.total === stated.total,
  };
  return Object.entries(agrees).find(([, same]) => !same)?.[0];
}

/**
 * What to record of a booking's signature. It refuses an IRN that is another document's, and a token
 * that fails against the certificates or says something else than the booking.
 */
export function signatureOf(
  booking: Head & {
    token: string | null;
    parts: readonly Pick<TaxDocument, 'lines' | 'roundOff'>[];
  },
  certificates: string | null,
): Signature | null {
  checkIrn(booking);
  if (booking.token === null) return null;
  const signature = checkSignature(booking.token, certificates);
  const signed = readToken(booking.token);
  const totals = booking.parts.map(documentTotals);
  const taxes = signed.items && sumTax(signed.items);
  const difference =
    differenceFrom(signed, { ...booking, total: sumOf(totals, ({ total }) => total) }) ??
    (['cgst', 'sgst', 'igst'] as const)
      .find((tax) => taxes && taxes[tax] !== sumOf(totals, (each) => each[tax]))
      ?.toUpperCase();
  if (difference)
    throw new Refusal('invalid', `The signed e-invoice has another ${difference} than this.`);
  return signature;
}
