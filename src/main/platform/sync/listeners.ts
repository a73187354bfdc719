import type { Topic } from '../../../domain/api/call.ts';
import { ROLES, type Role } from '../../../domain/roles.ts';
import { readersOf } from '../../../marketplace/access.ts';
import { memberRecord } from '../../../marketplace/team-record.ts';
import type { Logger } from '../host.ts';
import type { LiveDatabase, Stop } from '../firebase/live.ts';
import { companyPath, OPERATORS, sellerPath, userPath } from '../../../marketplace/paths.ts';
import { sellerIdOf, SELLING } from '../../../marketplace/seller-record.ts';
import type { Histories } from './histories.ts';
import type { Link } from './link.ts';
import type { Replica } from './replica.ts';
import type { Tree } from '../../../marketplace/tree.ts';
import { doubled, pause, type Timing } from './waiting.ts';

/** A node under the user, their company or their seller account that the desk keeps a live copy of. */
export interface Watch {
  /** `operators` is the user's own entry in the list of them, which has no node below it. */
  owner: 'user' | 'company' | 'seller' | 'operators';
  node: string;
  topics: readonly Topic[];
}

export function companyIdOf(data: Tree, uid: string): string | null {
  return data.text(userPath(uid, 'Membership', 'companyId'));
}

export function isListedOperator(data: Tree, uid: string): boolean {
  return data.get(`${OPERATORS}/${uid}/set`) === true;
}

export function roleOf(data: Tree, uid: string): Role | null {
  const companyId = companyIdOf(data, uid);
  const member = companyId && data.get(companyPath(companyId, 'Members', uid));
  return memberRecord.safeParse(member).data?.role ?? null;
}

/** Whether the node makes its user a seller's member or an operator, or is read as one. */
export function isBeyondBuying({ owner, node }: Watch): boolean {
  return owner === 'seller' || owner === 'operators' || (owner === 'user' && node === SELLING);
}

/** Null while the user has no company, or is not known to have a role that reads the node. */
export function watchedPath(watch: Watch, data: Tree, uid: string): string | null {
  if (watch.owner === 'user') return userPath(uid, watch.node);
  if (watch.owner === 'operators') return `${OPERATORS}/${uid}`;
  if (watch.owner === 'seller') {
    const sellerId = sellerIdOf(data, uid);
    return sellerId && sellerPath(sellerId, watch.node);
  }
  const [companyId, role] = [companyIdOf(data, uid), roleOf(data, uid)];
  const readers = readersOf(watch.node);
  const mayRead = role ? readers.includes(role) : readers.length === ROLES.length;
  return companyId && mayRead ? companyPath(companyId, watch.node) : null;
}

interface Subscription {
  stop: Stop;
  loaded: boolean;
  denials: number;
}

// A node that stays unreadable must not hold up the outbox for ever.
const DENIALS_AWAITED = 3;

interface ListenersOptions {
  link: Link;
  replica: Replica;
  history: Histories;
  log: Logger;
  onDenied(path: string): void;
  timing: Timing;
}

/** Feeds the replica from the marketplace. */
export class Listeners {
  readonly #options: ListenersOptions;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(options: ListenersOptions) {
    this.#options = options;
  }

  /** Listens to exactly these nodes from now on. */
  listenTo(live: LiveDatabase, paths: readonly string[]): void {
    this.stopAllBut(paths);
    for (const path of paths) if (!this.#subscriptions.has(path)) this.#subscribe(live, path, 0);
  }

  stopAllBut(paths: readonly string[]): void {
    for (const [path, subscription] of this.#subscriptions) {
      if (paths.includes(path)) continue;
      subscription.stop();
      this.#subscriptions.delete(path);
    }
  }

  /** Whether this node's first download is over, so that what arrives now is news. */
  isLoaded(path: string): boolean {
    return this.#subscriptions.get(path)?.loaded ?? false;
  }

  /** Waits until the replica holds, on disk, all that the marketplace has accepted so far, bar gaps in the history. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const { link, replica, history } = this.#options;
    for (;;) {
      await link.roundTrip(signal);
      replica.save();
      history.save();
      const all = [...this.#subscriptions.values()];
      const isReady = all.every(({ loaded, denials }) => loaded || denials >= DENIALS_AWAITED);
      if (isReady && history.isReady) return;
      await pause(20, signal);
    }
  }

  #subscribe(live: LiveDatabase, path: string, denials: number): void {
    const { replica, log, timing } = this.#options;
    const subscription: Subscription = { loaded: false, denials, stop: () => {} };
    this.#subscriptions.set(path, subscription);
    const watch = path.startsWith(OPERATORS) ? 'watchFlag' : 'watchChildren';
    subscription.stop = live[watch](path, {
      child: (key, value) => replica.put(path, key, value),
      loaded: (keys) => {
        replica.prune(path, keys);
        // After the replica has applied this download.
        queueMicrotask(() => Object.assign(subscription, { loaded: true, denials: 0 }));
      },
      denied: (error) => {
        if (subscription.denials === DENIALS_AWAITED) log.warn(`Cannot read ${path}`, error);
        this.#options.onDenied(path);
        const delay = doubled(timing.retry, subscription.denials++);
        const timer = setTimeout(() => this.#subscribe(live, path, subscription.denials), delay);
        Object.assign(subscription, { loaded: false, stop: () => clearTimeout(timer) });
      },
    });
  }
}
