import { sql } from 'kysely';
import type { Handlers } from '../../../domain/api/call.ts';
import type {
  SellerStatement,
  statementCalls,
  StatementQuery,
} from '../../../domain/api/seller-statement.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Plan } from '../../../domain/seller-statement/plans.ts';
import { STATEMENT_KINDS, type StatementKind } from '../../../domain/seller-statement/statement.ts';
import { STATEMENT } from '../../../marketplace/history.ts';
import {
  LEDGER,
  ledgerPath,
  PLANS,
  readLedger,
  readPlan,
  statementRecord,
} from '../../../marketplace/seller-statement-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';
import { byLabel } from '../sort-terms.ts';
import { askOffice, listPayees } from './payouts.ts';

interface Tables {
  statement: {
    id: string;
    n: number;
    at: number;
    kind: StatementKind;
    amount: number;
    text: string;
  };
}

const STATEMENT_TABLES: Projection = {
  party: 'seller',
  node: STATEMENT,
  topics: ['statement'],
  schema: `
    CREATE TABLE statement (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, n INTEGER NOT NULL, at INTEGER NOT NULL,
      kind TEXT NOT NULL, amount INTEGER NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX statement_in_turn ON statement (n);
    CREATE INDEX statement_by_kind ON statement (kind, at, amount);
  `,
  rowsOf(id, value) {
    const entry = statementRecord.safeParse(value).data;
    if (!entry) return { statement: [] };
    const { n, at, kind, amount, poNumber, detail } = entry;
    const text = [STATEMENT_KINDS[kind], poNumber, detail].join(' ').toLowerCase();
    return { statement: [{ id, n, at, kind, amount, text }] };
  },
};

const SORTS = { at: 'n', kind: byLabel('kind', STATEMENT_KINDS), amount: 'amount' };

function statementOf(
  desk: Pick<DeskContext, 'sync' | 'sellerHistory'>,
  query: StatementQuery,
): SellerStatement | null {
  const seller = requireSeller(desk);
  // Balances from a part of the rows would be wrong.
  if (!desk.sellerHistory.isWhole) return null;
  const store = desk.sellerHistory.tables<Tables>();
  const all = store.query.selectFrom('statement');
  const sum = sql<number>`coalesce(sum(amount), 0)`.as('amount');
  const start = query.from ? parseIsoDate(query.from)! : 0;
  const opening = store.first(all.select(sum).where('at', '<', start))!.amount;
  const period = all.where(withinDays('at', query));
  const sums = store.all(period.select(['kind', sum]).groupBy('kind'));
  const totals = {
    sale: 0,
    refund: 0,
    adjustment: 0,
    direct: 0,
    tds: 0,
    fee: 0,
    feeBack: 0,
    monthly: 0,
    payout: 0,
  };
  for (const { kind, amount } of sums) totals[kind] = amount;

  let found = period.select('id').where(hasWords('text', query.text));
  if (query.kind) found = found.where('kind', '=', query.kind);
  const page = pageOf(store, found, query, SORTS, 'n');
  return {
    ...page,
    rows: page.rows.map(({ id }) => ({
      id,
      ...statementRecord.parse(desk.sellerHistory.get(STATEMENT, id)),
    })),
    opening,
    totals,
    closing: opening + sumOf(sums, ({ amount }) => amount),
    ledger: readLedger(desk.sync.data.get(ledgerPath(seller.id))),
  };
}

async function ownPlan(desk: Pick<DeskContext, 'sync' | 'link'>): Promise<Plan> {
  const { id } = requireSeller(desk);
  const { rest } = await desk.link.reach();
  const { planId } = readLedger(await rest.get(ledgerPath(id)));
  return readPlan(planId, await rest.get(`${PLANS}/${planId}`));
}

export const statement: Feature<Handlers<typeof statementCalls>> = {
  watches: [{ owner: 'seller', node: LEDGER, topics: ['statement'] }],
  projections: [STATEMENT_TABLES],
  open: (desk) => ({
    'statement.list': (query) => statementOf(desk, query),
    'statement.plan': () => ownPlan(desk),
    'payouts.list': () => listPayees(desk),
    'payouts.record': (input) => askOffice(desk, { name: 'operator.payout', input }),
    'plans.save': (input) => askOffice(desk, { name: 'operator.savePlan', input }),
    'plans.assign': (input) => askOffice(desk, { name: 'operator.assignPlan', input }),
  }),
};
