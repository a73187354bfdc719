import { isRecord } from './loose-values.ts';
import { readOrder, type StoredOrder } from './order-record.ts';

const parsed = new WeakMap<object, StoredOrder | null>();

/** `readOrder`, for a record that several readers are handed in turn. */
export function readOrderOnce(id: string, raw: unknown): StoredOrder | null {
  if (!isRecord(raw)) return null;
  if (!parsed.has(raw)) parsed.set(raw, readOrder(id, raw));
  return parsed.get(raw) ?? null;
}
