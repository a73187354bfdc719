// A requester reads none of the company's history, so each indent has a copy under whoever raised it.
import { INDENTS, VERSION } from '../../marketplace/history.ts';
import { indentCopyPath, readIndent } from '../../marketplace/indent-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Change, Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';

async function copy({ ownerId, key, before, after }: Change, work: Work): Promise<void> {
  const uid = (readIndent(key, after) ?? readIndent(key, before))?.raisedBy.uid;
  if (!uid || (await work.readWritten(companyPath(ownerId, 'Members', uid))) === null) return;
  work.write({ [indentCopyPath(uid, key)]: after ? { ...after, [VERSION]: null } : null });
}

/** Those of another company, which the user may have too, stay. */
async function dropCopies({ ownerId, key: uid, after }: Change, work: Work): Promise<void> {
  if (after !== null) return;
  const data = await work.load(indentCopyPath(uid));
  for (const id of data.keys(indentCopyPath(uid)))
    if (data.text(indentCopyPath(uid, id, 'companyId')) === ownerId)
      work.write({ [indentCopyPath(uid, id)]: null });
}

export const indentCopies: Observer = {
  root: 'Company',
  nodes: [INDENTS, 'Members'],
  observe: (change, work) => (change.node === INDENTS ? copy : dropCopies)(change, work),
};
