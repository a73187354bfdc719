// `SellerFigures/{gstin}/{day}/{count}` is the office's. Anybody reads `shown`, beside the days.
import { z } from 'zod';
import {
  COUNTS,
  figurePeriod,
  figuresOf,
  type DayCounts,
  type SellerFigures,
} from '../domain/seller-figures.ts';
import type { DatabaseReader } from './rest.ts';
import { maybe } from './schemas.ts';

export const SELLER_FIGURES = 'SellerFigures';
export const SHOWN = 'shown';

const figure = maybe(z.object({ percent: z.number(), orders: z.number() }));
const shownRecord = z.object({ from: z.string(), dispatch: figure, fill: figure, returns: figure });

const countsRecord = z.record(z.string(), z.partialRecord(z.enum(COUNTS), z.number())).catch({});

export function figuresPath(gstin: string, ...below: string[]): string {
  return [SELLER_FIGURES, gstin, ...below].join('/');
}

/** Holds what this order has added to its seller's counts. */
export function countedPath(orderId: string): string {
  return `Office/Counted/${orderId}`;
}

export function readCounts(raw: unknown): DayCounts {
  return countsRecord.parse(raw);
}

/** Works the figures out from the counts, which only the office reads. */
export async function reckonFigures(
  database: DatabaseReader,
  gstin: string,
  now: number,
): Promise<SellerFigures> {
  const { from: startAt, today: endAt } = figurePeriod(now);
  const raw = await database.get(figuresPath(gstin), { orderBy: '$key', startAt, endAt });
  return figuresOf(readCounts(raw), now);
}

export function readShownFigures(raw: unknown, now: number): SellerFigures {
  return shownRecord.safeParse(raw).data ?? figuresOf({}, now);
}
