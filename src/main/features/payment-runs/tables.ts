import { decimalRupees } from '../../../domain/money.ts';
import { claimsOn } from '../../../domain/payment-runs/claims.ts';
import { cashOf, linesOfRun, runState } from '../../../domain/payment-runs/run.ts';
import { PAYMENT_RUNS, REMITTANCES } from '../../../marketplace/history.ts';
import { readRemittance, readRun } from '../../../marketplace/run-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { orderProjection } from '../orders/order-tables.ts';

interface Listed {
  id: string;
  at: number;
  state: string;
  amount: number;
  text: string;
}

export interface RunTables {
  payment_runs: Listed;
  remittances: Listed;
  /** The orders of which a run could take something. */
  claimable_orders: { id: string };
}

const listing = (table: string): string => `
  CREATE TABLE ${table} (
    ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, at INTEGER NOT NULL, state TEXT NOT NULL,
    amount INTEGER NOT NULL, text TEXT NOT NULL
  );
  CREATE INDEX ${table}_by_state ON ${table} (state, at);
`;
const searchable = (...words: (string | null)[]): string => words.join(' ').toLowerCase();

const RUNS: Projection = {
  node: PAYMENT_RUNS,
  topics: ['runs'],
  schema: listing('payment_runs'),
  rowsOf(id, value) {
    const run = readRun(id, value);
    if (!run) return { payment_runs: [] };
    const lines = linesOfRun(run);
    const text = searchable(
      ...[run.number, run.madeBy.name],
      ...run.transfers.flatMap(({ payee, reference }) => [payee.name, reference]),
      ...lines.flatMap(({ name, sellerName }) => [name, sellerName]),
    );
    return {
      payment_runs: [{ id, at: run.at, state: runState(run), amount: cashOf(lines), text }],
    };
  },
};

const RECEIVED: Projection = {
  node: REMITTANCES,
  topics: ['runs'],
  schema: listing('remittances'),
  rowsOf(id, value) {
    const remittance = readRemittance(id, value);
    if (!remittance) return { remittances: [] };
    const { at, state, amount, companyName, reference, narration, lines } = remittance;
    const names = lines.map(({ name }) => name);
    const text = searchable(companyName, reference, narration, decimalRupees(amount), ...names);
    return { remittances: [{ id, at, state, amount, text }] };
  },
};

export const RUN_TABLES: readonly Projection[] = [
  RUNS,
  { ...RECEIVED, party: 'seller' },
  { ...RECEIVED, party: 'operations' },
  orderProjection(
    `CREATE TABLE claimable_orders (${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL);`,
    (order) => ({ claimable_orders: claimsOn(order).length > 0 ? [{ id: order.id }] : [] }),
  ),
];
