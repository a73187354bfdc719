// The records that pile up over the years. Each has a `version`, counted by its company, so that a
// desk can ask for what changed after the last one that it saw.
import { isRecord } from './loose-values.ts';
import { companyPath } from './paths.ts';

export const ORDERS = 'Orders';
export const APPROVALS = 'Approvals';
export const POINTS_LEDGER = 'PointsLedger';
export const ITEMS = 'Items';
export const INDENTS = 'Indents';
export const AUDIT = 'Audit';
/** A marker for each record of the other nodes that is gone. */
export const DELETED = 'Deleted';

export const RECORD_NODES = [ORDERS, APPROVALS, POINTS_LEDGER, ITEMS, INDENTS, AUDIT] as const;
export type RecordNode = (typeof RECORD_NODES)[number];
export const HISTORY_NODES = [...RECORD_NODES, DELETED] as const;
export type HistoryNode = (typeof HISTORY_NODES)[number];

export const VERSION = 'version';
/** The marketplace's format from which every such record has its version. */
export const NUMBERED_FORMAT = 3;

export interface RecordPlace {
  companyId: string;
  node: HistoryNode;
  key: string;
}

/** The record that a path is, or lies in. */
export function historyRecordAt(path: string): RecordPlace | null {
  const [root, companyId, name, key] = path.split('/');
  const node = HISTORY_NODES.find((each) => each === name);
  return root === 'Company' && companyId && node && key ? { companyId, node, key } : null;
}

export function historyPath({ companyId, node, key }: RecordPlace): string {
  return companyPath(companyId, node, key);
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
