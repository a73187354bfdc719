// `Company/{id}/Series` has each registration's prefixes, and `LastNumbers` how far each has got.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import {
  checkSeriesChange,
  numberOf,
  SERIES_KINDS,
  stemOf,
  withUsualSeries,
  type LastNumbers,
  type Series,
  type SeriesChange,
} from '../domain/series.ts';
import { addressBookOf } from './company-record.ts';
import { isRecord, looseInteger } from './loose-values.ts';
import { companyPath } from './paths.ts';
import type { Updates } from './rest.ts';
import { readChildren } from './schemas.ts';
import { text } from './stored-values.ts';
import type { Tree } from './tree.ts';

export const SERIES = 'Series';
export const LAST_NUMBERS = 'LastNumbers';

const seriesRecord = z.object({ kind: keyOf(SERIES_KINDS), gstin: text, prefix: text });
/** One that an admin has set. `from` is the number that was next then. */
export const chosenSeriesRecord = seriesRecord.extend({ from: text });

function seriesPath(companyId: string, { kind, gstin }: Series): string {
  return companyPath(companyId, SERIES, `${kind}-${gstin}`);
}

export function lastNumberPath(companyId: string, stem: string): string {
  return companyPath(companyId, LAST_NUMBERS, stem.replaceAll('/', '_'));
}

export function lastNumbersOf(data: Tree, companyId: string): LastNumbers {
  const node = data.get(companyPath(companyId, LAST_NUMBERS));
  return Object.fromEntries(
    Object.entries(isRecord(node) ? node : {}).map(([key, last]) => [
      key.replaceAll('_', '/'),
      looseInteger(last) ?? 0,
    ]),
  );
}

/** Also those of removed registrations, whose orders may still be received. */
export function seriesOf(data: Tree, companyId: string): Series[] {
  const stored = readChildren(seriesRecord, data.get(companyPath(companyId, SERIES)));
  return withUsualSeries(
    stored.map(({ id: _id, ...series }) => series),
    addressBookOf(data, companyId),
  );
}

export function seriesInUse(data: Tree, companyId: string): Series[] {
  const all = seriesOf(data, companyId);
  return addressBookOf(data, companyId).registrations.flatMap(({ gstin }) =>
    all.filter((series) => series.gstin === gstin),
  );
}

/** Stores the usual prefixes, so that no later change of sites or registrations moves them. */
export function settlingUpdates(data: Tree, companyId: string): Updates {
  const byPath = seriesOf(data, companyId).map(
    (each) => [seriesPath(companyId, each), each] as const,
  );
  return Object.fromEntries(byPath.filter(([path]) => !data.has(path)));
}

export function checkSeries(
  data: Tree,
  companyId: string,
  change: SeriesChange,
  thisYear: number,
): void {
  checkSeriesChange(change, seriesInUse(data, companyId), lastNumbersOf(data, companyId), thisYear);
}

export function seriesUpdates(data: Tree, companyId: string, change: SeriesChange): Updates {
  const { year, last, ...series } = change;
  const stem = stemOf(series.prefix, year);
  const given = lastNumbersOf(data, companyId)[stem] ?? 0;
  const reached = Math.max(given, last ?? 0);
  return {
    ...settlingUpdates(data, companyId),
    [seriesPath(companyId, series)]: { ...series, from: numberOf(stem, reached + 1) },
    ...(reached > given && { [lastNumberPath(companyId, stem)]: reached }),
  };
}
