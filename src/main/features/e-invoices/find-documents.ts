// The e-invoices in a file's JSON or QR codes, however a portal or a seller's program wrapped them.
import type { InvoiceFile, ReadInvoice } from '../../../domain/api/e-invoices.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { documentKey, documentName } from '../../../domain/invoices/document.ts';
import {
  fieldAt,
  isEInvoice,
  parseEInvoice,
  textAt,
  type EInvoice,
} from '../../../domain/invoices/e-invoice.ts';
import { formatCount } from '../../../domain/money.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import {
  checkIrn,
  checkSignature,
  differenceFrom,
  isToken,
  readToken,
} from '../../../marketplace/signed-invoice.ts';

const MOST_DOCUMENTS = 1000;
const DEEPEST = 12;
const SIGNED_FIELD = /^signed_?(invoice|qr_?code)$/i;

interface Source {
  /** A token, or a bare e-invoice. */
  value: unknown;
  isCancelled: boolean;
}

type Found = Omit<InvoiceFile, 'isPaper'>;
type Copy = Omit<Source, 'value'> & { invoice: EInvoice; token: string | null };

/** Portals give their answer as JSON text inside JSON. */
function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

function sourcesIn(value: unknown, depth = 0, wasCancelled = false): Source[] {
  if (depth > DEEPEST) return [];
  if (typeof value === 'string') return sourcesIn(parsed(value), depth + 1, wasCancelled);
  if (typeof value !== 'object' || value === null) return [];
  const isCancelled = wasCancelled || textAt(value, 'Status') === 'CNL';
  const inside = Object.entries(value).flatMap(([key, child]): Source[] =>
    SIGNED_FIELD.test(key) && typeof child === 'string' && child.trim()
      ? [{ value: child.trim(), isCancelled }]
      : sourcesIn(child, depth + 1, isCancelled),
  );
  return isEInvoice(value) ? [{ value, isCancelled }, ...inside] : inside;
}

function copyOf({ value, isCancelled }: Source): Copy {
  return typeof value === 'string'
    ? { invoice: readToken(value), token: value, isCancelled }
    : { invoice: parseEInvoice(value), token: null, isCancelled };
}

/** One document may be there bare, signed whole and as a QR code. All must agree. */
function documentOf(copies: readonly Copy[], certificates: string | null): ReadInvoice {
  const whole = copies.find(({ invoice, token }) => token && invoice.items);
  const signed = whole ?? copies.find(({ token }) => token);
  const { invoice } = whole ?? copies.find((each) => each.invoice.items) ?? copies[0]!;
  if (copies.some(({ isCancelled }) => isCancelled))
    throw new Refusal('invalid', 'It was cancelled at the portal.');
  const [signature = null] = copies.flatMap(({ token }) =>
    token ? checkSignature(token, certificates) : [],
  );
  for (const copy of copies) {
    checkIrn(copy.invoice);
    const difference = differenceFrom(copy.invoice, invoice);
    if (difference)
      throw new Refusal('invalid', `The file has it twice, with another ${difference}.`);
  }
  return {
    ...invoice,
    irn: signed?.invoice.irn ?? invoice.irn,
    signature,
    token: signed?.token ?? null,
    onlyTotalIsSigned: signed !== whole,
  };
}

function documentsFrom(sources: Source[], certificates: string | null): Found {
  const problems: string[] = [];
  function attempt<T>(name: string | null, read: () => T): T[] {
    try {
      return [read()];
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problems.push(name ? `${name}: ${error.message}` : error.message);
      return [];
    }
  }
  const copies = sources.flatMap((source) =>
    attempt(sources.length > 1 ? textAt(source.value, 'DocDtls.No') : null, () => copyOf(source)),
  );
  const groups = groupBy(copies, ({ invoice }) => `${invoice.sellerGstin} ${documentKey(invoice)}`);
  if (groups.size > MOST_DOCUMENTS)
    throw new Refusal(
      'invalid',
      `A file may hold up to ${formatCount(MOST_DOCUMENTS)} e-invoices.`,
    );
  const documents = [...groups.values()].flatMap((each) =>
    attempt(documentName(each[0]!.invoice), () => documentOf(each, certificates)),
  );
  if (documents.length === 0) throw new Refusal('invalid', problems[0]!);
  return { documents, problems: [...new Set(problems)] };
}

export function documentsInTokens(tokens: readonly string[], certificates: string | null): Found {
  return documentsFrom(
    tokens.map((value) => ({ value, isCancelled: false })),
    certificates,
  );
}

/** The text is JSON, or what a hand scanner read from a QR code. */
export function documentsInText(name: string, text: string, certificates: string | null): Found {
  const trimmed = text.trim();
  if (isToken(trimmed)) return documentsInTokens([trimmed], certificates);
  const json = parsed(trimmed);
  const sources = sourcesIn(json);
  if (sources.length > 0) return documentsFrom(sources, certificates);
  throw new Refusal('invalid', `${name} ${whyNone(trimmed, json)}.`);
}

function whyNone(text: string, json: unknown): string {
  if (text === '') return 'is empty';
  if (!/^[[{]/.test(text)) return 'is not e-invoice JSON, a PDF, a PNG or a JPEG';
  if (json === null) return 'is not valid JSON. It may be cut short, or have been edited';
  if (fieldAt(json, 'data.docdata')) return 'is a GSTR-2B statement, not an e-invoice';
  if (fieldAt(json, 'ErrorDetails')) return 'is an error from the portal, and holds no e-invoice';
  return 'holds no e-invoice: it has no DocDtls, SignedInvoice or SignedQRCode';
}
