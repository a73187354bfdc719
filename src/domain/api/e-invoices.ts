import { z } from 'zod';
import { keyField, keyOf } from '../fields.ts';
import { DOCUMENT_KINDS } from '../invoices/document.ts';
import type { EInvoice } from '../invoices/e-invoice.ts';
import type { Target } from '../invoices/targets.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call } from './call.ts';

export interface ReadInvoice extends EInvoice {
  /** The portal's, to be booked with it. */
  token: string | null;
  signature: 'checked' | 'unchecked' | null;
  /** The token is a QR code's, which signs the total and not the items. */
  onlyTotalIsSigned: boolean;
}

export interface InvoiceFile {
  /** At least one. */
  documents: ReadInvoice[];
  /** Why others in the file cannot be booked. */
  problems: string[];
  /** It is a PDF or a picture, and so worth keeping with its documents. */
  isPaper: boolean;
}

const side = z.enum(['seller', 'buyer']);
export type Side = z.infer<typeof side>;

const soughtSchema = z.object({
  kind: keyOf(DOCUMENT_KINDS),
  number: z.string(),
  date: z.iso.date(),
  total: z.int(),
  sellerGstin: z.string(),
  buyerGstin: z.string().nullable(),
  orderNumbers: z.array(z.string()),
  invoiceNumbers: z.array(z.string()),
});

export const eInvoiceCalls = {
  /** It books nothing. */
  'invoices.read': call(fileSchema).returns<InvoiceFile>(),
  /** `orderId` is the order from whose page it was loaded. */
  'invoices.targets': call(
    z.object({ as: side, sought: soughtSchema, orderId: keyField.optional() }),
    'orders',
    'selling',
  ).returns<Target[]>(),
  /** The file that was booked with the document, or else a PDF made from its record. */
  'invoices.pdf': call(
    z.object({ orderId: keyField, kind: keyOf(DOCUMENT_KINDS), id: z.string() }),
  ).returns<BridgeFile>(),
};
