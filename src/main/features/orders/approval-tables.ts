import type { Outcome } from '../../../domain/approval.ts';
import { linesOf } from '../../../domain/order.ts';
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
    buyer: string;
    cost_centre: string | null;
  };
  approval_texts: { record: number; text: string };
}

export const APPROVAL_TABLES: Projection = {
  node: APPROVALS,
  topics: ['approvals', 'orders'],
  schema: `
    CREATE TABLE approvals (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL UNIQUE, uid TEXT NOT NULL,
      requested_at INTEGER NOT NULL, outcome TEXT, closed INTEGER NOT NULL,
      buyer TEXT NOT NULL, cost_centre TEXT
    );
    CREATE TABLE approval_texts (${OF_RECORD} PRIMARY KEY, text TEXT NOT NULL);
    CREATE INDEX newest_approvals ON approvals (requested_at DESC, id);
    CREATE INDEX approvals_by_buyer ON approvals (uid, requested_at DESC, id);
    CREATE INDEX open_approvals ON approvals (closed, outcome, uid, id);
  `,
  rowsOf(id, value) {
    const request = readApproval(id, value);
    if (!request) return { approvals: [], approval_texts: [] };
    const { terms, requestedAt, decision, closed, amends } = request;
    const row = {
      id,
      uid: terms.placedBy.uid,
      requested_at: requestedAt,
      outcome: decision?.outcome ?? null,
      // Nothing is left to do on an amendment's request once it is decided.
      closed: Number(closed || Boolean(amends && decision)),
      buyer: terms.placedBy.name,
      cost_centre: terms.costCentre,
    };
    const products = linesOf(request).map(({ name }) => name);
    const words = [
      id,
      row.buyer,
      terms.costCentre,
      terms.shipTo?.name,
      terms.reference,
      amends?.poNumber,
      ...products,
    ];
    return { approvals: [row], approval_texts: [{ text: words.join(' ').toLowerCase() }] };
  },
};
