// The company's copies that wait for a seller, or that one has rejected.
import { DAY } from '../../../domain/dates.ts';
import { uncountedCopies, type UncountedCopy } from '../../../domain/invoices/copies.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import type { DeskContext } from '../feature.ts';
import { orderProjection } from '../orders/order-tables.ts';

const REJECTION_SHOWN_FOR = 30 * DAY;

export const COPY_TABLES = orderProjection(
  `
  CREATE TABLE uncounted_copies (
    ${OF_RECORD}, id TEXT NOT NULL, orderId TEXT NOT NULL, poNumber TEXT NOT NULL,
    name TEXT NOT NULL, rejection TEXT, at INTEGER NOT NULL
  );
  CREATE INDEX uncounted_copies_of_orders ON uncounted_copies (record);
  `,
  (order) => ({ uncounted_copies: uncountedCopies(order) }),
);

/** Newest first. */
export function listCopies(desk: DeskContext): UncountedCopy[] {
  desk.sync.session.require();
  const store = desk.history.tables<{ uncounted_copies: UncountedCopy }>();
  const since = desk.link.now() - REJECTION_SHOWN_FOR;
  return store.all(
    store.query
      .selectFrom('uncounted_copies')
      .select(['id', 'orderId', 'poNumber', 'name', 'rejection', 'at'])
      .where((row) => row.or([row('rejection', 'is', null), row('at', '>=', since)]))
      .orderBy('at', 'desc'),
  );
}
