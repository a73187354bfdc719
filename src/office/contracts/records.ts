// Writes a contract for both of its parties.
import type { Contract, ContractLine } from '../../domain/contracts.ts';
import { isoDate } from '../../domain/dates.ts';
import { pushKey } from '../../domain/ids.ts';
import {
  acceptedPath,
  acceptedRecord,
  contractFilePath,
  partiesRecord,
  partsOf,
  type ContractParties,
} from '../../marketplace/contract-record.ts';
import { CONTRACT_LISTS, CONTRACTS } from '../../marketplace/history.ts';
import { companyPath, sellerPath } from '../../marketplace/paths.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';
import { endingPath } from './warnings.ts';

export function writeForBoth(
  work: Work,
  { companyId, accountId }: ContractParties,
  [node, key]: [string, string],
  record: object,
): void {
  if (companyId) work.write({ [companyPath(companyId, node, key)]: record });
  if (accountId) work.write({ [sellerPath(accountId, node, key)]: record });
}

export async function readParties(work: Work, id: string): Promise<ContractParties | null> {
  const stored = await work.readWritten(contractFilePath(id, 'parties'));
  return partiesRecord.safeParse(stored).data ?? null;
}

export async function companyName(work: Work, companyId: string): Promise<string> {
  const path = companyPath(companyId, 'Profile', 'name');
  return (await work.load(path)).text(path) ?? '';
}

export async function saveHead(
  work: Work,
  parties: ContractParties,
  contract: Contract,
): Promise<void> {
  const { id, ...head } = contract;
  writeForBoth(work, parties, [CONTRACTS, id], head);
  const { companyId } = parties;
  const { state, seller, from, until } = head;
  if (!companyId || (state !== 'accepted' && state !== 'ended')) return;

  const accepted = acceptedPath(companyId);
  for (const old of readChildren(acceptedRecord, await work.read(accepted)))
    if (old.until < isoDate(work.now)) work.write({ [`${accepted}/${old.id}`]: null });
  const holds = state === 'accepted';
  work.write({
    [`${accepted}/${id}`]: holds ? { sellerId: seller.id, from, until } : null,
    [endingPath(contract)]: holds ? { companyId, contractId: id } : null,
  });
}

export async function saveContract(
  work: Work,
  parties: ContractParties,
  head: Omit<Contract, 'lineCount' | 'at'>,
  lines: readonly ContractLine[],
): Promise<void> {
  const byProduct = lines.map(({ productKey, price, quantity }) => [
    `_${productKey}`,
    { price, quantity },
  ]);
  work.write({
    [contractFilePath(head.id, 'parties')]: parties,
    [contractFilePath(head.id, 'lines')]: Object.fromEntries(byProduct),
  });
  for (const [key, part] of partsOf(head.id, lines))
    writeForBoth(work, parties, [CONTRACT_LISTS, key], part);
  await saveHead(work, parties, { ...head, lineCount: lines.length, at: work.now });
}

/** For prices that both sides have agreed already, one line a product. The company must be locked. */
export async function openContract(
  work: Work,
  companyId: string,
  terms: Pick<Contract, 'name' | 'seller' | 'from' | 'until'> & { lines: readonly ContractLine[] },
): Promise<string> {
  const { lines, ...head } = terms;
  const [id, buyer] = [pushKey(work.now), await companyName(work, companyId)];
  const parties = { companyId, accountId: (await accountOf(work, head.seller))?.id ?? null };
  await saveContract(work, parties, { ...head, id, buyer, state: 'accepted' }, lines);
  return id;
}
