import { WITHDRAW } from '../../../domain/commands/command.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import type { Party } from '../../../marketplace/history.ts';
import type { ProductLookup } from '../catalogue/types.ts';
import type { Events } from '../events.ts';
import { adoptReplica } from '../history/adopt-replica.ts';
import type { History } from '../history/history.ts';
import type { Projection } from '../history/tables.ts';
import type { Logger } from '../host.ts';
import type { BuyerStore } from '../storage/buyer-store.ts';
import { Notes } from '../storage/notes.ts';
import type { Command, CommandKind } from './command.ts';
import { Histories } from './histories.ts';
import type { Link } from './link.ts';
import { isBeyondBuying, Listeners, watchedPath, type Watch } from './listeners.ts';
import { hasArrived, Outbox } from './outbox.ts';
import { Replica, type RecordChange } from './replica.ts';
import { Sender } from './sender.ts';
import { Session } from './session.ts';
import type { Tree } from '../../../marketplace/tree.ts';
import type { Timing } from './waiting.ts';

export interface WatchedChange extends RecordChange {
  /** False for what a node's first download brings, after a login or a start. */
  live: boolean;
}

/** A change to one of these nodes changes what the user reads. */
const DECIDES_ACCESS = /\/(Members|Membership|Selling)$|^Admin\/Operators\//;

type Observer = (changes: WatchedChange[]) => void;

interface SyncOptions {
  folder: string;
  store: BuyerStore;
  link: Link;
  histories: Record<Party, History>;
  watches: readonly Watch[];
  projections: readonly Projection[];
  kinds: readonly CommandKind[];
  products: ProductLookup;
  events: Events;
  log: Logger;
  timing: Timing;
}

/** Keeps the signed-in user's data and the marketplace in step, in both directions. */
export class Sync {
  readonly session: Session;
  readonly outbox: Outbox;
  readonly history: Histories;
  /** Why the office takes nothing for now. */
  delay: string | null = null;
  readonly #options: SyncOptions;
  readonly #replica: Replica;
  readonly #listeners: Listeners;
  readonly #observers: [Watch, Observer][] = [];
  readonly #denialObservers: [Watch, () => void][] = [];
  #sender: Sender | null = null;
  #uid: string | null;
  #closed = false;

  constructor(options: SyncOptions) {
    const { store, link, kinds, events, log, timing } = options;
    this.#options = options;
    this.session = new Session(new Notes(store), () => this.#followSession());
    if (this.session.uid !== null) adoptReplica(store, options.histories.company, this.session.uid);
    this.#replica = new Replica(store, log, (changes) => this.#report(changes));
    this.history = new Histories(options.histories, {
      ...options,
      replica: this.#replica,
      onChange: () => this.#sender?.wake(),
    });
    this.#listeners = new Listeners({
      link,
      replica: this.#replica,
      history: this.history,
      log,
      timing,
      onDenied: (path) => this.#reportDenial(path),
    });
    this.outbox = new Outbox({
      store,
      kinds,
      now: () => link.now(),
      onSettled: (id, agreed) => events.emit({ type: 'settled', id, agreed }),
      onChange: (changed) => {
        events.changed('outbox', ...changed.flatMap((kind) => kind.topics));
        this.#sender?.wake();
      },
    });
    this.#uid = this.session.uid;
    this.outbox.openFor(this.#uid);
    this.#arrangeHistory();

    events.subscribe((event) => {
      const cameOnline = event.type === 'changed' && event.topics.includes('status');
      if (cameOnline && link.state === 'online') this.#sender?.hurry();
    });
    void link.marketplace.then(({ auth }) =>
      auth.onChange((identity) => this.session.observeAuth(identity?.uid ?? null)),
    );
  }

  /** What screens show: confirmed data with the waiting commands applied on top. */
  get data(): Tree {
    return this.outbox.view(this.#replica.tree);
  }

  get confirmed(): Tree {
    return this.#replica.tree;
  }

  observe(watch: Watch, observer: Observer): void {
    this.#observers.push([watch, observer]);
  }

  /** `observer` is called each time that the marketplace refuses or ends the node's listener. */
  observeDenial(watch: Watch, observer: () => void): void {
    this.#denialObservers.push([watch, observer]);
  }

  /** Whether confirmed data came level with the marketplace in the time given. */
  async catchUp(milliseconds: number = this.#options.timing.patience): Promise<boolean> {
    const signal = AbortSignal.timeout(milliseconds);
    try {
      await this.#listeners.catchUp(signal);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
  }

  retry(id: string, payload: unknown = this.#command(id).payload): void {
    this.outbox.change(id, { state: 'waiting', reason: null, payload });
    this.#options.link.nudge();
    this.#sender?.hurry();
  }

  async discard(id: string): Promise<void> {
    const command = this.#command(id);
    if (command.requestId !== null) await this.#withdraw(command, command.requestId);
    this.outbox.discard(id, {
      uid: command.uid,
      data: this.confirmed,
      now: this.#options.link.now(),
    });
  }

  close(): void {
    this.#closed = true;
    this.#sender?.stop();
    this.#listeners.stopAllBut([]);
    this.history.stop();
  }

  #command(id: string): Command {
    const command = this.outbox.find(id);
    if (!command) throw new Refusal('not-found', 'This change has been sent or discarded already.');
    return command;
  }

  /** Returns only if the command has not happened, and now never can. */
  async #withdraw(command: Command, requestId: string): Promise<void> {
    const unknown = 'This may have reached the marketplace already. To find out, and discard it,';
    if (this.session.expired) throw new Refusal('signed-out', `${unknown} log in again.`);
    const offline = new Refusal('offline', `${unknown} go online.`);
    const { link, timing } = this.#options;
    const outcome = await link
      .reach()
      .then(({ office }) =>
        office.send({ id: requestId, name: WITHDRAW }, AbortSignal.timeout(timing.patience)),
      )
      .catch((error: unknown) => {
        throw isRefusal(error, 'offline') ? offline : error;
      });
    // The office has no outcome for what a desk wrote by itself before there was an office.
    if (outcome.status !== 'done' && !(await this.catchUp())) throw offline;
    const { kind, payload, uid } = command;
    if ('intent' in kind && kind.proof)
      await this.history.fetch(kind.proof(payload, uid), AbortSignal.timeout(timing.patience));
    if (outcome.status === 'done' || hasArrived(command, this.confirmed))
      throw new Refusal('conflict', 'The marketplace has this already, so it cannot be discarded.');
  }

  #noteDelay(reason: string | null): void {
    if (reason === this.delay) return;
    this.delay = reason;
    this.#options.events.changed('status');
  }

  #followSession(): void {
    if (this.#closed) return;
    const { events, watches } = this.#options;
    if (this.#uid !== this.session.uid || !this.session.active) {
      this.#sender?.stop();
      this.#sender = null;
    }
    if (this.#uid !== this.session.uid) {
      this.#uid = this.session.uid;
      this.outbox.openFor(this.#uid);
      events.changed('outbox', ...watches.flatMap((watch) => watch.topics));
    }
    this.#arrangeListeners();
    if (this.session.active) {
      const parts = { listeners: this.#listeners, replica: this.#replica, outbox: this.outbox };
      this.#sender ??= new Sender({
        ...this.#options,
        ...parts,
        history: this.history,
        onDelay: (reason) => this.#noteDelay(reason),
      });
      this.#sender.wake();
    }
    events.changed('session');
  }

  #arrangeListeners(): void {
    const paths = this.#options.watches.flatMap((watch) => this.#pathOf(watch) ?? []);
    const live = this.#options.link.located?.live;
    if (this.session.active && live) this.#listeners.listenTo(live, paths);
    else this.#listeners.stopAllBut([]);
    this.#replica.keepOnly(paths);
    this.#arrangeHistory();
  }

  #arrangeHistory(): void {
    this.history.arrange(this.#uid, this.#replica.tree, this.session.active);
  }

  #pathOf(watch: Watch): string | null {
    // A directory speaks for its company alone.
    if (isBeyondBuying(watch) && this.session.directory !== null) return null;
    return this.#uid && watchedPath(watch, this.#replica.tree, this.#uid);
  }

  #reportDenial(path: string): void {
    for (const [watch, observer] of this.#denialObservers)
      if (this.#pathOf(watch) === path) observer();
  }

  #report(changes: RecordChange[]): void {
    if (this.#closed) return;
    const { events, watches, log } = this.#options;
    const parents = new Set<string | null>(changes.map((change) => change.parent));
    if (changes.some(({ parent }) => DECIDES_ACCESS.test(parent))) {
      this.#arrangeListeners();
      events.changed(...watches.flatMap((watch) => watch.topics));
    }
    events.changed(
      ...watches.flatMap((watch) => (parents.has(this.#pathOf(watch)) ? watch.topics : [])),
    );

    for (const [watch, observer] of this.#observers) {
      const path = this.#pathOf(watch);
      if (path === null || !parents.has(path)) continue;
      const live = this.#listeners.isLoaded(path);
      try {
        observer(
          changes.filter(({ parent }) => parent === path).map((change) => ({ ...change, live })),
        );
      } catch (error) {
        log.error(`Following ${watch.node} failed`, error);
      }
    }
    this.#sender?.wake();
  }
}
