import type { ApprovalCard, RequestQuery } from '../../../domain/api/approvals.ts';
import type { ApprovalRequest } from '../../../domain/approval.ts';
import type { Company } from '../../../domain/company.ts';
import { may } from '../../../domain/roles.ts';
import type { Paged } from '../../../domain/tables.ts';
import { APPROVALS } from '../../../marketplace/history.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import type { ApprovalTables } from '../orders/approval-tables.ts';
import type { OrderTables } from '../orders/order-tables.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';
import { byText } from '../sort-terms.ts';
import { cardOf } from './read-cards.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'link'>;

const newestFirst = (a: { requestedAt: number }, b: { requestedAt: number }): number =>
  b.requestedAt - a.requestedAt;

/** The requests that the outbox makes or changes, which the table does not know as they are shown. */
function changedHere({ sync }: Pick<Desk, 'sync'>, companyId: string): string[] {
  return sync.data.keys(companyPath(companyId, APPROVALS));
}

function cardsOf(desk: Desk, company: Company, ids: Iterable<string>): ApprovalCard[] {
  const members = membersOf(desk.sync.data, company.id);
  return [...ids]
    .flatMap((id) => approvalIn(desk.sync.data, company.id, id) ?? [])
    .map((request) => cardOf(desk, company, members, request))
    .filter(({ mine }) => mine || company.role !== 'buyer');
}

/** Those on which the signed-in member is the one to act. */
export function waitingApprovals(desk: Desk): ApprovalCard[] {
  const company = companyOf(desk);
  if (!company || !may(company.role, 'order')) return [];
  const store = desk.history.tables<ApprovalTables & OrderTables>();
  const open = store.query.selectFrom('approvals').select('id').where('closed', '=', 0);
  const backWithMe = open
    .where('outcome', 'in', ['approved', 'sent-back'])
    .where('uid', '=', desk.sync.session.require())
    .where('id', 'not in', store.query.selectFrom('orders').select('checkout_id'));
  const undecided = open
    .where('outcome', 'is', null)
    .$if(!may(company.role, 'approve'), (all) =>
      all.where('uid', '=', desk.sync.session.require()),
    );
  const stored = store.all(undecided.unionAll(backWithMe));
  const ids = new Set([...stored.map(({ id }) => id), ...changedHere(desk, company.id)]);
  return cardsOf(desk, company, ids)
    .filter(({ myTurn }) => myTurn)
    .sort(newestFirst);
}

/** A buyer gets their own. Those that are still on this computer lead the first page. */
export function listApprovals(desk: Desk, query: RequestQuery): Paged<ApprovalCard> {
  const company = companyOf(desk);
  if (!company) return { rows: [], total: 0, page: 1, pageCount: 1 };
  const store = desk.history.tables<ApprovalTables>();
  const matching = store.query
    .selectFrom('approval_texts')
    .select('record')
    .where(hasWords('text', query.text));
  const found = store.query
    .selectFrom('approvals')
    .select('id')
    .where(withinDays('requested_at', query))
    .$if(query.text !== '', (all) => all.where('record', 'in', matching))
    .$if(company.role === 'buyer', (all) => all.where('uid', '=', desk.sync.session.require()));
  const page = pageOf(store, found, query, {
    at: 'requested_at',
    buyer: byText('buyer'),
    costCentre: byText('cost_centre'),
  });
  const isNarrowed = Boolean(query.text || query.from || query.to);
  const unsent = changedHere(desk, company.id).filter(
    (id) => !isNarrowed && !desk.sync.confirmed.has(companyPath(company.id, APPROVALS, id)),
  );
  const ids = [...(page.page === 1 ? unsent : []), ...page.rows.map(({ id }) => id)];
  return { ...page, total: page.total + unsent.length, rows: cardsOf(desk, company, ids) };
}

export function ownLastRequest(
  desk: Pick<Desk, 'sync' | 'history'>,
  companyId: string,
): ApprovalRequest | undefined {
  const uid = desk.sync.session.require();
  const store = desk.history.tables<ApprovalTables>();
  const own = store.query.selectFrom('approvals').select('id').where('uid', '=', uid);
  const stored = store.all(own.orderBy('requested_at', 'desc').limit(1));
  return [...stored.map(({ id }) => id), ...changedHere(desk, companyId)]
    .flatMap((id) => approvalIn(desk.sync.data, companyId, id) ?? [])
    .filter(({ terms }) => terms.placedBy.uid === uid)
    .sort(newestFirst)[0];
}
