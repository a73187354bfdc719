// `SellerFigures/{gstin}/{day}/{count}`, which anybody reads.
import { z } from 'zod';
import {
  COUNTS,
  figurePeriod,
  figuresOf,
  type DayCounts,
  type SellerFigures,
} from '../domain/seller-figures.ts';
import type { RestQuery } from './rest.ts';

export const SELLER_FIGURES = 'SellerFigures';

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

export async function fetchFigures(
  get: (path: string, query: RestQuery) => Promise<unknown>,
  gstin: string,
  now: number,
): Promise<SellerFigures> {
  const raw = await get(figuresPath(gstin), { orderBy: '$key', startAt: figurePeriod(now).from });
  return figuresOf(readCounts(raw), now);
}
