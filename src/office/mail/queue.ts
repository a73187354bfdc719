import { isoDate } from '../../domain/dates.ts';
import { pushKey } from '../../domain/ids.ts';
import { MAIL_LIMITS, type MailChoice, type MailEntry } from '../../domain/mail.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import {
  choicesIn,
  DIGESTS,
  FAILED_MAIL,
  LETTERS,
  MAIL_COUNTS,
  MAIL_FAILURES,
  MAIL_LOG,
  MAIL_ON,
  MAIL_QUEUE,
  SELLER_MAILBOX,
  userMailPath,
} from '../../marketplace/mail-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Work } from '../core/work.ts';
import { lookUp, oneLine, type Letter, type Recipient } from './letter.ts';

const SUBJECT_LENGTH = 200;

export async function isMailOn(work: Work): Promise<boolean> {
  return (await work.read(MAIL_ON)) === true;
}

/** Counts one more for this sender today, unless that is too many. */
export async function isWithinCount(work: Work, sender: string, most: number): Promise<boolean> {
  const path = `${MAIL_COUNTS}/d${isoDate(work.now)}/${sender}`;
  const count = looseInteger(await work.readWritten(path)) ?? 0;
  if (count < most) work.write({ [path]: count + 1 });
  return count < most;
}

/** Keeps the log, the lists of failures, the queue and the letter in step with a mail's state. */
export function recordMail(
  work: Work,
  companyId: string,
  { id, ...entry }: MailEntry,
  cause: string | null = null,
): void {
  const { state } = entry;
  const [letter, queued] = [`${LETTERS}/${companyId}/${id}`, `${MAIL_QUEUE}/${id}`];
  work.write({
    [`${MAIL_LOG}/${companyId}/${id}`]: entry,
    ...(state === 'failed' && {
      ...(!companyId.startsWith(SELLER_MAILBOX) && {
        [companyPath(companyId, MAIL_FAILURES, id)]: entry,
      }),
      [`${FAILED_MAIL}/${id}`]: { ...entry, companyId, cause },
    }),
    ...(state === 'waiting' && { [queued]: { companyId, due: work.now, tries: 0 } }),
    ...(state !== 'waiting' && state !== 'retrying' && { [queued]: null }),
    ...((state === 'sent' || state === 'dropped') && { [letter]: null }),
  });
}

export function forgetFailure(work: Work, companyId: string, id: string): void {
  work.write({ [companyPath(companyId, MAIL_FAILURES, id)]: null, [`${FAILED_MAIL}/${id}`]: null });
}

/** The mail with its recipient as they are now: `waiting`, or why it cannot go. */
export async function addressed(
  work: Work,
  companyId: string,
  entry: MailEntry,
  to: Recipient,
): Promise<MailEntry> {
  const found = await lookUp(work, companyId, to);
  if (!found)
    return { ...entry, state: 'dropped', problem: 'They have left, or their role has changed.' };
  const known = { ...entry, name: oneLine(found.name), address: found.address };
  if (found.address) return { ...known, state: 'waiting', problem: null };
  const problem =
    'sellerId' in to
      ? 'The seller has given the marketplace no email address.'
      : 'They have confirmed no email address in Settings.';
  return { ...known, state: 'unaddressed', problem };
}

/** Puts a mail in the queue, or notes why not. Gives whether it is on its way. */
export async function post(
  work: Work,
  companyId: string,
  entry: MailEntry,
  to: Recipient,
): Promise<boolean> {
  let mail = await addressed(work, companyId, entry, to);
  const most = MAIL_LIMITS.invitationsADay;
  if (mail.kind === 'invitation' && !(await isWithinCount(work, companyId, most))) {
    const problem = `A company mails at most ${most} invitations a day. Retry tomorrow.`;
    mail = { ...mail, state: 'failed', problem };
  }
  recordMail(work, companyId, mail);
  return mail.state === 'waiting';
}

/** Adds a mail to this write, to be sent after it. It never refuses, and heeds the user's choices. */
export async function queueMail(
  work: Work,
  companyId: string,
  to: Recipient,
  { kind, lines, link, ...letter }: Letter,
): Promise<void> {
  if (!(await isMailOn(work))) return;
  const id = pushKey(work.now);
  const subject = [...oneLine(letter.subject)].slice(0, SUBJECT_LENGTH).join('');
  if ('uid' in to) {
    if (!(await lookUp(work, companyId, to))) return;
    const choices = choicesIn(await work.read(userMailPath(to.uid)));
    if (choices.digest && kind !== 'digest') {
      const notice = { companyId, subject, link, spend: to.spend, at: work.now };
      work.write({ [`${DIGESTS}/${to.uid}/${id}`]: notice });
    }
    if (choices[kind as MailChoice] === false) return;
  }
  const text = lines.flatMap((line) => (line === null ? [] : oneLine(line))).join('\n');
  work.write({ [`${LETTERS}/${companyId}/${id}`]: { to, text } });
  const entry = { id, at: work.now, kind, subject, link, name: '', address: null, problem: null };
  await post(work, companyId, { ...entry, state: 'waiting' }, to);
}
