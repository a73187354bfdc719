// Once a day: the digests go out, and old mail is removed.
import { z } from 'zod';
import { pageLink } from '../../domain/app-links.ts';
import { DAY, formatDateTime, formatLongDate, HOUR, isoDate } from '../../domain/dates.ts';
import { pushKey } from '../../domain/ids.ts';
import { MAIL_LIMITS } from '../../domain/mail.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import {
  DIGESTS,
  LETTERS,
  MAIL_CODES,
  MAIL_COUNTS,
  MAIL_DAY,
  MAIL_LOG,
} from '../../marketplace/mail-record.ts';
import { membershipPath } from '../../marketplace/paths.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import { text, time } from '../../marketplace/stored-values.ts';
import type { Transact } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { lookUp } from './letter.ts';
import { forgetFailure, queueMail } from './queue.ts';

const LISTED = 100;
const REMOVED_AT_ONCE = 500;

const noticeRecord = z.object({
  companyId: text,
  subject: text,
  link: text,
  spend: z.boolean(),
  at: time,
});

async function sendDigest(work: Work, uid: string): Promise<void> {
  const all = readChildren(noticeRecord, await work.read(`${DIGESTS}/${uid}`));
  if (all.length === 0) return;
  work.relyOn(`${DIGESTS}/${uid}/${all[0]!.id}/at`, all[0]!.at);
  for (const { id } of all) work.write({ [`${DIGESTS}/${uid}/${id}`]: null });

  const companyId = await work.read(membershipPath(uid, 'companyId'));
  if (typeof companyId !== 'string') return;
  const seesSpend = (await lookUp(work, companyId, { uid, spend: true })) !== null;
  const notices = all.filter((each) => each.companyId === companyId && (seesSpend || !each.spend));
  if (notices.length === 0) return;
  const earlier = notices.length - LISTED;
  await queueMail(
    work,
    companyId,
    { uid, spend: notices.some(({ spend }) => spend) },
    {
      kind: 'digest',
      subject: `Your digest for ${formatLongDate(work.now)}: ${countOf(notices.length, 'notice')}`,
      lines: [
        'Since your last digest:',
        earlier > 0 ? `(${formatCount(earlier)} earlier ones are left out.)` : null,
        ...notices
          .slice(-LISTED)
          .flatMap(({ at, subject, link }) => ['', `${formatDateTime(at)}: ${subject}`, link]),
      ],
      link: pageLink('today'),
    },
  );
}

/** Gives whether there may be more. */
async function removeOld(work: Work, companyId: string): Promise<boolean> {
  const endAt = pushKey(work.now - MAIL_LIMITS.keptDays * DAY);
  const query = { orderBy: '$key', endAt, limitToFirst: REMOVED_AT_ONCE };
  const old = await work.database.get(`${MAIL_LOG}/${companyId}`, query);
  const ids = Object.keys(isRecord(old) ? old : {});
  for (const id of ids) {
    forgetFailure(work, companyId, id);
    for (const node of [MAIL_LOG, LETTERS]) work.write({ [`${node}/${companyId}/${id}`]: null });
  }
  return ids.length === REMOVED_AT_ONCE;
}

async function removeSpent(work: Work): Promise<void> {
  for (const day of await work.database.keys(MAIL_COUNTS))
    if (day !== `d${isoDate(work.now)}`) work.write({ [`${MAIL_COUNTS}/${day}`]: null });
  for (const { id, until } of readChildren(z.object({ until: time }), await work.read(MAIL_CODES)))
    if (until < work.now) work.write({ [`${MAIL_CODES}/${id}`]: null });
}

/** If it is cut short, the next call does the rest. */
export async function doDailyRound(transact: Transact): Promise<void> {
  const day = isoDate(Date.now() - MAIL_LIMITS.digestHour * HOUR);
  if ((await transact((work) => work.read(MAIL_DAY))) === day) return;
  const keysOf = (path: string): Promise<string[]> => transact((work) => work.database.keys(path));
  for (const uid of await keysOf(DIGESTS)) await transact((work) => sendDigest(work, uid));
  // Before the removals, so that their failure cannot repeat the digests.
  await transact(async (work) => work.write({ [MAIL_DAY]: day }));
  await transact(removeSpent);
  for (const companyId of await keysOf(MAIL_LOG))
    while (await transact((work) => removeOld(work, companyId)));
}
