// Keeps requests from waiting unseen: the reminders, and the requests of somebody who has gone.
import { z } from 'zod';
import { reminderDue } from '../../domain/approval.ts';
import { pushKey } from '../../domain/ids.ts';
import { may } from '../../domain/roles.ts';
import {
  approvalPath,
  BY_BUYER,
  closingUpdates,
  readApproval,
  reminderUpdates,
} from '../../marketplace/approval-record.ts';
import { checkoutPath } from '../../marketplace/checkout-record.ts';
import { APPROVALS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { WAITING_REQUESTS } from '../../marketplace/office-records.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import { memberRecord } from '../../marketplace/team-record.ts';
import { lockCompany } from '../company/members.ts';
import type { Job } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';

const PAGE = 200;
const entryRecord = z.object({ companyId: z.string(), key: z.string() });

function list(work: Work, companyId: string, key: string, due: number | null): void {
  const entry = due === null ? null : { companyId, key, due };
  work.write({ [`${WAITING_REQUESTS}/${companyId}:${key}`]: entry });
}

/** Lists each waiting request by the time of its next reminder, so that the job reads only those. */
export const waitingRequests: Observer = {
  root: 'Company',
  nodes: [APPROVALS],
  observe({ ownerId, key, after }, work) {
    const request = readApproval(key, after);
    list(work, ownerId, key, request && reminderDue(request));
  },
};

async function remind(work: Work, companyId: string, key: string): Promise<void> {
  await lockCompany(work, companyId);
  const request = readApproval(key, await work.read(approvalPath(companyId, key)));
  const due = request && reminderDue(request);
  if (due === null || due > work.now) list(work, companyId, key, due);
  else work.write(reminderUpdates(companyId, key, pushKey(work.now), null));
}

export const remindApprovers: Job = async (transact) => {
  for (let isMore = true; isMore;) {
    const page = await transact(async ({ database, now }) => {
      const query = { orderBy: 'due', endAt: now, limitToFirst: PAGE };
      return readChildren(entryRecord, await database.get(WAITING_REQUESTS, query));
    });
    for (const { companyId, key } of page) await transact((work) => remind(work, companyId, key));
    isMore = page.length === PAGE;
  }
};

function canOrder(raw: unknown): boolean {
  const member = memberRecord.safeParse(raw).data;
  return member !== undefined && may(member.role, 'order');
}

/** Only its buyer can order or withdraw a request, so it ends when they no longer can. */
export const lapsingRequests: Observer = {
  root: 'Company',
  nodes: ['Members'],
  async observe({ ownerId, key: uid, before, after }, work) {
    if (!canOrder(before) || canOrder(after)) return;
    const query = { orderBy: BY_BUYER, equalTo: uid };
    const own = await work.database.get(companyPath(ownerId, APPROVALS), query);
    await readEach(Object.entries(isRecord(own) ? own : {}), async ([id, raw]) => {
      const request = readApproval(id, raw);
      if (!request || request.closed) return;
      const { decision, amends } = request;
      if (decision && (amends || decision.outcome === 'rejected')) return;
      if (decision && (await work.database.get(checkoutPath(ownerId, id)))) return;
      work.write({ ...closingUpdates(ownerId, id), [approvalPath(ownerId, id, 'lapsed')]: true });
    });
  },
};
