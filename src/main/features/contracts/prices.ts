// The company's prices of today, by product: from the desk's history, or fetched for a command.
import { contractPriceOf, phaseOf, type Contract } from '../../../domain/contracts.ts';
import { isoDate } from '../../../domain/dates.ts';
import type { ContractPrice } from '../../../domain/prices.ts';
import {
  keyWithin,
  partRecord,
  readContract,
  usageRecord,
} from '../../../marketplace/contract-record.ts';
import { CONTRACT_LISTS, CONTRACT_USAGE, CONTRACTS } from '../../../marketplace/history.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import type { History } from '../../platform/history/history.ts';
import type { DeskContext } from '../feature.ts';
import type { ContractTables } from './tables.ts';

type Desk = Pick<DeskContext, 'sync' | 'history' | 'link'>;
type Prices = Map<string, ContractPrice[]>;
type UsedLine = { productKey: string; price: number; quantity: number | null; used: number };

const NONE: Prices = new Map();
const LINES = `SELECT product_key AS productKey, price, quantity, coalesce(used, 0) AS used
  FROM contract_lines LEFT JOIN contract_usage USING (contract_id, product_key) WHERE contract_id = ?`;
const STAMP = `SELECT count(*) || ' ' || total(version) FROM records
  WHERE node IN ('${CONTRACTS}', '${CONTRACT_LISTS}', '${CONTRACT_USAGE}')`;

/** By the open file, so that prices go with it at a logout. */
const kept = new WeakMap<object, { writes: string; stamp: string; prices: Prices }>();

function addPrices(prices: Prices, contract: Contract, lines: readonly UsedLine[]): void {
  for (const line of lines) {
    const price = contractPriceOf(contract, line, line.used);
    if (price) prices.set(line.productKey, [...(prices.get(line.productKey) ?? []), price]);
  }
}

/** By id, as the office takes them, so that both choose the same of two equal prices. */
function runningOf(contracts: (Contract | null)[], today: string): Contract[] {
  return contracts
    .filter(
      (contract): contract is Contract => !!contract && phaseOf(contract, today) === 'running',
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

function readPrices(history: History, today: string): Prices {
  const store = history.tables<ContractTables>();
  const current = store.query.selectFrom('contracts').select('id').where('until', '>=', today);
  const contracts = store
    .all(current)
    .map(({ id }) => readContract(id, history.get(CONTRACTS, id)));
  const prices: Prices = new Map();
  for (const contract of runningOf(contracts, today))
    addPrices(prices, contract, store.prepare(LINES).all(contract.id) as UsedLine[]);
  return prices.size > 0 ? prices : NONE;
}

/** The same map until a contract, what is left of one, or the day changes. */
export function contractPrices({
  sync,
  history,
  link,
}: Desk): ReadonlyMap<string, ContractPrice[]> {
  if (sync.session.uid === null) return NONE;
  const [store, today] = [history.tables(), isoDate(link.now())];
  const ask = (query: string): string => `${today} ${String(store.prepare(query).pluck().get())}`;
  const [earlier, writes] = [kept.get(store), ask('SELECT total_changes()')];
  if (earlier?.writes === writes) return earlier.prices;
  const stamp = ask(STAMP);
  const prices = earlier?.stamp === stamp ? earlier.prices : readPrices(history, today);
  kept.set(store, { writes, stamp, prices });
  return prices;
}

/** For the command line, which keeps no history. */
export async function fetchContractPrices(
  rest: DatabaseReader,
  companyId: string,
): Promise<Prices> {
  const heads = Object.entries((await rest.get(companyPath(companyId, CONTRACTS))) ?? {});
  const contracts = heads.map(([id, raw]) => readContract(id, raw));
  const prices: Prices = new Map();
  for (const contract of runningOf(contracts, isoDate(Date.now()))) {
    const [startAt, endAt] = [keyWithin(contract.id, ''), keyWithin(contract.id, '\uf8ff')];
    const [parts, usage] = await Promise.all(
      [CONTRACT_LISTS, CONTRACT_USAGE].map((node) =>
        rest.get(companyPath(companyId, node), { orderBy: '$key', startAt, endAt }),
      ),
    );
    const used = new Map(
      readChildren(usageRecord, usage).map((each) => [each.productKey, each.used]),
    );
    const lines = readChildren(partRecord, parts)
      .flatMap((part) => part.lines)
      .map((line) => ({ ...line, used: used.get(line.productKey) ?? 0 }));
    addPrices(prices, contract, lines);
  }
  return prices;
}
