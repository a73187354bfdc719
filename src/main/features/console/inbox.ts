import { sql } from 'kysely';
import type { InboxCount, InboxQuery } from '../../../domain/api/console.ts';
import type { Output } from '../../../domain/api/index.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { INBOX_KINDS, type InboxEntry, type InboxKind } from '../../../domain/inbox.ts';
import { CONSOLE_ROUTE } from '../../../domain/routes.ts';
import { INBOX } from '../../../marketplace/history.ts';
import { inboxRecord } from '../../../marketplace/inbox-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { isOperator } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf } from '../paging.ts';
import { byLabel } from '../sort-terms.ts';

type Desk = Pick<DeskContext, 'sync' | 'link' | 'operationsHistory'>;

interface InboxTables {
  inbox: {
    id: string;
    kind: InboxKind;
    at: number;
    due: number;
    amount: number | null;
    order_id: string | null;
    text: string;
  };
}

const PILE_TITLES: Record<InboxKind, string> = {
  seller: 'Sellers to verify',
  bank: 'Bank accounts to verify',
  products: 'Products to approve',
  payment: 'Payments to confirm',
  credit: 'Bank credits to match',
  refund: 'Refunds to pay',
  gateway: 'Gateway refunds and chargebacks',
  request: 'Requests about orders',
  escalation: 'Escalations',
  ticket: 'Tickets',
  enquiry: 'Enquiries',
};
const KINDS = Object.keys(INBOX_KINDS) as InboxKind[];

export const INBOX_TABLES: Projection = {
  party: 'operations',
  node: INBOX,
  topics: ['console'],
  schema: `
    CREATE TABLE inbox (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, kind TEXT NOT NULL, at INTEGER NOT NULL,
      due INTEGER NOT NULL, amount INTEGER, order_id TEXT, text TEXT NOT NULL
    );
    CREATE INDEX oldest_in_inbox ON inbox (at);
    CREATE INDEX inbox_by_due ON inbox (due);
    CREATE INDEX oldest_of_kind ON inbox (kind, at);
    CREATE INDEX due_of_kind ON inbox (kind, due);
    CREATE INDEX inbox_by_order ON inbox (order_id);
  `,
  rowsOf(id, value) {
    const entry = inboxRecord.safeParse(value).data;
    if (!entry) return { inbox: [] };
    const { kind, at, due, amount, order, subject, title, detail } = entry;
    const text = [INBOX_KINDS[kind], subject, title, detail].join(' ').toLowerCase();
    return { inbox: [{ id, kind, at, due, amount, order_id: order?.id ?? null, text }] };
  },
};

function entryAt({ operationsHistory }: Desk, id: string): InboxEntry {
  return { id, ...inboxRecord.parse(operationsHistory.get(INBOX, id)) };
}

function countsOf({ operationsHistory, link }: Desk): InboxCount[] {
  const store = operationsHistory.tables<InboxTables>();
  const overdue = sql<number>`sum(due < ${link.now()})`.as('overdue');
  const counted = store.query
    .selectFrom('inbox')
    .select(['kind', sql<number>`count(*)`.as('count'), overdue]);
  return store
    .all(counted.groupBy('kind'))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

export function listInbox(desk: Desk, query: InboxQuery): Output<'console.inbox'> {
  const [store, now] = [desk.operationsHistory.tables<InboxTables>(), desk.link.now()];
  let found = store.query.selectFrom('inbox').select('id').where(hasWords('text', query.text));
  if (query.kind) found = found.where('kind', '=', query.kind);
  if (query.overdue) found = found.where('due', '<', now);
  const page = pageOf(store, found, query, {
    at: 'at',
    due: 'due',
    kind: byLabel('kind', INBOX_KINDS),
    amount: 'amount',
  });
  const rows = page.rows
    .map(({ id }) => entryAt(desk, id))
    .map((entry) => ({ ...entry, isOverdue: entry.due < now }));
  return { ...page, rows, counts: countsOf(desk) };
}

export function entriesOfOrder(desk: Desk, orderId: string): InboxEntry[] {
  const store = desk.operationsHistory.tables<InboxTables>();
  const found = store.query.selectFrom('inbox').select('id').where('order_id', '=', orderId);
  return store.all(found.orderBy('at')).map(({ id }) => entryAt(desk, id));
}

export function inboxPiles(desk: Desk): Pile[] {
  if (!isOperator(desk)) return [];
  const store = desk.operationsHistory.tables<InboxTables>();
  return countsOf(desk).map(({ kind, count }, rank) => {
    const ofKind = store.query.selectFrom('inbox').select('id').where('kind', '=', kind);
    const items = store.all(ofKind.orderBy('at').limit(PILE_TOP)).map(({ id }) => {
      const { title, detail, amount, due, path } = entryAt(desk, id);
      return { id, title, detail, amount, path, late: due < desk.link.now() };
    });
    const path = `${CONSOLE_ROUTE}?kind=${kind}`;
    return { id: `inbox-${kind}`, title: PILE_TITLES[kind], rank, count, path, items };
  });
}
