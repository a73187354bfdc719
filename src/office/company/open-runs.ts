// What a company's open payment runs have taken. The company must be locked.
import { heldLines, type RunLine } from '../../domain/payment-runs/run.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readRun, runPath } from '../../marketplace/run-record.ts';
import type { Work } from '../core/work.ts';

/** The runs that hold something, so that a new one need not read those of past years. */
export const openRunsPath = (companyId: string): string => `Office/OpenRuns/${companyId}`;

export async function heldByRuns(
  work: Work,
  companyId: string,
  except?: string,
): Promise<RunLine[]> {
  const open = await work.read(openRunsPath(companyId));
  const others = Object.keys(isRecord(open) ? open : {}).filter((each) => each !== except);
  const data = await work.load(...others.map((each) => runPath(companyId, each)));
  return others.flatMap((each) => {
    const run = readRun(each, data.get(runPath(companyId, each)));
    return run ? heldLines(run) : [];
  });
}
