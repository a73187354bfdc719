import { z } from 'zod';
import { pageLink } from '../../domain/app-links.ts';
import type { mailCommands } from '../../domain/commands/mail.ts';
import { HOUR } from '../../domain/dates.ts';
import { readableCode } from '../../domain/ids.ts';
import { canRetry, MAIL_IS_OFF, MAIL_LIMITS, type MailEntry } from '../../domain/mail.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  DIGESTS,
  failedMail,
  LETTERS,
  MAIL_CODES,
  MAIL_LOG,
  mailRecord,
  userMailPath,
} from '../../marketplace/mail-record.ts';
import { text, time } from '../../marketplace/stored-values.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { letterRecord } from './letter.ts';
import { forgetFailure, isMailOn, isWithinCount, post, queueMail, recordMail } from './queue.ts';

/** 40 bits, which the limit on commands puts past guessing within the hour. */
const CODE_LENGTH = 8;
const RETRIED_AT_ONCE = 200;

const codeRecord = z.object({ address: text, code: text, until: time });

async function requireMailOn(work: Work): Promise<void> {
  if (!(await isMailOn(work))) throw new Refusal('conflict', MAIL_IS_OFF);
}

/** Takes a mail off the lists of failures. Null if it is on its way or over. */
async function takeUnsent(work: Work, companyId: string, id: string): Promise<MailEntry | null> {
  const path = `${MAIL_LOG}/${companyId}/${id}`;
  const entry = mailRecord.safeParse(await work.read(path)).data;
  if (!entry || !canRetry(entry.state)) return null;
  work.relyOn(`${path}/state`, entry.state);
  forgetFailure(work, companyId, id);
  return { ...entry, id };
}

async function retry(work: Work, mails: { companyId: string; id: string }[]): Promise<number> {
  await requireMailOn(work);
  const paths = mails.map(({ companyId, id }) => `${companyId}/${id}`);
  const data = await work.load(...paths.flatMap((at) => [`${MAIL_LOG}/${at}`, `${LETTERS}/${at}`]));
  let queued = 0;
  for (const { companyId, id } of mails) {
    const letter = letterRecord.safeParse(data.get(`${LETTERS}/${companyId}/${id}`)).data;
    const entry = letter && (await takeUnsent(work, companyId, id));
    if (entry && (await post(work, companyId, entry, letter.to))) queued++;
  }
  return queued;
}

function keepAddress(work: Work, address: string): void {
  const { uid } = work.caller;
  work.write({ [userMailPath(uid, 'address')]: address, [`${MAIL_CODES}/${uid}`]: null });
}

export const mailHandlers: OfficeHandlers<typeof mailCommands> = {
  async 'mail.choose'({ kind, wanted }, work) {
    const { uid } = work.caller;
    work.write({ [userMailPath(uid, 'choices', kind)]: wanted });
    if (kind === 'digest' && !wanted) work.write({ [`${DIGESTS}/${uid}`]: null });
  },

  async 'mail.setAddress'({ companyId, address }, work) {
    const { uid } = await actAsMember(work, companyId, 'belong');
    if (address === work.caller.email) {
      keepAddress(work, address);
      return { needsCode: false };
    }
    await requireMailOn(work);
    if (!(await isWithinCount(work, uid, MAIL_LIMITS.codesADay))) {
      const message = `You can ask for ${MAIL_LIMITS.codesADay} codes a day. Try again tomorrow.`;
      throw new Refusal('conflict', message, 'address');
    }
    const code = readableCode(CODE_LENGTH);
    work.write({ [`${MAIL_CODES}/${uid}`]: { address, code, until: work.now + HOUR } });
    await queueMail(
      work,
      companyId,
      { address },
      {
        kind: 'code',
        subject: 'Confirm your email address',
        lines: [
          `Your code is ${code}. Enter it in Settings within an hour, to get your mail here.`,
          'If you did not ask for it, you need do nothing.',
        ],
        link: pageLink('settings'),
      },
    );
    return { needsCode: true };
  },

  async 'mail.confirmAddress'({ code }, work) {
    const sent = codeRecord.safeParse(await work.read(`${MAIL_CODES}/${work.caller.uid}`)).data;
    if (!sent || sent.until < work.now)
      throw new Refusal('invalid', 'This code has expired. Ask for a new one.', 'code');
    if (sent.code !== code)
      throw new Refusal('invalid', 'This is not the code that was last sent.', 'code');
    keepAddress(work, sent.address);
  },

  async 'mail.retry'({ companyId, ids }, work) {
    await actAsMember(work, companyId, 'order');
    return retry(
      work,
      [...new Set(ids)].map((id) => ({ companyId, id })),
    );
  },

  async 'mail.dismiss'({ companyId, ids }, work) {
    await actAsMember(work, companyId, 'order');
    await work.load(...ids.map((id) => `${MAIL_LOG}/${companyId}/${id}`));
    for (const id of ids) {
      const entry = await takeUnsent(work, companyId, id);
      if (entry) recordMail(work, companyId, { ...entry, state: 'dropped' });
    }
  },

  async 'operator.retryMail'({ after }, work) {
    const range = { startAfter: after, limitToFirst: RETRIED_AT_ONCE };
    const page = await failedMail(work.database, range);
    return { queued: await retry(work, page), last: page.at(-1)?.id ?? null };
  },
};
