import { readersOf } from '../../../marketplace/access.ts';
import { nodesOf, type HistoryNode, type Party } from '../../../marketplace/history.ts';
import { companyPath, OPERATIONS, sellerPath } from '../../../marketplace/paths.ts';
import { sellerIdOf } from '../../../marketplace/seller-record.ts';
import type { Tree } from '../../../marketplace/tree.ts';
import type { History } from '../history/history.ts';
import {
  HistorySync,
  type FollowedChange,
  type HistorySyncOptions,
  type Scope,
} from './history-sync.ts';
import { companyIdOf, isListedOperator, roleOf } from './listeners.ts';

/** Whose records of each party the user reads, and which. */
const SCOPES: Record<Party, (data: Tree, uid: string) => Omit<Scope, 'uid'> | null> = {
  company(data, uid) {
    const [id, role] = [companyIdOf(data, uid), roleOf(data, uid)];
    const nodes = role && nodesOf('company').filter((node) => readersOf(node).includes(role));
    return id === null ? null : { owner: companyPath(id), nodes };
  },
  seller(data, uid) {
    const id = sellerIdOf(data, uid);
    return id === null ? null : { owner: sellerPath(id), nodes: nodesOf('seller') };
  },
  operations: (data, uid) =>
    isListedOperator(data, uid) ? { owner: OPERATIONS, nodes: nodesOf('operations') } : null,
};

/** The histories that one user follows: their company's, their seller account's and the operators'. */
export class Histories {
  readonly #all: Map<Party, HistorySync>;

  constructor(
    files: Record<Party, History>,
    options: Omit<HistorySyncOptions, 'party' | 'history'>,
  ) {
    this.#all = new Map(
      (Object.entries(files) as [Party, History][]).map(([party, history]) => [
        party,
        new HistorySync({ ...options, party, history }),
      ]),
    );
  }

  get isWhole(): boolean {
    return [...this.#all.values()].every((each) => each.isWhole);
  }

  get isReady(): boolean {
    return [...this.#all.values()].every((each) => each.isReady);
  }

  observe(
    node: HistoryNode,
    observer: (changes: FollowedChange[]) => void,
    party: Party = 'company',
  ): void {
    this.#all.get(party)!.observe(node, observer);
  }

  /** `active` says whether requests go out in this user's name. */
  arrange(uid: string | null, data: Tree, active: boolean): void {
    for (const [party, each] of this.#all) {
      const scope = uid === null ? null : SCOPES[party](data, uid);
      each.arrange(scope && { ...scope, uid: uid! }, active);
    }
  }

  save(): void {
    for (const each of this.#all.values()) each.save();
  }

  /** Makes sure of the record at this path, which a gap may hold. */
  async fetch(path: string, signal: AbortSignal): Promise<void> {
    for (const each of this.#all.values()) await each.fetch(path, signal);
  }

  /** Whether the error came from damage to a history's file, which is then downloaded again. */
  recoverFrom(error: unknown): boolean {
    return [...this.#all.values()].some((each) => each.recoverFrom(error));
  }

  stop(): void {
    for (const each of this.#all.values()) each.stop();
  }
}
