// A loaded month against the company's documents and its register.
import type { Gstr2bQuery, Gstr2bSummary, LoadedMonth } from '../../../domain/api/gstr2b.ts';
import { companyDocuments, type OrderPart } from '../../../domain/gstr2b/books.ts';
import { MATCH_STATUSES, type Outcome } from '../../../domain/gstr2b/outcome.ts';
import { monthName } from '../../../domain/gstr2b/papers.ts';
import { reconcile } from '../../../domain/gstr2b/reconcile.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { searchWords, sortKey, type Paged } from '../../../domain/tables.ts';
import { decisionsPath, readDecisions } from '../../../marketplace/gstr2b-record.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import type { InvoiceTables } from '../invoice-records/tables.ts';
import { pagingOf } from '../paging.ts';
import { LoadedFiles } from './loaded.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'events'>;
type MonthMatch = { documents: Outcome[] } & Pick<Gstr2bSummary, 'notes' | 'register'>;

export function orderParts({ history }: Pick<Desk, 'history'>): OrderPart[] {
  const store = history.tables<InvoiceTables>();
  return store.all(
    store.query
      .selectFrom('tax_documents')
      .select(['id', 'orderId', 'party', 'kind', 'number', 'date', 'sellerGstin', 'buyerGstin'])
      .select(['taxable', 'cgst', 'sgst', 'igst', 'unsplit', 'total'])
      .orderBy('at')
      .orderBy('id'),
  );
}

/** Keeps its last answer, as a table asks again at each key and each page. */
export function monthMatcher(desk: Desk): (asked: LoadedMonth) => MonthMatch {
  let last: { stamp: string; match: MonthMatch } | null = null;
  desk.events.subscribe((event) => {
    if (event.type !== 'changed') return;
    if (event.topics.some((topic) => ['session', 'orders'].includes(topic))) last = null;
  });

  return ({ gstin, month }) => {
    const { id } = requireCompany(desk, 'matchGstr2b');
    const files = new LoadedFiles(desk.sync.session.notes, id);
    const decisions = readDecisions(desk.sync.data.get(decisionsPath(id)));
    const { cursor, isWhole } = desk.history;
    const stamp = JSON.stringify([id, gstin, month, files.list, decisions, cursor, isWhole]);
    if (last?.stamp === stamp) return last.match;

    const statements = files.statementsUpTo({ gstin, month });
    if (!statements.some((each) => each.month === month))
      throw new Refusal('not-found', `The GSTR-2B of ${monthName(month)} is not loaded.`);
    const register = files.registerOf(gstin);
    const { documents, notes } = reconcile({
      statements,
      decisions,
      register: register?.documents ?? [],
      company: companyDocuments(orderParts(desk), gstin),
    });
    const isSettled = ({ status, reported }: Outcome): boolean =>
      status === 'matched' && reported!.month < month;
    const match = {
      documents: documents.filter((each) => !isSettled(each)),
      notes: [...(register?.notes ?? []), ...notes],
      register: register && {
        name: register.name,
        count: register.documents.length,
        problems: register.problems,
        skipped: register.skipped,
      },
    };
    last = { stamp, match };
    return match;
  };
}

const SORTS: Record<string, (outcome: Outcome) => string | number> = {
  atRisk: ({ atRisk }) => atRisk,
  supplier: ({ supplier }) => sortKey(supplier),
  number: ({ number }) => sortKey(number),
  date: ({ date }) => date,
  status: ({ status }) => MATCH_STATUSES[status],
  booksTax: ({ books }) => books?.tax ?? 0,
  reportedTax: ({ reported }) => reported?.tax ?? 0,
};

export function pageOfOutcomes(all: readonly Outcome[], query: Gstr2bQuery): Paged<Outcome> {
  const words = searchWords(query.text);
  const hasWords = ({ supplier, gstin, number, reported }: Outcome): boolean => {
    const text = `${supplier} ${gstin} ${number} ${reported?.number ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const valueOf = SORTS[Object.hasOwn(SORTS, query.sort) ? query.sort : 'atRisk']!;
  const direction = query.descending ? -1 : 1;
  const found = all
    .filter(({ status }) => status === (query.status ?? status))
    .filter(({ gstin }) => gstin === (query.supplier ?? gstin))
    .filter(hasWords)
    .map((outcome) => ({ outcome, value: valueOf(outcome) }))
    .sort((a, b) => (a.value === b.value ? 0 : a.value < b.value ? -direction : direction));
  const { offset, size, ...paging } = pagingOf(found.length, query.page, query.pageSize);
  const rows = found.slice(offset, offset + size).map(({ outcome }) => outcome);
  return { ...paging, total: found.length, rows };
}
