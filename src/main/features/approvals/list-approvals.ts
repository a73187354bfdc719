import type { ApprovalCard, ApprovalList } from '../../../domain/api/approvals.ts';
import type { ApprovalRequest } from '../../../domain/approval.ts';
import type { Company } from '../../../domain/company.ts';
import { APPROVALS } from '../../../marketplace/history.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import type { ApprovalTables } from '../orders/approval-tables.ts';
import type { OrderTables } from '../orders/order-tables.ts';
import { mergedPage, pagingOf } from '../paging.ts';
import { cardOf } from './read-cards.ts';

const PAGE_SIZE = 25;

type Desk = Pick<DeskContext, 'sync' | 'history' | 'catalogue'>;

const newestFirst = (a: { requestedAt: number }, b: { requestedAt: number }): number =>
  b.requestedAt - a.requestedAt;

/** The requests that the outbox makes or changes, which the table does not know as they are shown. */
function changedHere({ sync }: Pick<Desk, 'sync'>, companyId: string): string[] {
  return sync.data.keys(companyPath(companyId, APPROVALS));
}

function cardsOf(desk: Desk, company: Company, ids: Iterable<string>): ApprovalCard[] {
  return [...ids]
    .flatMap((id) => approvalIn(desk.sync.data, company.id, id) ?? [])
    .map((request) => cardOf(desk, company, request))
    .filter(({ mine }) => mine || company.role !== 'buyer');
}

/** Those on which the signed-in member is the one to act. */
export function waitingApprovals(desk: Desk): ApprovalCard[] {
  const company = companyOf(desk);
  if (!company) return [];
  const store = desk.history.tables<ApprovalTables & OrderTables>();
  const open = store.query.selectFrom('approvals').select('id').where('closed', '=', 0);
  const backWithMe = open
    .where('outcome', 'in', ['approved', 'sent-back'])
    .where('uid', '=', desk.sync.session.require())
    .where('id', 'not in', store.query.selectFrom('orders').select('checkout_id'));
  const stored = store.all(open.where('outcome', 'is', null).unionAll(backWithMe));
  const ids = new Set([...stored.map(({ id }) => id), ...changedHere(desk, company.id)]);
  return cardsOf(desk, company, ids)
    .filter(({ myTurn }) => myTurn)
    .sort(newestFirst);
}

/** All the others. A buyer gets their own. */
export function otherApprovals(desk: Desk, asked: number): ApprovalList {
  const company = companyOf(desk);
  if (!company) return { cards: [], page: 1, pageCount: 1 };
  const changed = changedHere(desk, company.id);
  const store = desk.history.tables<ApprovalTables>();
  const stored = store.query
    .selectFrom('approvals')
    .where('id', 'not in', [...changed, ...waitingApprovals(desk).map(({ id }) => id)])
    .$if(company.role === 'buyer', (all) => all.where('uid', '=', desk.sync.session.require()));
  const loose = cardsOf(desk, company, changed).filter(({ myTurn }) => !myTurn);
  const count = store.count(stored);

  const paging = pagingOf(count + loose.length, asked, PAGE_SIZE);
  const newest = stored.select('id').orderBy('requested_at', 'desc').orderBy('id');
  const fetch = (offset: number, limit: number): ApprovalCard[] =>
    cardsOf(
      desk,
      company,
      store.all(newest.limit(limit).offset(offset)).map(({ id }) => id),
    );
  const cards = mergedPage(paging, loose, fetch, newestFirst);
  return { cards, page: paging.page, pageCount: paging.pageCount };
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
