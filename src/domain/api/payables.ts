import type { TaxSplit } from '../gst.ts';
import type { TaxDocument } from '../invoices/document.ts';
import type { LedgerRow } from '../invoices/ledger.ts';
import type { MatchState } from '../invoices/match.ts';
import type { Paise } from '../money.ts';
import type { OrderCredit } from '../order.ts';

type Stated = Pick<
  TaxDocument,
  | 'kind'
  | 'number'
  | 'date'
  | 'sellerGstin'
  | 'buyerGstin'
  | 'source'
  | 'signature'
  | 'irn'
  | 'roundOff'
>;

/** An invoice or a note, as far as it concerns one order. A credit note's figures are positive. */
export interface InvoiceRow extends Stated, TaxSplit {
  id: string;
  orderId: string;
  poNumber: string;
  /** The seller to a company, and the company to a seller. */
  partyId: string;
  party: string;
  /** Its own `documentKey`, and its invoice's. */
  key: string;
  invoice: string;
  /** When it counts: see `countedAt`. */
  at: number;
  /** These are of an invoice together with its notes. A note has null or 0. */
  state: MatchState | null;
  disputed: Paise;
  outstanding: Paise;
  payable: Paise;
  /** As `DueDays`. */
  due: string | null;
  msmed: string | null;
  udyam: 'micro' | 'small' | null;
  creditBy: OrderCredit['by'] | null;
}

export interface AccountEntry extends LedgerRow {
  orderId: string;
  poNumber: string;
}
