// The records that pile up over the years. Each has a `version`, counted by its owner, so that a
// desk can ask for what changed after the last one that it saw.
import { isRecord } from './loose-values.ts';

export const ORDERS = 'Orders';
export const APPROVALS = 'Approvals';
export const POINTS_LEDGER = 'PointsLedger';
export const STATEMENT = 'Statement';
export const ITEMS = 'Items';
export const INDENTS = 'Indents';
export const QUOTES = 'Quotes';
export const CONTRACTS = 'Contracts';
export const CONTRACT_LISTS = 'ContractLists';
export const CONTRACT_USAGE = 'ContractUsage';
export const SUBMISSIONS = 'Submissions';
export const AUDIT = 'Audit';
export const TICKETS = 'Tickets';
export const INBOX = 'Inbox';
export const BANK_CREDITS = 'Credits';
export const PAYMENT_RUNS = 'PaymentRuns';
export const REMITTANCES = 'Remittances';
/** A marker for each record of the other nodes that is gone. */
export const DELETED = 'Deleted';

const OF_CONTRACTS = [CONTRACTS, CONTRACT_LISTS, CONTRACT_USAGE] as const;

/** Who has such records: the first level of their paths, and their nodes. */
export const PARTIES = {
  company: {
    root: 'Company',
    nodes: [
      ORDERS,
      APPROVALS,
      POINTS_LEDGER,
      ITEMS,
      INDENTS,
      PAYMENT_RUNS,
      QUOTES,
      ...OF_CONTRACTS,
      AUDIT,
    ],
  },
  seller: {
    root: 'Seller',
    nodes: [SUBMISSIONS, TICKETS, ORDERS, QUOTES, ...OF_CONTRACTS, STATEMENT, REMITTANCES, AUDIT],
  },
  operations: { root: 'Operations', nodes: [BANK_CREDITS, REMITTANCES, INBOX, AUDIT] },
} as const;
export type Party = keyof typeof PARTIES;
export type RecordNode = (typeof PARTIES)[Party]['nodes'][number];
export type HistoryNode = RecordNode | typeof DELETED;

export function nodesOf(party: Party): HistoryNode[] {
  return [...PARTIES[party].nodes, DELETED];
}

export const VERSION = 'version';
/** The marketplace's format from which every such record has its version. */
export const NUMBERED_FORMAT = 3;

export interface RecordPlace {
  /** The path of a company, a seller or the operators. */
  owner: string;
  node: HistoryNode;
  key: string;
}

/** The record that a path is, or lies in. */
export function historyRecordAt(path: string): RecordPlace | null {
  const [root, id, name, key] = path.split('/', 4);
  const party = (Object.keys(PARTIES) as Party[]).find((each) => PARTIES[each].root === root);
  const node = party && nodesOf(party).find((each) => each === name);
  return node && key ? { owner: `${root}/${id}`, node, key } : null;
}

export function historyPath({ owner, node, key }: RecordPlace): string {
  return `${owner}/${node}/${key}`;
}

/** Rises with each command that changes this owner, and with each record that it writes. */
export function counterOf(owner: string): string {
  return `${owner}/${VERSION}`;
}

export function markerOf({ owner, node, key }: RecordPlace): RecordPlace {
  return { owner, node: DELETED, key: markerKey(node, key) };
}

export function markerKey(node: string, key: string): string {
  return `${node}:${key}`;
}

export function markedRecord(marker: string): { node: string; key: string } {
  const colon = marker.indexOf(':');
  return { node: marker.slice(0, colon), key: marker.slice(colon + 1) };
}

/** 0 for a record that has none yet. */
export function versionOf(record: unknown): number {
  const version = isRecord(record) && record[VERSION];
  return typeof version === 'number' ? version : 0;
}
