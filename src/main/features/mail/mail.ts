import type { Handlers } from '../../../domain/api/call.ts';
import type { mailCalls } from '../../../domain/api/mail.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import {
  MAIL_LIMITS,
  type InboxMail,
  type MailChoice,
  type MailEntry,
} from '../../../domain/mail.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { MAIL_ROUTE } from '../../../domain/routes.ts';
import {
  choicesIn,
  INBOX_PATH,
  MAIL_FAILURES,
  MAIL_LOG,
  MAIL_ON,
  mailRecord,
  ownAddress,
  USER_MAIL,
  userMailPath,
} from '../../../marketplace/mail-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import type { RestQuery } from '../../../marketplace/rest.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';

const choose: OfficeKind<{ kind: MailChoice; wanted: boolean }> = {
  name: 'mail.choose',
  topics: ['mail'],
  describe: () => 'Change which mail you get',
  subject: ({ kind }) => kind,
  intent: (input) => ({ name: 'mail.choose', input }),
  preview: ({ kind, wanted }, { uid }) => ({ [userMailPath(uid, 'choices', kind)]: wanted }),
};

function failuresOf({ sync }: Pick<DeskContext, 'sync'>, companyId: string): MailEntry[] {
  return readChildren(mailRecord, sync.data.get(companyPath(companyId, MAIL_FAILURES)));
}

function failedPile(desk: Pick<DeskContext, 'sync'>): Pile[] {
  const company = companyOf(desk);
  if (!company || !may(company.role, 'order')) return [];
  const failures = failuresOf(desk, company.id).reverse();
  const path = `${MAIL_ROUTE}?state=failed`;
  const items = failures
    .slice(0, PILE_TOP)
    .map(({ id, subject, name }) => ({ id, title: subject, detail: name, amount: null, path }));
  return [{ id: 'mail', title: 'Mail that failed', rank: 90, count: failures.length, path, items }];
}

/** Undefined when the marketplace is out of reach. */
async function ask(
  { link }: Pick<DeskContext, 'link'>,
  path: string,
  query?: RestQuery,
): Promise<unknown> {
  try {
    return await (await link.reach()).rest.get(path, query, AbortSignal.timeout(15_000));
  } catch (error) {
    if (!isRefusal(error, 'offline')) throw error;
    return undefined;
  }
}

async function list(desk: Pick<DeskContext, 'sync' | 'link'>) {
  const { id, role } = requireCompany(desk);
  if (!may(role, 'seeSpend'))
    throw new Refusal('forbidden', 'Your role does not see the company’s mail.');
  const query = { orderBy: '$key', limitToLast: MAIL_LIMITS.listed };
  const log = await ask(desk, `${MAIL_LOG}/${id}`, query);
  const all = [...failuresOf(desk, id), ...readChildren(mailRecord, log)];
  const mails = [...new Map(all.map((mail) => [mail.id, mail])).values()];
  return { mails, isWhole: log !== undefined };
}

async function inbox({ sandbox, link }: Pick<DeskContext, 'sandbox' | 'link'>) {
  const origin = sandbox && (await link.reach()).address.emulators?.auth;
  if (!origin) throw new Refusal('forbidden', 'Only the sandbox has an inbox.');
  const response = await fetch(new URL(INBOX_PATH, origin)).catch(() => null);
  if (!response?.ok) throw new Refusal('offline', 'The sandbox is not answering.');
  return (await response.json()) as InboxMail[];
}

export const mail: Feature<Handlers<typeof mailCalls>> = {
  watches: [
    { owner: 'user', node: USER_MAIL, topics: ['mail'] },
    { owner: 'company', node: MAIL_FAILURES, topics: ['mail'] },
  ],
  commands: [choose],
  piles: failedPile,
  open(desk) {
    const { sync, link, events } = desk;
    /** Not through the outbox, as the user waits for the answer. */
    async function now<T>(send: (office: Marketplace['office'], companyId: string) => Promise<T>) {
      const { id } = requireCompany(desk);
      const answer = await send((await link.reach()).office, id);
      await sync.catchUp();
      events.changed('mail');
      return answer;
    }
    return {
      'mail.isOn': async () => {
        const isOn = await ask(desk, MAIL_ON);
        return isOn === undefined ? null : isOn === true;
      },
      'mail.settings': () => {
        const uid = sync.session.require();
        const [company, stored] = [companyOf(desk), sync.data.get(userMailPath(uid))];
        const members = company ? membersOf(sync.data, company.id) : [];
        const member = members.find((each) => each.uid === uid);
        return { address: ownAddress(stored, member), choices: choicesIn(stored) };
      },
      'mail.choose': (choice) => void sync.outbox.add(choose, choice),
      'mail.setAddress': ({ address }) =>
        now((office, companyId) => office.run('mail.setAddress', { companyId, address })),
      'mail.confirmAddress': (input) => now((office) => office.run('mail.confirmAddress', input)),
      'mail.list': () => list(desk),
      'mail.retry': ({ ids }) =>
        now((office, companyId) => office.run('mail.retry', { companyId, ids })),
      'mail.dismiss': ({ ids }) =>
        now((office, companyId) => office.run('mail.dismiss', { companyId, ids })),
      'sandbox.inbox': () => inbox(desk),
    };
  },
};
