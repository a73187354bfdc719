import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import { sumOf } from '../domain/money.ts';
import { POINT_REASONS } from '../domain/points.ts';
import { POINTS_LEDGER } from './history.ts';
import { isRecord, looseInteger } from './loose-values.ts';
import { companyPath } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { maybe } from './schemas.ts';
import { text, time, whole } from './stored-values.ts';
import type { Tree } from './tree.ts';

export const ledgerRecord = z.object({
  kind: keyOf(POINT_REASONS),
  points: whole,
  reference: maybe(text),
  at: time,
});

export interface LedgerEntry {
  /** Made from its cause, such as the checkout's id, so that it can be written only once. */
  id: string;
  kind: 'spent' | 'earned' | 'returned' | 'adjusted';
  /** Negative when points leave the balance. */
  points: number;
  /** The order, or for `spent` the checkout. */
  reference: string | null;
}

export function balanceOf(data: Tree, companyId: string): number {
  return readBalance(data.get(companyPath(companyId, 'Points')));
}

/** Reads `Company/{id}/Points`. */
export function readBalance(raw: unknown): number {
  return (isRecord(raw) && looseInteger(raw.balance)) || 0;
}

/** `balance` must have been read with the company locked. */
export function ledgerUpdates(
  companyId: string,
  balance: number,
  ...entries: LedgerEntry[]
): Updates {
  const updates: Updates = {
    [companyPath(companyId, 'Points')]: {
      balance: balance + sumOf(entries, ({ points }) => points),
    },
  };
  for (const { id, ...fields } of entries)
    updates[companyPath(companyId, POINTS_LEDGER, id)] = { ...fields, at: SERVER_TIME };
  return updates;
}
