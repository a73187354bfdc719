// Prices orders by contract, and counts what they take. Only the lines that are ordered are read.
import {
  contractPriceOf,
  isRunningOut,
  leftOf,
  takingsBetween,
  type Taking,
} from '../../domain/contracts.ts';
import { isoDate } from '../../domain/dates.ts';
import { formatCount } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  acceptedPath,
  acceptedRecord,
  agreedPath,
  agreedRecord,
  keyWithin,
  usageRecord,
} from '../../marketplace/contract-record.ts';
import { CONTRACT_USAGE, ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { readParties, writeForBoth } from './records.ts';
import { mailMembers, runningContract } from './warnings.ts';

/** Null where the contract has no such line. The write relies on the count that was read. */
async function readLine(
  work: Work,
  companyId: string,
  { contractId, productKey }: Omit<Taking, 'quantity'>,
) {
  const agreed = agreedRecord.safeParse(await work.read(agreedPath(contractId, productKey))).data;
  if (!agreed) return null;
  const path = companyPath(companyId, CONTRACT_USAGE, keyWithin(contractId, productKey));
  const used = usageRecord.safeParse(await work.readWritten(path)).data?.used ?? 0;
  work.relyOn(`${path}/used`, work.data.get(`${path}/used`));
  return { ...agreed, used };
}

/** The products, in their order, with the company's prices of today. The company must be locked. */
export async function withContracts<Product extends ProductSummary>(
  work: Work,
  companyId: string,
  products: readonly Product[],
): Promise<Product[]> {
  const today = isoDate(work.now);
  const running = readChildren(acceptedRecord, await work.read(acceptedPath(companyId))).filter(
    ({ from, until }) => from <= today && today <= until,
  );
  return readEach(products, async (product) => {
    const contracts = [];
    for (const contract of running.filter(({ sellerId }) => sellerId === product.seller.id)) {
      const place = { contractId: contract.id, productKey: product.key };
      const line = await readLine(work, companyId, place);
      const price = line && contractPriceOf(contract, line, line.used);
      if (price) contracts.push(price);
    }
    return contracts.length > 0 ? { ...product, contracts } : product;
  });
}

/** An amendment sells more at the frozen price only while the contract has that much to give. */
export async function checkContractsAllow(
  work: Work,
  companyId: string,
  before: Order,
  after: Order,
): Promise<void> {
  for (const taking of takingsBetween(before, after).filter(({ quantity }) => quantity > 0)) {
    const line = await readLine(work, companyId, taking);
    const holds = line && (await runningContract(work, companyId, taking.contractId));
    const left = holds ? (leftOf(line.quantity, line.used) ?? Infinity) : 0;
    if (taking.quantity <= left) continue;
    const { name } = after.lines.find(({ productKey }) => productKey === taking.productKey)!;
    const why = holds ? `has only ${formatCount(left)} left` : 'has ended';
    throw new Refusal('conflict', `${name}: its contract ${why}. More needs a new order.`);
  }
}

export const contractUsage: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  async observe({ ownerId: companyId, key, before, after }, work) {
    const takings = takingsBetween(readOrder(key, before)?.order, readOrder(key, after)?.order);
    const lines = await readEach(takings, (taking) => readLine(work, companyId, taking));
    const runningOut = new Set<string>();
    for (const [at, { contractId, productKey, quantity: taken }] of takings.entries()) {
      const [line, parties] = [lines[at], await readParties(work, contractId)];
      if (!line || parties?.companyId !== companyId) continue;
      const [quantity, used] = [line.quantity, Math.max(0, line.used + taken)];
      const usage = { contractId, productKey, quantity, used };
      writeForBoth(work, parties, [CONTRACT_USAGE, keyWithin(contractId, productKey)], usage);
      if (isRunningOut(quantity, used) && !isRunningOut(quantity, line.used))
        runningOut.add(contractId);
    }
    for (const id of runningOut) {
      const contract = await runningContract(work, companyId, id);
      if (!contract) continue;
      await mailMembers(work, companyId, 'order', contract, [
        'is running out',
        'A line has a tenth or less of its quantity left. Past it you pay the catalogue’s price.',
      ]);
    }
  },
};
