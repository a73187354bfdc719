import { pushKey } from '../../../domain/ids.ts';
import { isRefusal, messageOf } from '../../../domain/refusal.ts';
import { OUTBOX_ROUTE } from '../../../domain/routes.ts';
import type { ProductLookup } from '../catalogue/types.ts';
import type { Events } from '../events.ts';
import type { Logger } from '../host.ts';
import type { Command, CommandContext, OfficeKind, OwnKind } from './command.ts';
import type { Histories } from './histories.ts';
import type { Link } from './link.ts';
import type { Listeners } from './listeners.ts';
import { hasArrived, type Outbox } from './outbox.ts';
import type { Replica } from './replica.ts';
import { doubled, pause, type Timing } from './waiting.ts';

// With the database in reach and the file store not, a file must not hold up the orders behind it.
const UPLOAD_ATTEMPTS = 3;
const WITHDRAWN = 'You began to discard this, so the marketplace did not take it.';

interface SenderOptions {
  folder: string;
  link: Link;
  listeners: Listeners;
  replica: Replica;
  history: Histories;
  outbox: Outbox;
  products: ProductLookup;
  events: Events;
  log: Logger;
  timing: Timing;
  /** Why the office takes nothing for now, such as that this desk is too old for it. */
  onDelay(reason: string | null): void;
}

/** Sends the outbox, one command at a time, from its creation until `stop`. */
export class Sender {
  readonly #options: SenderOptions;
  readonly #stopping = new AbortController();
  #resting = new AbortController();
  #running = false;
  #failures = 0;

  constructor(options: SenderOptions) {
    this.#options = options;
  }

  /** Looks for work, unless it is at work already. */
  wake(): void {
    if (this.#running || this.#stopping.signal.aborted) return;
    this.#running = true;
    setImmediate(() => void this.#run());
  }

  /** Cuts short the pause after a failure. */
  hurry(): void {
    this.#resting.abort();
    this.wake();
  }

  stop(): void {
    this.#stopping.abort();
    this.#resting.abort();
  }

  async #run(): Promise<void> {
    const { link, outbox, replica, log, timing } = this.#options;
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      // One that was set aside may have been done from another desk since.
      const command = outbox.commands.find(
        (c) => c.state === 'waiting' || hasArrived(c, replica.tree),
      );
      if (!command) break;
      try {
        await link.awaiting(this.#deliver(command.id));
        this.#failures = 0;
        this.#options.onDelay(null);
      } catch (error) {
        if (signal.aborted) break;
        this.#options.onDelay(isRefusal(error, 'unavailable') ? error.message : null);
        log.warn(`Sending ${command.kind.name} failed, and will be tried again`, error);
        this.#resting = new AbortController();
        await pause(doubled(timing.retry, this.#failures++), this.#resting.signal);
      }
    }
    this.#running = false;
  }

  async #deliver(id: string): Promise<void> {
    const { listeners, replica, outbox } = this.#options;
    await listeners.catchUp(this.#stopping.signal);
    if (!(await this.#uploadFiles(id))) return;
    const command = outbox.find(id);
    if (!command) return;
    if (hasArrived(command, replica.tree)) return outbox.confirm(id);
    const { kind } = command;
    await ('intent' in kind ? this.#ask(kind, command) : this.#write(kind, command));
  }

  /** The request's id is on disk before it leaves, so every repeat gets the same outcome. */
  async #ask(kind: OfficeKind, command: Command): Promise<void> {
    const { link, listeners, outbox, products, events, replica, history } = this.#options;
    const { signal } = this.#stopping;
    const requestId = command.requestId ?? pushKey();
    outbox.change(command.id, { requestId });
    const { office } = await link.marketplace;
    const outcome = await office.send(
      { id: requestId, ...kind.intent(command.payload) },
      this.#deadline(),
    );
    // The screen keeps the waiting command until the confirmed data can take its place.
    await listeners.catchUp(signal);
    if (outcome.status === 'done' && kind.proof)
      await history.fetch(kind.proof(command.payload, command.uid), this.#deadline());
    if (outcome.status === 'changed') await products.refresh(outcome.products, this.#deadline());
    signal.throwIfAborted();

    if (outcome.status === 'changed') this.#setAside(command, 'needs-decision', outcome.reason);
    else if (outcome.status === 'refused')
      this.#setAside(command, 'refused', outcome.error.message);
    // The user may have been told that their discard failed, so it must not vanish.
    else if (outcome.status === 'withdrawn') this.#setAside(command, 'refused', WITHDRAWN);
    else {
      const isOutOfSight =
        kind.proof && outbox.find(command.id) && !hasArrived(command, replica.tree);
      outbox.confirm(command.id);
      if (!isOutOfSight) return;
      events.emit({
        type: 'notice',
        title: 'This reached the marketplace, and stands',
        body: `${kind.describe(command.payload)}. It stays with the company of which you were a member.`,
      });
    }
  }

  async #write(kind: OwnKind, command: Command): Promise<void> {
    const { link, listeners, outbox, log } = this.#options;
    const { rest } = await link.marketplace;
    let refusal: string | null = null;
    try {
      const updates = kind.updates(command.payload, this.#context(command));
      if (Object.keys(updates).length > 0) await rest.update(updates, this.#deadline());
    } catch (error) {
      this.#stopping.signal.throwIfAborted();
      if (isRefusal(error) && !['forbidden', 'invalid'].includes(error.code)) throw error;
      if (!isRefusal(error)) log.error(`${kind.name} could not be prepared`, error);
      refusal = messageOf(error);
    }
    await listeners.catchUp(this.#stopping.signal);
    if (refusal === null) return outbox.confirm(command.id);
    const cause = kind.whyRefused?.(command.payload, this.#context(command));
    this.#setAside(command, 'refused', cause ?? refusal);
  }

  /** Whether the command can go on. Each upload is noted on disk, so that none is made twice. */
  async #uploadFiles(id: string): Promise<boolean> {
    const { outbox, link, folder } = this.#options;
    const { signal } = this.#stopping;
    const marketplace = await link.marketplace;
    for (;;) {
      const command = outbox.find(id);
      if (!command || !('intent' in command.kind) || !command.kind.upload) return true;
      try {
        const payload = await command.kind.upload(command.payload, {
          uid: command.uid,
          folder,
          marketplace,
        });
        signal.throwIfAborted();
        if (payload === null) return true;
        outbox.change(id, { payload });
      } catch (error) {
        signal.throwIfAborted();
        const mayPass =
          isRefusal(error, 'offline') &&
          (link.state !== 'online' || this.#failures + 1 < UPLOAD_ATTEMPTS);
        if (mayPass) throw error;
        this.#setAside(command, 'refused', messageOf(error));
        return false;
      }
    }
  }

  #setAside(command: Command, state: 'needs-decision' | 'refused', reason: string): void {
    const { outbox, events } = this.#options;
    if (!outbox.find(command.id)) return;
    outbox.setAside(command.id, state, reason);
    // A part of it may have gone ahead.
    const { payload } = outbox.find(command.id)!;
    const title = state === 'refused' ? 'A change was refused' : 'Your decision is needed';
    events.emit({
      type: 'notice',
      title,
      body: `${command.kind.describe(payload)}: ${reason}`,
      route: OUTBOX_ROUTE,
    });
  }

  #context({ uid }: Command): CommandContext {
    return { uid, data: this.#options.replica.tree, now: this.#options.link.now() };
  }

  #deadline(): AbortSignal {
    const patience = doubled(this.#options.timing.patience, this.#failures);
    return AbortSignal.any([this.#stopping.signal, AbortSignal.timeout(patience)]);
  }
}
