// Mail lies apart from `Company`, so that sending it never takes a company's turn from a command.
import { z } from 'zod';
import { emailField, keyOf } from '../domain/fields.ts';
import {
  MAIL_KINDS,
  MAIL_STATES,
  USUAL_CHOICES,
  type MailChoices,
  type MailEntry,
} from '../domain/mail.ts';
import type { Member } from '../domain/team.ts';
import { isRecord } from './loose-values.ts';
import { userPath } from './paths.ts';
import type { DatabaseReader } from './rest.ts';
import { maybe, readChildren } from './schemas.ts';
import { text, time } from './stored-values.ts';

/** True while the office's host has a mail server. */
export const MAIL_ON = 'Mail/isOn';
/** By company and id: what the company is shown of each mail. */
export const MAIL_LOG = 'Mail/Log';
/** By company and id: the recipient and the body, until it is sent. */
export const LETTERS = 'Mail/Letters';
/** By id: when each waiting mail is `due`. */
export const MAIL_QUEUE = 'Mail/Queue';
/** By id, for operators. */
export const FAILED_MAIL = 'Mail/Failed';
/** By user: the notices since their last digest. */
export const DIGESTS = 'Mail/Digests';
/** By user: the code that was last sent to check an address. */
export const MAIL_CODES = 'Mail/Codes';
/** By day and sender: the mail to addresses that nobody has proved to be theirs. */
export const MAIL_COUNTS = 'Mail/Counts';
/** The last day on which the digests were sent and old mail was removed. */
export const MAIL_DAY = 'Mail/day';
/** Under a company: its failed mail, which desks keep a copy of. */
export const MAIL_FAILURES = 'MailFailures';
/** Under a user: their `address` and `choices`. Only the office writes it. */
export const USER_MAIL = 'Mail';
/** Where the sandbox serves what its listener has received. */
export const INBOX_PATH = '/inbox';

export const mailRecord = z.object({
  at: time,
  kind: keyOf(MAIL_KINDS),
  subject: text,
  name: text,
  address: maybe(text),
  link: text,
  state: keyOf(MAIL_STATES),
  problem: maybe(text),
}) satisfies z.ZodType<Omit<MailEntry, 'id'>>;

/** `cause` is the mail server's own answer, which may name the marketplace's account there. */
const failedRecord = mailRecord.extend({ companyId: text, cause: maybe(text) });

export async function failedMail(
  database: DatabaseReader,
  range: { limitToLast: number } | { limitToFirst: number; startAfter?: string },
): Promise<(z.infer<typeof failedRecord> & { id: string })[]> {
  return readChildren(failedRecord, await database.get(FAILED_MAIL, { orderBy: '$key', ...range }));
}

export function userMailPath(uid: string, ...below: string[]): string {
  return userPath(uid, USER_MAIL, ...below);
}

export function choicesIn(userMail: unknown): MailChoices {
  const stored = isRecord(userMail) && isRecord(userMail.choices) ? userMail.choices : {};
  return { ...USUAL_CHOICES, ...stored };
}

/** One mailbox, or null. */
export function asAddress(raw: unknown): string | null {
  return emailField.safeParse(raw).data ?? null;
}

/**
 * One that the user has proved: to the office, or by taking up an invitation to it. A member's
 * `email` may only have been typed into a profile.
 */
export function ownAddress(userMail: unknown, member?: Pick<Member, 'contact'>): string | null {
  return asAddress(isRecord(userMail) && userMail.address) ?? asAddress(member?.contact);
}

/** With a seller account's id after it, stands for the company of a mail about that account. */
export const SELLER_MAILBOX = 'seller~';
