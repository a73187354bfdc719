import { isPushKey } from '../domain/ids.ts';
import { isRecord, looseList, looseText } from './loose-values.ts';

/** Children are keys with any value, or texts under push keys, in an array or between commas. */
function childNames(node: unknown): string[] {
  if (!isRecord(node)) return looseList(node);
  return Object.entries(node).flatMap(([key, value]) => {
    const name = isRecord(value) ? value.name : value;
    const unnamed = isPushKey(key) || (/^\d+$/.test(key) && name !== true);
    return looseText(unnamed ? name : key) ?? [];
  });
}

/** The children in `Admin/L2` or `Admin/L3`, by their parent's name. */
export function readLevels(levels: unknown): Map<string, string[]> {
  const entries = Object.entries(isRecord(levels) ? levels : {});
  return new Map(entries.map(([name, node]) => [name, childNames(node)]));
}
