import type { Role } from '../../../domain/company.ts';
import { readersOf } from '../../../marketplace/access.ts';
import {
  HISTORY_NODES,
  historyRecordAt,
  RECORD_NODES,
  type RecordNode,
} from '../../../marketplace/history.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { Branch } from '../../../marketplace/branch.ts';
import type { Events } from '../events.ts';
import { historyOwner } from '../history/adopt-replica.ts';
import type { History, HistoryChange } from '../history/history.ts';
import type { Projection } from '../history/tables.ts';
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

interface HistorySyncOptions {
  history: History;
  projections: readonly Projection[];
  replica: Replica;
  link: Link;
  events: Events;
  log: Logger;
  timing: Timing;
  onChange(): void;
}

/** Holds the history to the signed-in user's company, and shows its records in the replica's tree. */
export class HistorySync {
  readonly #options: HistorySyncOptions;
  readonly #observers: [RecordNode, (changes: FollowedChange[]) => void][] = [];
  #owner: string | null = null;
  #companyId: string | null = null;
  /** Those that the member may read. Null while their role is not known. */
  #nodes: string[] | null = null;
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
    return this.#companyId === null || this.#nodes?.length === 0 || this.#options.history.isWhole;
  }

  get isReady(): boolean {
    return this.#follower?.isReady ?? true;
  }

  observe(node: RecordNode, observer: (changes: FollowedChange[]) => void): void {
    this.#observers.push([node, observer]);
  }

  /** `active` says whether requests go out in this user's name. */
  arrange(uid: string | null, companyId: string | null, role: Role | null, active: boolean): void {
    const { history } = this.#options;
    const owner = historyOwner(uid, companyId);
    const nodes = role && HISTORY_NODES.filter((node) => readersOf(node).includes(role));
    const isOther = owner !== this.#owner || String(nodes) !== String(this.#nodes);
    if (isOther || !active) this.stop();
    history.keepFor(owner);
    if (isOther) {
      if (nodes && history.followsMoreThan(nodes)) history.startOver(owner);
      [this.#owner, this.#companyId, this.#nodes] = [owner, companyId, nodes];
      this.#report([], false);
    }
    if (active && companyId && nodes?.length) this.#follower ??= this.#follow(companyId, nodes);
  }

  save(): void {
    this.#follower?.save();
  }

  /** Makes sure of the record at this path, which a gap may hold. */
  async fetch(path: string, signal: AbortSignal): Promise<void> {
    const place = historyRecordAt(path);
    if (place?.companyId !== this.#companyId || (this.isWhole && this.#follower?.isListening))
      return;
    await this.#follower?.fetch(place, signal);
  }

  /** Whether the error came from damage to the history's file, which is then downloaded again. */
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
    this.#options.history.startOver(this.#owner);
    this.#follower?.startAgain();
    this.#report([], false);
  }

  #follow(companyId: string, nodes: readonly string[]): HistoryFollower {
    const { link, history, timing, log } = this.#options;
    return new HistoryFollower({
      ...{ companyId, nodes, link, history, timing },
      onSaved: (changes, live) => this.#report(changes, live),
      onRewound: () => this.#startOver(),
      onFailure: (error) => {
        log.warn("The company's history could not be followed, and will be tried again", error);
        this.recoverFrom(error);
      },
    });
  }

  /** Without changes, anything may have changed. */
  #report(changes: HistoryChange[], live: boolean): void {
    const { history, projections, replica, events, log, onChange } = this.#options;
    const companyId = this.#companyId;
    const shelves = (companyId ? RECORD_NODES : []).map(
      (node) =>
        [companyPath(companyId!, node), Branch.shelf((key) => history.get(node, key))] as const,
    );
    replica.mount(Object.fromEntries(shelves));

    const nodes = new Set(changes.map(({ node }) => node));
    const touched = projections.filter(({ node }) => nodes.size === 0 || nodes.has(node));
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
