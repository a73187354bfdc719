import type { Outcome } from '../../../domain/approval.ts';
import { readApproval } from '../../../marketplace/approval-record.ts';
import { APPROVALS } from '../../../marketplace/history.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';

export interface ApprovalTables {
  approvals: {
    record: number;
    /** Also that of its checkout. */
    id: string;
    uid: string;
    requested_at: number;
    outcome: Outcome | null;
    closed: 0 | 1;
  };
}

export const APPROVAL_TABLES: Projection = {
  node: APPROVALS,
  topics: ['approvals', 'orders'],
  schema: `
    CREATE TABLE approvals (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL UNIQUE, uid TEXT NOT NULL,
      requested_at INTEGER NOT NULL, outcome TEXT, closed INTEGER NOT NULL
    );
    CREATE INDEX newest_approvals ON approvals (requested_at DESC, id);
    CREATE INDEX approvals_by_buyer ON approvals (uid, requested_at DESC, id);
    CREATE INDEX open_approvals ON approvals (closed, outcome, uid, id);
  `,
  rowsOf(id, value) {
    const request = readApproval(id, value);
    const rows = (request ? [request] : []).map(({ terms, requestedAt, decision, closed }) => ({
      id,
      uid: terms.placedBy.uid,
      requested_at: requestedAt,
      outcome: decision?.outcome ?? null,
      closed: Number(closed),
    }));
    return { approvals: rows };
  },
};
