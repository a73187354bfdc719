import type { BridgeFile } from '../../../domain/api/app.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import type { gstr2bCalls, LoadedMonth } from '../../../domain/api/gstr2b.ts';
import { registrationOf, type Company } from '../../../domain/company.ts';
import { DECISIONS_AT_ONCE, type NewDecision } from '../../../domain/commands/gstr2b.ts';
import { chaseLetter, chaseOf } from '../../../domain/gstr2b/chase.ts';
import { bySupplier, countStatuses, type Outcome } from '../../../domain/gstr2b/outcome.ts';
import { checkRegistration } from '../../../domain/gstr2b/statements.ts';
import { countOf, sumOf } from '../../../domain/money.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { chasePath, decisionUpdates, GSTR2B } from '../../../marketplace/gstr2b-record.ts';
import { looseInteger } from '../../../marketplace/loose-values.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { LoadedFiles } from './loaded.ts';
import { monthMatcher, orderParts, pageOfOutcomes } from './month-match.ts';
import { sampleStatement } from './sample.ts';

type Desk = Pick<DeskContext, 'sync' | 'link' | 'events'>;

const decide: OfficeKind<{ companyId: string; decisions: NewDecision[] }> = {
  name: 'gstr2b.decide',
  topics: ['gstr2b'],
  describe: ({ decisions }) => `Decide on ${countOf(decisions.length, 'GSTR-2B suggestion')}`,
  intent: (input) => ({ name: 'gstr2b.decide', input }),
  preview: ({ companyId, decisions }, { uid, now }) =>
    decisionUpdates(companyId, decisions, { uid, at: now }),
};

const ownCompany = (desk: Desk): Company => requireCompany(desk, 'matchGstr2b');

function filesOf(desk: Desk): LoadedFiles {
  return new LoadedFiles(desk.sync.session.notes, ownCompany(desk).id);
}

/** Puts the file's name before any refusal. */
async function readFile<T>(
  desk: Desk,
  { name, base64 }: BridgeFile,
  read: (bytes: Buffer) => Promise<T>,
): Promise<T> {
  const { uid } = desk.sync.session;
  try {
    const content = await read(Buffer.from(base64, 'base64'));
    if (desk.sync.session.uid === uid) return content;
    throw new Refusal('signed-out', 'User is not logged in.');
  } catch (error) {
    throw isRefusal(error) ? new Refusal(error.code, `${name}: ${error.message}`) : error;
  }
}

async function load(desk: Desk, file: BridgeFile) {
  const { registrations } = ownCompany(desk);
  const statements = await readFile(desk, file, async (bytes) => {
    const read = (await import('../../platform/gstr2b/read-gstr2b.ts')).readGstr2b(bytes);
    for (const { gstin } of read) checkRegistration(gstin, registrations);
    return read;
  });
  const files = filesOf(desk);
  const added = statements.filter((each) => files.add(each.gstin, each.month, each));
  desk.events.changed('gstr2b');
  const { gstin, month } = statements.at(-1)!;
  const documents = sumOf(added, (each) => each.documents.length);
  return { gstin, month, documents, isRepeat: added.length === 0 };
}

async function setRegister(desk: Desk, gstin: string, file: BridgeFile | null): Promise<void> {
  const company = ownCompany(desk);
  const register =
    file &&
    (await readFile(desk, file, async (bytes) => {
      registrationOf(company, gstin);
      const { readRegister } = await import('../../platform/gstr2b/read-register.ts');
      return { ...(await readRegister(bytes, gstin)), name: file.name };
    }));
  const files = filesOf(desk);
  files.remove(gstin, null);
  if (register) files.add(gstin, null, register);
  desk.events.changed('gstr2b');
}

/** Not through the outbox: the user waits to hear whether it is mailed, or theirs to send. */
async function chase(desk: Desk, { gstin, month }: LoadedMonth, open: readonly Outcome[]) {
  const { id: companyId, name } = ownCompany(desk);
  if (open.length === 0)
    throw new Refusal('conflict', 'This supplier has nothing to report or correct.');
  const asked = chaseOf(gstin, month, open);
  const { subject, lines } = chaseLetter(asked, name);
  const message = [subject, '', ...lines].join('\n');
  const orderId = open.map(({ books }) => books?.orderId).find(Boolean);
  if (!orderId) return { message, unmailed: 'These were not bought on the marketplace.' };
  try {
    const { office } = await desk.link.reach();
    const isMailed = await office.run('gstr2b.chase', { ...asked, companyId, orderId });
    await desk.sync.catchUp();
    return { message, unmailed: isMailed ? null : 'The marketplace cannot mail this seller.' };
  } catch (error) {
    if (isRefusal(error, 'offline') || isRefusal(error, 'conflict'))
      return { message, unmailed: error.message };
    throw error;
  }
}

export const gstr2b: Feature<Handlers<typeof gstr2bCalls>> = {
  watches: [{ owner: 'company', node: GSTR2B, topics: ['gstr2b'] }],
  commands: [decide],
  open(desk) {
    const matchOf = monthMatcher(desk);
    return {
      'gstr2b.months': () => filesOf(desk).months,
      'gstr2b.load': ({ file }) => load(desk, file),
      'gstr2b.remove': ({ gstin, month }) => {
        filesOf(desk).remove(gstin, month);
        desk.events.changed('gstr2b');
      },
      'gstr2b.setRegister': ({ gstin, file }) => setRegister(desk, gstin, file),
      'gstr2b.summary': (asked) => {
        const { documents, ...rest } = matchOf(asked);
        const { id } = ownCompany(desk);
        const suppliers = bySupplier(documents).map((each) => ({
          ...each,
          chasedAt: looseInteger(desk.sync.data.get(chasePath(id, asked.gstin, each.gstin))),
        }));
        const atRisk = sumOf(suppliers, (each) => each.atRisk);
        return { ...rest, suppliers, atRisk, counts: countStatuses(documents) };
      },
      'gstr2b.documents': (query) => pageOfOutcomes(matchOf(query).documents, query),
      'gstr2b.decide': ({ decisions }) => {
        const { id: companyId } = ownCompany(desk);
        for (let at = 0; at < decisions.length; at += DECISIONS_AT_ONCE) {
          const part = decisions.slice(at, at + DECISIONS_AT_ONCE);
          desk.sync.outbox.add(decide, { companyId, decisions: part });
        }
      },
      'gstr2b.chase': ({ supplier, ...asked }) => {
        const { documents } = matchOf(asked);
        if (!desk.history.isWhole)
          throw new Refusal(
            'unavailable',
            'Older orders are still being downloaded. Try again soon.',
          );
        const open = documents.filter((each) => each.gstin === supplier && each.chase);
        return chase(desk, asked, open);
      },
      'gstr2b.sample': () => {
        const registrations = ownCompany(desk).registrations.map(({ gstin }) => gstin);
        if (!desk.sandbox) throw new Refusal('forbidden', 'Only the sandbox makes sample files.');
        if (registrations.length === 0)
          throw new Refusal('invalid', 'Add a GST registration under My Address first.');
        return sampleStatement(orderParts(desk), registrations);
      },
    };
  },
};
