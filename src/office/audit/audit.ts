import { pushKey } from '../../domain/ids.ts';
import { AUDIT } from '../../marketplace/history.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { DESCRIBERS } from './describe.ts';

async function nameOfSender(work: Work, companyId: string): Promise<string> {
  if (!work.sender) return 'The marketplace';
  const member = companyPath(companyId, 'Members', work.sender.uid);
  // Somebody who leaves was a member before this write, and somebody who joins is one after it.
  const name = (await work.load(member)).text(`${member}/name`);
  const joined = (await work.readWritten(member)) as { name?: string } | null;
  return name ?? joined?.name ?? 'The marketplace';
}

/** A timeline names the doer in an event's detail. The log has a column for that. */
function withoutDoer(detail: string | null, by: string): string | null {
  if (detail === null || detail === by || detail === `By ${by}`) return null;
  return detail.startsWith(`By ${by}: `) ? detail.slice(`By ${by}: `.length) : detail;
}

/** Writes down each change in the write that makes it, so that none goes unrecorded. */
export const auditLog: Observer = {
  root: 'Company',
  nodes: Object.keys(DESCRIBERS),
  async observe(change, work) {
    const { ownerId, node, key } = change;
    const deeds = await DESCRIBERS[node]!(change, work);
    if (deeds.length === 0) return;
    const by = await nameOfSender(work, ownerId);
    for (const deed of deeds) {
      const detail = withoutDoer(deed.detail, by);
      const entry = { ...deed, detail, key, by, uid: work.sender?.uid ?? null, at: work.now };
      work.write({ [companyPath(ownerId, AUDIT, pushKey(work.now))]: entry });
    }
  },
};
