import type {
  Candidate,
  RemittanceQuery,
  RunQuery,
  RunView,
} from '../../../domain/api/payment-runs.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { dueDaysOf } from '../../../domain/invoices/due.ts';
import { invoicesOf } from '../../../domain/invoices/invoices.ts';
import { changeTo, claimsOn, isPaidToSeller } from '../../../domain/payment-runs/claims.ts';
import {
  heldLines,
  type Remittance,
  type Run,
  type RunState,
} from '../../../domain/payment-runs/run.ts';
import { sellerName } from '../../../domain/product.ts';
import type { Paged } from '../../../domain/tables.ts';
import { PAYMENT_RUNS, REMITTANCES } from '../../../marketplace/history.ts';
import { readRemittance, readRun } from '../../../marketplace/run-record.ts';
import type { History } from '../../platform/history/history.ts';
import { settingsOf } from '../app/app.ts';
import type { DeskContext } from '../feature.ts';
import { storedOrder } from '../orders/read-orders.ts';
import { hasWords, pageOf } from '../paging.ts';
import type { RunTables } from './tables.ts';

type Desk = Pick<DeskContext, 'sync' | 'history'>;

const SORTS = { at: 'at', amount: 'amount' };

export function findRun({ history }: Desk, id: string): Run | null {
  return readRun(id, history.get(PAYMENT_RUNS, id));
}

/** Oldest first. */
export function runsIn(desk: Desk, ...states: RunState[]): Run[] {
  const store = desk.history.tables<RunTables>();
  const found = store.query.selectFrom('payment_runs').select('id').where('state', 'in', states);
  return store.all(found.orderBy('at')).map(({ id }) => findRun(desk, id)!);
}

export function listRuns(desk: Desk, query: RunQuery): Paged<Run> {
  const store = desk.history.tables<RunTables>();
  let found = store.query.selectFrom('payment_runs').select('id');
  if (query.state) found = found.where('state', '=', query.state);
  const page = pageOf(store, found.where(hasWords('text', query.text)), query, SORTS);
  return { ...page, rows: page.rows.map(({ id }) => findRun(desk, id)!) };
}

export function viewOf(desk: Desk, run: Run): RunView {
  const others = runsIn(desk, 'waiting', 'approved').filter(({ id }) => id !== run.id);
  const held = others.flatMap(heldLines);
  const changes = heldLines(run).flatMap((line) => {
    const order = storedOrder(desk, line.orderId);
    return (order && changeTo(line, order, held, run)) ?? [];
  });
  return { ...run, changes };
}

export function candidates(desk: Desk & Pick<DeskContext, 'notes'>): Candidate[] {
  const store = desk.history.tables<RunTables>();
  const held = runsIn(desk, 'waiting', 'approved').flatMap(heldLines);
  const periods = settingsOf(desk);
  const all = store
    .all(store.query.selectFrom('claimable_orders').select('id'))
    .flatMap(({ id }) => {
      const order = storedOrder(desk, id);
      if (!order) return [];
      const invoices = invoicesOf(order);
      return claimsOn(order, held).map((claim): Candidate => {
        const invoice = invoices.find(({ key }) => key === claim.invoice);
        return {
          ...claim,
          sellerName: sellerName(order.seller),
          udyam: order.udyam ?? null,
          isToSeller: isPaidToSeller(order),
          dueAt: invoice ? parseIsoDate(dueDaysOf(order, invoice, periods).due) : null,
        };
      });
    });
  const turn = ({ dueAt }: Candidate): number => dueAt ?? Number.MAX_SAFE_INTEGER;
  return all.sort((a, b) => turn(a) - turn(b) || a.name.localeCompare(b.name));
}

export function listRemittances(
  history: History,
  query: Omit<RemittanceQuery, 'as'>,
): Paged<Remittance> {
  const store = history.tables<RunTables>();
  let found = store.query.selectFrom('remittances').select('id');
  if (query.state) found = found.where('state', '=', query.state);
  const page = pageOf(store, found.where(hasWords('text', query.text)), query, SORTS);
  const rows = page.rows.map(({ id }) => readRemittance(id, history.get(REMITTANCES, id))!);
  return { ...page, rows };
}
