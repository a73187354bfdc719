// A number is taken in the write that uses it and under the company's lock, so none is skipped or
// given twice.
import { financialYearOf } from '../../domain/dates.ts';
import { freePrefix, numberOf, stemOf, type SeriesKind } from '../../domain/series.ts';
import type { Papers } from '../../marketplace/checkout-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath } from '../../marketplace/paths.ts';
import {
  lastNumberPath,
  SERIES,
  seriesOf,
  settlingUpdates,
} from '../../marketplace/series-record.ts';
import { keyOfContent, stationeryPath } from '../../marketplace/stationery-record.ts';
import type { Tree } from '../../marketplace/tree.ts';
import type { Work } from '../core/work.ts';

export function loadSeries(work: Work, companyId: string, ...more: string[]): Promise<Tree> {
  const nodes = [SERIES, 'Registrations', 'Sites', ...more];
  return work.load(...nodes.map((node) => companyPath(companyId, node)));
}

/** Keeps the stationery as it is now, once for all the documents that are made with it. */
async function keepEdition(work: Work, companyId: string): Promise<string | undefined> {
  const current = await work.read(stationeryPath(companyId));
  if (current === null) return undefined;
  const edition = keyOfContent(JSON.stringify(current));
  const path = stationeryPath(companyId, edition);
  if ((await work.read(path)) === null) work.write({ [path]: current });
  return edition;
}

/** For `count` documents billed to `gstin`, in the year of their date. The company must be locked. */
export async function issuePapers(
  work: Work,
  companyId: string,
  kind: SeriesKind,
  gstin: string | null,
  count = 1,
  datedAt = work.now,
): Promise<Papers> {
  const data = await loadSeries(work, companyId);
  work.write(settlingUpdates(data, companyId));
  const all = seriesOf(data, companyId);
  const prefix =
    all.find((series) => series.kind === kind && series.gstin === gstin)?.prefix ??
    freePrefix(all, kind, gstin);
  const stem = stemOf(prefix, financialYearOf(datedAt));
  const path = lastNumberPath(companyId, stem);
  const last = looseInteger(await work.readWritten(path)) ?? 0;
  work.write({ [path]: last + count });
  return {
    numbers: Array.from({ length: count }, (_, at) => numberOf(stem, last + at + 1)),
    edition: await keepEdition(work, companyId),
  };
}
