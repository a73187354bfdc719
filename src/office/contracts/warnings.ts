import { recordLink } from '../../domain/app-links.ts';
import { firstWarningDay, phaseOf, type Contract } from '../../domain/contracts.ts';
import { isoDate } from '../../domain/dates.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { sellerName } from '../../domain/product.ts';
import { may } from '../../domain/roles.ts';
import { CONTRACT_ENDINGS, keyWithin, readContract } from '../../marketplace/contract-record.ts';
import { CONTRACTS } from '../../marketplace/history.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import { lockCompany } from '../company/members.ts';
import type { Job } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { queueMail } from '../mail/queue.ts';

const WARNED_AT_ONCE = 200;

export function endingPath({ id, from, until }: Contract): string {
  const day = firstWarningDay(until);
  return `${CONTRACT_ENDINGS}/${keyWithin(day > from ? day : from, id)}`;
}

/** Tells the members who may do `duty`. `news` ends the subject. */
export async function mailMembers(
  work: Work,
  companyId: string,
  duty: 'decideContracts' | 'order',
  { id, name, seller, from, until }: Omit<Contract, 'lineCount' | 'at'>,
  [news, advice]: [string, string],
): Promise<void> {
  const data = await work.load(companyPath(companyId, 'Members'));
  const subject = `Contract “${name}” from ${sellerName(seller)} ${news}`;
  const lines = [`${subject}.`, `Days: ${formatDay(from)} to ${formatDay(until)}`, '', advice];
  const letter = { kind: 'contract', subject, lines, link: recordLink('contract', id) } as const;
  for (const { uid, role } of membersOf(data, companyId))
    if (may(role, duty)) await queueMail(work, companyId, { uid, spend: true }, letter);
}

export async function runningContract(
  work: Work,
  companyId: string,
  id: string,
): Promise<Contract | null> {
  const contract = readContract(id, await work.read(companyPath(companyId, CONTRACTS, id)));
  return contract && phaseOf(contract, isoDate(work.now)) === 'running' ? contract : null;
}

async function warnOfEnd(work: Work, path: string): Promise<void> {
  const data = await work.load(path);
  const [companyId, id] = [data.text(`${path}/companyId`), data.text(`${path}/contractId`)];
  if (!companyId || !id) return;
  await lockCompany(work, companyId);
  work.relyOn(`${path}/contractId`, id);
  work.write({ [path]: null });
  const contract = await runningContract(work, companyId, id);
  if (!contract) return;
  await mailMembers(work, companyId, 'order', contract, [
    `ends on ${formatDay(contract.until)}`,
    'After that day you pay the catalogue’s prices, also for orders that still wait for approval.',
  ]);
}

export const warnOfEndingContracts: Job = async (transact) => {
  const due = await transact((work) =>
    work.database.get(CONTRACT_ENDINGS, {
      orderBy: '$key',
      endAt: keyWithin(isoDate(work.now), '~'),
      limitToFirst: WARNED_AT_ONCE,
    }),
  );
  for (const key of Object.keys(due ?? {}))
    await transact((work) => warnOfEnd(work, `${CONTRACT_ENDINGS}/${key}`));
};
