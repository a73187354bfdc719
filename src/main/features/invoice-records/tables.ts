// The same tables in the company's history and in the seller's. Whatever is still open has a
// partial index and the totals are running ones, so only a list of everything grows with the years.
import type { AccountEntry } from '../../../domain/api/payables.ts';
import type { Paise } from '../../../domain/money.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readOrderOnce } from '../../../marketplace/stored-orders.ts';
import { OF_RECORD, type Projection, type Rows } from '../../platform/history/tables.ts';
import { orderProjection } from '../orders/order-tables.ts';
import { accountRows, sellerOf, type Counterparty, type DocumentRow } from './rows.ts';

export interface InvoiceTables {
  tax_documents: DocumentRow & { record: number };
  ledger_rows: AccountEntry & Counterparty & { record: number };
  /** For each order that has one. */
  advances: { record: number; partyId: string; amount: Paise };
  /** The sum of each party's ledger rows. */
  accounts: Counterparty & { balance: Paise; entries: number };
}

const SCHEMA = `
  -- An invoice's state is the ledger's, so a paid one awaits no receipt. A note has none.
  CREATE TABLE tax_documents (
    ${OF_RECORD}, id TEXT NOT NULL, orderId TEXT NOT NULL, poNumber TEXT NOT NULL,
    partyId TEXT NOT NULL, party TEXT NOT NULL, key TEXT NOT NULL, invoice TEXT NOT NULL,
    kind TEXT NOT NULL, number TEXT, date TEXT NOT NULL, at INTEGER NOT NULL, sellerGstin TEXT,
    buyerGstin TEXT, source TEXT NOT NULL, signature TEXT, irn TEXT, taxable INTEGER NOT NULL,
    cgst INTEGER NOT NULL, sgst INTEGER NOT NULL, igst INTEGER NOT NULL, unsplit INTEGER NOT NULL,
    roundOff INTEGER NOT NULL, total INTEGER NOT NULL, state TEXT, disputed INTEGER NOT NULL,
    outstanding INTEGER NOT NULL, payable INTEGER NOT NULL, agreed TEXT, accepted TEXT,
    udyam TEXT, creditBy TEXT, words TEXT NOT NULL
  );
  CREATE INDEX documents_of_orders ON tax_documents (record);
  CREATE INDEX newest_documents ON tax_documents (at, id);
  CREATE INDEX documents_by_state ON tax_documents (state, at, id);
  CREATE INDEX documents_by_party ON tax_documents (partyId, at);
  CREATE INDEX unpaid_documents ON tax_documents (at, id) WHERE outstanding > 0;

  CREATE TABLE ledger_rows (
    ${OF_RECORD}, id TEXT NOT NULL, orderId TEXT NOT NULL, poNumber TEXT NOT NULL,
    partyId TEXT NOT NULL, party TEXT NOT NULL, kind TEXT NOT NULL, at INTEGER NOT NULL,
    reference TEXT, invoice TEXT, amount INTEGER NOT NULL
  );
  CREATE INDEX ledger_rows_of_orders ON ledger_rows (record);
  CREATE INDEX ledger_rows_by_party ON ledger_rows (partyId, at, amount);
  CREATE TABLE advances (${OF_RECORD} PRIMARY KEY, partyId TEXT NOT NULL, amount INTEGER NOT NULL);
  CREATE TABLE accounts (
    partyId TEXT PRIMARY KEY, party TEXT NOT NULL, balance INTEGER NOT NULL,
    entries INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TRIGGER ledger_row_added AFTER INSERT ON ledger_rows BEGIN
    INSERT INTO accounts VALUES (new.partyId, new.party, new.amount, 1) ON CONFLICT
      DO UPDATE SET party = new.party, balance = balance + new.amount, entries = entries + 1;
  END;
  CREATE TRIGGER ledger_row_removed AFTER DELETE ON ledger_rows BEGIN
    UPDATE accounts SET balance = balance - old.amount, entries = entries - 1
      WHERE partyId = old.partyId;
    DELETE FROM accounts WHERE partyId = old.partyId AND entries = 0;
  END;`;

export const INVOICE_TABLES: readonly Projection[] = [
  orderProjection(SCHEMA, (order) => accountRows(order, sellerOf(order))),
  {
    party: 'seller',
    node: ORDERS,
    topics: ['selling'],
    schema: SCHEMA,
    rowsOf(key: string, value: unknown): Rows {
      const order = readOrderOnce(key, value)?.order;
      if (!order) return {};
      const { companyId } = value as { companyId: string };
      return accountRows(order, { partyId: companyId, party: order.billTo.name });
    },
  },
];
