import type { auditCalls, AuditQuery } from '../../../domain/api/audit.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { AUDIT_SUBJECTS, type AuditEntry, type AuditLog } from '../../../domain/audit.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { auditRecord } from '../../../marketplace/audit-record.ts';
import { AUDIT, versionOf } from '../../../marketplace/history.ts';
import type { History } from '../../platform/history/history.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { requireOperator, requireSeller } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';
import { byLabel, byText } from '../sort-terms.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'sellerHistory' | 'operationsHistory'>;

interface AuditTables {
  audit: { id: string; version: number; at: number; by: string; subject: string; text: string };
}

const AUDIT_TABLES: Projection = {
  node: AUDIT,
  topics: ['audit'],
  schema: `
    CREATE TABLE audit (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, version INTEGER NOT NULL, at INTEGER NOT NULL,
      by TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX newest_audit ON audit (at, version);
    CREATE INDEX audit_by_person ON audit (by, at);
  `,
  rowsOf(id, value) {
    const entry = auditRecord.safeParse(value).data;
    if (!entry) return { audit: [] };
    const { at, by, subject, name, action, detail } = entry;
    const text = [by, AUDIT_SUBJECTS[subject], name, action, detail].join(' ').toLowerCase();
    return { audit: [{ id, version: versionOf(value), at, by, subject, text }] };
  },
};

const SORTS = { at: 'at', by: byText('by'), subject: byLabel('subject', AUDIT_SUBJECTS) };

/** Refuses those who may not read it. */
function historyOf(desk: Desk, log: AuditLog): History {
  if (log === 'operations') {
    requireOperator(desk);
    return desk.operationsHistory;
  }
  if (log === 'seller') {
    requireSeller(desk);
    return desk.sellerHistory;
  }
  if (!may(requireCompany(desk).role, 'readAudit'))
    throw new Refusal('forbidden', 'Only admins and finance read the audit log.');
  return desk.history;
}

function listEntries(desk: Desk, query: AuditQuery) {
  const history = historyOf(desk, query.log);
  const store = history.tables<AuditTables>();
  const all = store.query.selectFrom('audit');
  let found = all.select('id').where(hasWords('text', query.text)).where(withinDays('at', query));
  if (query.subject) found = found.where('subject', '=', query.subject);
  if (query.by) found = found.where('by', '=', query.by);
  const page = pageOf(store, found, query, SORTS, 'version');
  const rows = page.rows.map(({ id }): AuditEntry => ({
    id,
    ...auditRecord.parse(history.get(AUDIT, id)),
  }));
  const people = store.all(all.select('by').distinct().orderBy('by')).map(({ by }) => by);
  return { ...page, rows, people };
}

export const audit: Feature<Handlers<typeof auditCalls>> = {
  projections: [
    AUDIT_TABLES,
    { ...AUDIT_TABLES, party: 'seller' },
    { ...AUDIT_TABLES, party: 'operations' },
  ],
  open: (desk) => ({ 'audit.list': (query) => listEntries(desk, query) }),
};
