// What an order adds to the lists of invoices and to the accounts, on either side.
import type { InvoiceRow, AccountEntry } from '../../../domain/api/payables.ts';
import { isoDate } from '../../../domain/dates.ts';
import { DOCUMENT_KINDS, documentKey, documentTotals } from '../../../domain/invoices/document.ts';
import { acceptedAt, agreedDay } from '../../../domain/invoices/due.ts';
import { countedAt } from '../../../domain/invoices/invoices.ts';
import { ledgerRows, openInvoices, type OpenInvoice } from '../../../domain/invoices/ledger.ts';
import { marketplaceSettingsSchema } from '../../../domain/marketplace.ts';
import type { Paise } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import { isDelivered } from '../../../domain/settlement.ts';

/** The other side of an order: its seller to the company, and the company to the seller. */
export interface Counterparty {
  partyId: string;
  party: string;
}

/** The due day follows from `agreed`, `accepted` and the marketplace's settings: see `documentsIn`. */
export interface DocumentRow extends Omit<InvoiceRow, 'due' | 'msmed'> {
  agreed: string | null;
  /** Only of a micro or small seller's goods. */
  accepted: string | null;
  words: string;
}

/** The Act's own, since stored rows cannot follow a setting. */
const DAYS_TO_OBJECT = marketplaceSettingsSchema.shape.msmedUnagreedDays.parse(undefined);

export function sellerOf({ seller }: Order): Counterparty {
  return { partyId: seller.id, party: sellerName(seller) };
}

/** Cash is due at the door, whatever the invoice's date. */
function awaitsCash({ payment }: Order, { shipments }: OpenInvoice): boolean {
  return payment?.method === 'cod' && !shipments.every(isDelivered);
}

function documentRows(
  order: Order,
  other: Counterparty,
  invoices: readonly OpenInvoice[],
): DocumentRow[] {
  const { id: orderId, poNumber } = order;
  return invoices.flatMap((invoice) =>
    [invoice.document, ...invoice.notes].map((document): DocumentRow => {
      const { kind, number, date, sellerGstin, buyerGstin, source, signature, irn } = document;
      const own = document === invoice.document ? invoice : null;
      const accepted = own && order.udyam ? acceptedAt(order, own, DAYS_TO_OBJECT) : null;
      const words = [DOCUMENT_KINDS[kind], number, poNumber, other.party, sellerGstin, buyerGstin];
      return {
        id: `${orderId}~${kind}~${document.id}`,
        orderId,
        poNumber,
        ...other,
        key: documentKey(document),
        invoice: invoice.key,
        kind,
        number,
        date,
        at: countedAt(order, document),
        sellerGstin,
        buyerGstin,
        source,
        signature,
        irn,
        ...documentTotals(document),
        roundOff: document.roundOff,
        state: own?.state ?? null,
        disputed: own?.disputed ?? 0,
        outstanding: own?.outstanding ?? 0,
        payable: own?.payable ?? 0,
        agreed: own && !awaitsCash(order, own) ? agreedDay(order, own) : null,
        accepted: accepted === null ? null : isoDate(accepted),
        udyam: order.udyam ?? null,
        creditBy: order.credit?.by ?? null,
        words: words.join(' ').toLowerCase(),
      };
    }),
  );
}

export function accountRows(
  order: Order,
  other: Counterparty,
): {
  tax_documents: DocumentRow[];
  ledger_rows: (AccountEntry & Counterparty)[];
  advances: { partyId: string; amount: Paise }[];
} {
  const { invoices, advance } = openInvoices(order);
  const { id: orderId, poNumber } = order;
  return {
    tax_documents: documentRows(order, other, invoices),
    ledger_rows: ledgerRows(order).map((row) => ({
      ...row,
      id: `${orderId}~${row.id}`,
      orderId,
      poNumber,
      ...other,
    })),
    advances: advance === 0 ? [] : [{ partyId: other.partyId, amount: advance }],
  };
}
