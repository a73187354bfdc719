// Pieces for reading records. The database stores no nulls, no empty lists and no real arrays.
import { z } from 'zod';
import type { Address } from '../domain/address.ts';
import { isRecord } from './loose-values.ts';
import { stateCode, text } from './stored-values.ts';

/** Null when absent or malformed. */
export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return schema.nullable().catch(null);
}

/** A node's children with their keys, in key order. One that is malformed is left to `childFaults`. */
export function readChildren<T extends object>(
  schema: z.ZodType<T>,
  node: unknown,
): (T & { id: string })[] {
  return Object.entries(isRecord(node) ? node : {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, child]) => {
      const parsed = schema.safeParse(child);
      return parsed.success ? { ...parsed.data, id } : [];
    });
}

/** A list, whether it comes back as an array, as an object or not at all. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .unknown()
    .optional()
    .transform((node): unknown[] =>
      isRecord(node) ? Object.values(node).filter((value) => value != null) : [],
    )
    .pipe(z.array(item));
}

export const addressRecord: z.ZodType<Address> = z.object({
  street: text,
  city: text,
  state: stateCode,
  pincode: text,
  country: text,
});

export const shipToRecord = z.object({
  siteId: text,
  name: text,
  receiver: text,
  phone: text,
  address: addressRecord,
});

/** Why a record cannot be read, as in `lines/1/quantity is 5.5`. Empty when it can. */
export function faultsOf(schema: z.ZodType, raw: unknown, place = ''): string[] {
  const [issue] = schema.safeParse(raw, { reportInput: true }).error?.issues ?? [];
  if (!issue) return [];
  // People count lines from 1.
  const steps = issue.path.map((step) => (typeof step === 'number' ? step + 1 : String(step)));
  const value = issue.input == null ? 'missing' : JSON.stringify(issue.input).slice(0, 40);
  return [`${[place, ...steps].filter(Boolean).join('/') || 'the record'} is ${value}`];
}

export function childFaults(schema: z.ZodType, node: unknown, place: string): string[] {
  if (!isRecord(node)) return node == null ? [] : [`${place} is no list`];
  return Object.entries(node).flatMap(([id, child]) =>
    child == null ? [] : faultsOf(schema, child, `${place}/${id}`),
  );
}
