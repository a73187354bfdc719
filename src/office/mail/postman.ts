// Sends what is queued, outside any command.
import { z } from 'zod';
import { MAIL_IS_OFF, type MailEntry } from '../../domain/mail.ts';
import { messageOf } from '../../domain/refusal.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import {
  LETTERS,
  MAIL_LOG,
  MAIL_ON,
  MAIL_QUEUE,
  mailRecord,
} from '../../marketplace/mail-record.ts';
import { count, text, time } from '../../marketplace/stored-values.ts';
import type { Transact } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { doDailyRound } from './daily.ts';
import { letterRecord, oneLine } from './letter.ts';
import { addressed, isMailOn, recordMail } from './queue.ts';
import { isRejection, SmtpSession, type MailServer, type Message } from './smtp.ts';

const MINUTE = 60_000;
/** After each try that fails. One more failure is final. */
const PAUSES = [1, 5, 30, 120, 360].map((minutes) => minutes * MINUTE);
/** Longer than a host lets a run last. A mail whose sender died is due again after it. */
const LEASE = 10 * MINUTE;
/** A run starts on no mail after this. */
const RUN = 3 * MINUTE;

const queuedRecord = z.object({ companyId: text, due: time, tries: count });

interface Claim {
  companyId: string;
  entry: MailEntry;
  message: Message;
  tries: number;
  until: number;
}

/** Takes the mail that has been due longest, by moving its `due` on. Of two who race, one wins. */
async function claimNext(work: Work): Promise<Claim | 'none' | 'passed over'> {
  const query = { orderBy: 'due', endAt: work.now, limitToFirst: 1 };
  const found = await work.database.get(MAIL_QUEUE, query);
  const [id, raw] = Object.entries(isRecord(found) ? found : {})[0] ?? [];
  if (!id) return 'none';
  const path = `${MAIL_QUEUE}/${id}`;
  const queued = queuedRecord.safeParse(raw).data;
  const read = (node: string): unknown => queued && work.read(`${node}/${queued.companyId}/${id}`);
  const logged = mailRecord.safeParse(await read(MAIL_LOG)).data;
  const letter = letterRecord.safeParse(await read(LETTERS)).data;
  if (queued) work.relyOn(`${path}/due`, queued.due);
  if (!queued || !logged || !letter) {
    work.write({ [path]: null });
    return 'passed over';
  }

  const { companyId } = queued;
  // Hours may have passed, in which a member has left or changed their address.
  const entry = await addressed(work, companyId, { ...logged, id }, letter.to);
  if (entry.state !== 'waiting') {
    recordMail(work, companyId, entry);
    return 'passed over';
  }
  const [tries, until] = [queued.tries + 1, work.now + LEASE];
  work.write({ [path]: { companyId, due: until, tries } });
  const { name, address, subject, link } = entry;
  const senderName = oneLine((await work.settings()).name);
  const to = { name: name === address ? '' : name, address: address! };
  const message = { id, senderName, to, subject, link, text: letter.text };
  return { companyId, entry, message, tries, until };
}

interface Failure {
  problem: string;
  cause: string;
  isFinal: boolean;
}

function failureOf(error: unknown): Failure {
  const isFinal = isRejection(error);
  const problem = isFinal
    ? 'The mail server refused this address or this message.'
    : 'The marketplace’s mail server is not taking mail.';
  return { problem, cause: oneLine(messageOf(error)).slice(0, 500), isFinal };
}

async function settle(work: Work, claim: Claim, failure: Failure | null): Promise<void> {
  const { companyId, entry, tries, until } = claim;
  const due = `${MAIL_QUEUE}/${entry.id}/due`;
  if ((await work.read(due)) !== until) return;
  work.relyOn(due, until);
  if (!failure) return recordMail(work, companyId, { ...entry, state: 'sent' });
  const pause = failure.isFinal ? undefined : PAUSES[tries - 1];
  const state = pause ? 'retrying' : 'failed';
  recordMail(work, companyId, { ...entry, state, problem: failure.problem }, failure.cause);
  if (pause) work.write({ [due]: work.now + pause });
}

export class Postman {
  readonly #transact: Transact;
  readonly #server: MailServer | null;
  readonly #onFault: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;
  #isStopped = false;

  /** Without a server, mail is off. */
  constructor(transact: Transact, server: MailServer | null, onFault: (error: unknown) => void) {
    this.#transact = transact;
    this.#server = server;
    this.#onFault = onFault;
  }

  /** Tells the office and the desks whether there is a server. */
  announce(): Promise<void> {
    return this.#transact(async (work) => {
      const isOn = this.#server !== null;
      if ((await isMailOn(work)) !== isOn) work.write({ [MAIL_ON]: isOn });
    });
  }

  /** For a host to call when mail is queued. Calls during a run share the one run after it. */
  sendDue(): Promise<void> {
    return (this.#next ??= this.#inTurn(() => {
      this.#next = undefined;
      return this.#run();
    }));
  }

  /** For a host to call every few minutes. */
  async tend(): Promise<void> {
    await this.#inTurn(async () => {
      await this.announce();
      await doDailyRound(this.#transact).catch(this.#onFault);
    });
    await this.sendDue();
  }

  /** Waits for the mail in hand. The rest stays queued. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#last;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(() => (this.#isStopped ? undefined : work()));
    this.#last = done.catch(() => {});
    return done;
  }

  async #run(): Promise<void> {
    const session = this.#server && new SmtpSession(this.#server);
    const end = Date.now() + RUN;
    try {
      while (!this.#isStopped && Date.now() < end) {
        const claim = await this.#transact(claimNext);
        if (claim === 'none') return;
        if (claim === 'passed over') continue;
        const failure = session
          ? await session.send(claim.message).then(() => null, failureOf)
          : { problem: MAIL_IS_OFF, cause: MAIL_IS_OFF, isFinal: true };
        await this.#transact((work) => settle(work, claim, failure));
        if (failure && !failure.isFinal)
          this.#onFault(`Mail ${claim.entry.id} failed on try ${claim.tries}: ${failure.cause}`);
      }
    } finally {
      session?.close();
    }
  }
}
