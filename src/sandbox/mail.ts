// Hosts the office's mail: a real SMTP listener on 127.0.0.1, and the inbox of what it received.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { SMTPServer } from 'smtp-server';
import type { InboxMail } from '../domain/mail.ts';
import { MAIL_QUEUE } from '../marketplace/mail-record.ts';
import { Postman } from '../office/mail/postman.ts';
import type { Office } from '../office/office.ts';
import type { Database } from './database/database.ts';
import type { Records } from './records.ts';

const KEPT = 200;
/** Above the largest order's mail. */
const MAX_BYTES = 4 * 2 ** 20;
/** Of each mail's text, in the inbox. */
const SHOWN_LENGTH = 50_000;

const refusal = (responseCode: number, message: string): Error =>
  Object.assign(new Error(message), { responseCode });

export class SandboxMail {
  readonly postman: Postman;
  readonly #records: Records;
  #listener: Promise<SMTPServer> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(records: Records, office: Office) {
    this.#records = records;
    const server = { from: 'sandbox@example.com', url: () => this.#url() };
    this.postman = new Postman(office.transact, server, console.error);
  }

  /** Sends `delay` after a mail is queued, so that a burst shares a connection. */
  async watch(database: Database, delay: number): Promise<void> {
    await this.postman.announce();
    const soon = (): void => {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.postman.sendDue().catch(console.error);
      }, delay).unref();
    };
    database.triggers.add({
      pattern: [...MAIL_QUEUE.split('/'), '{id}'],
      fire: ({ before }) => before === null && soon(),
    });
    // A command line's sandbox may have stopped before its mail went.
    soon();
  }

  /** Newest first. */
  inbox(): InboxMail[] {
    const all = this.#records.query.selectFrom('inbox').selectAll().orderBy('id', 'desc');
    return this.#records.all(all).map(({ id, json }) => ({ ...JSON.parse(json), id: String(id) }));
  }

  async stop(): Promise<void> {
    await this.postman.stop();
    clearTimeout(this.#timer);
    const listener = await this.#listener?.catch(() => undefined);
    if (listener) await new Promise<void>((closed) => listener.close(closed));
  }

  async #url(): Promise<string> {
    const { server } = await (this.#listener ??= this.#listen());
    return `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  /** For the first mail, as most runs of a sandbox send none. */
  async #listen(): Promise<SMTPServer> {
    const { SMTPServer } = await import('smtp-server');
    const listener = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      size: MAX_BYTES,
      closeTimeout: 100,
      // So that a failure can be tried.
      onRcptTo: ({ address }, _, done) =>
        done(address.endsWith('.invalid') ? refusal(550, 'No such mailbox') : undefined),
      onData: (stream, { envelope }, done) => {
        const to = envelope.rcptTo.map(({ address }) => address).join(', ');
        buffer(stream)
          .then((raw) => {
            if (stream.sizeExceeded) throw refusal(552, 'The message is too large');
            return this.#keep(to, raw);
          })
          .then(() => done(), done);
      },
    });
    // A connection's trouble reaches its sender, who tries again.
    listener.on('error', () => {});
    await once(listener.listen(0, '127.0.0.1').unref(), 'listening');
    return listener;
  }

  async #keep(to: string, raw: Buffer): Promise<void> {
    const { default: PostalMime } = await import('postal-mime');
    const { subject = '', text: whole = '' } = await PostalMime.parse(raw);
    const half = SHOWN_LENGTH / 2;
    const text =
      whole.length > SHOWN_LENGTH
        ? `${whole.slice(0, half)}\n[The sandbox leaves out the middle.]\n${whole.slice(-half)}`
        : whole;
    const { query } = this.#records;
    const json = JSON.stringify({ at: Date.now(), to, subject, text });
    this.#records.run(query.insertInto('inbox').values({ json }));
    const newest = query.selectFrom('inbox').select('id').orderBy('id', 'desc').limit(KEPT);
    this.#records.run(query.deleteFrom('inbox').where('id', 'not in', newest));
  }
}
