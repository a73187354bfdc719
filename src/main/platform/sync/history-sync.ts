import { isDeepStrictEqual } from 'node:util';
import {
  historyRecordAt,
  PARTIES,
  type HistoryNode,
  type Party,
} from '../../../marketplace/history.ts';
import { Branch } from '../../../marketplace/branch.ts';
import type { Events } from '../events.ts';
import { historyOwner } from '../history/adopt-replica.ts';
import type { History, HistoryChange } from '../history/history.ts';
import { projectionsOf, type Projection } from '../history/tables.ts';
import type { Logger } from '../host.ts';
import { isCorruption } from '../storage/sqlite.ts';
import { HistoryFollower } from './history-follower.ts';
import type { Link } from './link.ts';
import type { Replica } from './replica.ts';
import type { Timing } from './waiting.ts';

export interface FollowedChange extends HistoryChange {
  /** False for what happened before the desk was listening. */
  live: boolean;
}

export interface Scope {
  uid: string;
  /** The path of the company, the seller or the operators. */
  owner: string;
  /** Those that the user may read. Null while their role is not known. */
  nodes: HistoryNode[] | null;
}

export interface HistorySyncOptions {
  party: Party;
  history: History;
  projections: readonly Projection[];
  replica: Replica;
  link: Link;
  events: Events;
  log: Logger;
  timing: Timing;
  onChange(): void;
}

function fileOwner(scope: Scope | null): string | null {
  return scope && historyOwner(scope.uid, scope.owner.split('/')[1]!);
}

/** Holds one history to the signed-in user, and shows its records in the replica's tree. */
export class HistorySync {
  readonly #options: HistorySyncOptions;
  readonly #observers: [HistoryNode, (changes: FollowedChange[]) => void][] = [];
  #scope: Scope | null = null;
  #follower: HistoryFollower | null = null;

  constructor(options: HistorySyncOptions) {
    this.#options = options;
    const { events, link } = options;
    events.subscribe((event) => {
      const isStatus = event.type === 'changed' && event.topics.includes('status');
      if (isStatus && link.state === 'offline') this.#follower?.startAgain();
    });
  }

  get isWhole(): boolean {
    return this.#scope === null || this.#scope.nodes?.length === 0 || this.#options.history.isWhole;
  }

  get isReady(): boolean {
    return this.#follower?.isReady ?? true;
  }

  observe(node: HistoryNode, observer: (changes: FollowedChange[]) => void): void {
    this.#observers.push([node, observer]);
  }

  arrange(scope: Scope | null, active: boolean): void {
    const { history } = this.#options;
    const isOther = !isDeepStrictEqual(scope, this.#scope);
    if (isOther || !active) this.stop();
    history.keepFor(fileOwner(scope));
    if (isOther) {
      if (scope?.nodes && history.followsMoreThan(scope.nodes)) history.startOver(fileOwner(scope));
      this.#scope = scope;
      this.#report([], false);
    }
    if (active && scope?.nodes?.length) this.#follower ??= this.#follow(scope.owner, scope.nodes);
  }

  save(): void {
    this.#follower?.save();
  }

  async fetch(path: string, signal: AbortSignal): Promise<void> {
    const place = historyRecordAt(path);
    if (
      !place ||
      place.owner !== this.#scope?.owner ||
      (this.isWhole && this.#follower?.isListening)
    )
      return;
    await this.#follower?.fetch(place, signal);
  }

  recoverFrom(error: unknown): boolean {
    if (!isCorruption(error) || this.#options.history.isSound()) return false;
    this.#startOver();
    return true;
  }

  stop(): void {
    this.#follower?.stop();
    this.#follower = null;
  }

  #startOver(): void {
    this.#options.history.startOver(fileOwner(this.#scope));
    this.#follower?.startAgain();
    this.#report([], false);
  }

  #follow(owner: string, nodes: readonly string[]): HistoryFollower {
    const { link, history, timing, log } = this.#options;
    return new HistoryFollower({
      owner,
      nodes,
      link,
      history,
      timing,
      onSaved: (changes, live) => this.#report(changes, live),
      onRewound: () => this.#startOver(),
      onFailure: (error) => {
        log.warn('A history could not be followed, and will be tried again', error);
        this.recoverFrom(error);
      },
    });
  }

  /** Without changes, anything may have changed. */
  #report(changes: HistoryChange[], live: boolean): void {
    const { party, history, projections, replica, events, log, onChange } = this.#options;
    const scope = this.#scope;
    const shelves = (scope ? PARTIES[party].nodes : []).map(
      (node) => [`${scope!.owner}/${node}`, Branch.shelf((key) => history.get(node, key))] as const,
    );
    replica.mount(party, Object.fromEntries(shelves));

    const nodes = new Set(changes.map(({ node }) => node));
    const touched = projectionsOf(party, projections).filter(
      ({ node }) => nodes.size === 0 || nodes.has(node),
    );
    events.changed('history', ...touched.flatMap(({ topics }) => topics));
    for (const [node, observer] of this.#observers) {
      try {
        if (nodes.has(node))
          observer(changes.flatMap((change) => (change.node === node ? { ...change, live } : [])));
      } catch (error) {
        log.error(`Following ${node} failed`, error);
      }
    }
    onChange();
  }
}
