import type { indentCommands } from '../../domain/commands/indents.ts';
import { financialYearOf } from '../../domain/dates.ts';
import {
  indentNumber,
  requireOpenLine,
  withdrawalProblem,
  type Indent,
} from '../../domain/indent.ts';
import { Refusal } from '../../domain/refusal.ts';
import { CART, removalUpdates } from '../../marketplace/cart-updates.ts';
import { siteRecord } from '../../marketplace/company-record.ts';
import {
  choiceUpdates,
  declineUpdates,
  indentPath,
  indentSerialPath,
  newIndentRecord,
  readIndent,
} from '../../marketplace/indent-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath, userPath } from '../../marketplace/paths.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';

export async function requireIndent(work: Work, companyId: string, id: string): Promise<Indent> {
  const indent = readIndent(id, await work.read(indentPath(companyId, id)));
  if (!indent) throw new Refusal('not-found', 'There is no such indent.');
  return indent;
}

async function nextNumber(work: Work, companyId: string): Promise<string> {
  const path = indentSerialPath(companyId, financialYearOf(work.now));
  const serial = (looseInteger(await work.read(path)) ?? 0) + 1;
  work.write({ [path]: serial });
  return indentNumber(work.now, serial);
}

export const indents: OfficeHandlers<typeof indentCommands> = {
  async 'indents.raise'(input, work) {
    const { companyId, id, siteId, cartLines } = input;
    const { uid, name } = await actAsMember(work, companyId, 'raiseIndents');
    const path = indentPath(companyId, id);
    const stored = await work.read(path);
    const earlier = readIndent(id, stored);
    if (earlier?.number && earlier.raisedBy.uid === uid) return { number: earlier.number };
    if (stored !== null) throw new Refusal('conflict', 'Another indent has this id.');
    const site = siteRecord.safeParse(
      await work.read(companyPath(companyId, 'Sites', siteId)),
    ).data;
    if (!site) throw new Refusal('not-found', 'The company no longer has this site.', 'siteId');

    const number = await nextNumber(work, companyId);
    const given = { number, raisedBy: { uid, name }, siteName: site.name };
    work.write({ [path]: newIndentRecord(input, given) });
    const data = await work.load(userPath(uid, CART));
    work.write(removalUpdates(cartLines, { uid, data, now: work.now }));
    return { number };
  },

  async 'indents.withdraw'({ companyId, id }, work) {
    const { uid } = await actAsMember(work, companyId, 'raiseIndents');
    const indent = await requireIndent(work, companyId, id);
    const problem = withdrawalProblem(indent, uid);
    if (problem) throw new Refusal(indent.raisedBy.uid === uid ? 'conflict' : 'forbidden', problem);
    if (!indent.withdrawn) work.write({ [indentPath(companyId, id, 'withdrawnAt')]: work.now });
  },

  async 'indents.choose'(input, work) {
    const { name } = await actAsMember(work, input.companyId, 'order');
    requireOpenLine(await requireIndent(work, input.companyId, input.id), input.line, true);
    work.write(choiceUpdates(input, name));
  },

  async 'indents.decline'(input, work) {
    const { name } = await actAsMember(work, input.companyId, 'order');
    const indent = await requireIndent(work, input.companyId, input.id);
    if (indent.lines[input.line]?.declined) return;
    requireOpenLine(indent, input.line);
    work.write(declineUpdates(input, name));
  },
};
