// The app's search handler with 10,000 contract prices and with none, by processor time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { print, printJson } from '../src/cli/output.ts';
import { formatCount, sumOf } from '../src/domain/money.ts';
import type { ContractPrice } from '../src/domain/prices.ts';
import type { SearchQuery } from '../src/domain/search.ts';
import { search } from '../src/main/platform/catalogue/browse.ts';
import { Cache } from '../src/main/platform/catalogue/cache.ts';
import { CompanyPrices } from '../src/main/platform/catalogue/company-prices.ts';
import { loadIndex } from '../src/main/platform/catalogue/index-file.ts';
import { allProducts } from '../src/main/platform/catalogue/product-rows.ts';
import { openIndex } from '../src/main/platform/search/index.ts';
import { MAX_PRODUCTS } from '../src/main/platform/search/segment/layout.ts';
import { seededDice } from '../src/sandbox/samples/dice.ts';
import { sampleProducts } from '../src/sandbox/samples/index.ts';
import { build } from './search/engines/wholesale.ts';
import { KINDS, queryFor } from './search/queries.ts';

const CONTRACTS = 10_000;
const TARGET = 1.5;
/** The two sides take turns at the same queries, and at going first. */
const QUERIES_A_TURN = 50;
const TURNS = 12;
const WARM_UP_TURNS = 4;

const options = new Command('npm run bench -- contracts')
  .description('Times search with 10,000 contract prices beside search with none.')
  .option('--products <n>', 'in the catalogue', wholeNumber(2 * CONTRACTS, MAX_PRODUCTS), 62_990)
  .option('--json', 'print the figures as JSON')
  .parse()
  .opts<{ products: number; json?: boolean }>();

function processorMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function measure(cache: Cache) {
  const dice = seededDice(1);
  const products = [...allProducts(cache)];
  const contracts = new Map<string, ContractPrice[]>();
  while (contracts.size < CONTRACTS) {
    const { key, price } = dice.pick(products);
    const agreed = Math.floor((price * dice.between(70, 98)) / 100);
    contracts.set(key, [{ contractId: 'sample', price: agreed, left: null, until: '2999-12-31' }]);
  }
  const sides = [new Map<string, ContractPrice[]>(), contracts].map((own) => {
    const prices = new CompanyPrices();
    const index = openIndex(loadIndex(cache)!.blobs);
    prices.source = () => own;
    const layingMs = processorMs(() => prices.over(cache, index));
    const ask = (query: SearchQuery) =>
      search({ cache, prices, index: prices.over(cache, index) }, query);
    return { index, ask, layingMs };
  });
  const { index, layingMs } = sides[1]!;
  if (index.list({ contractsOnly: true, everyOffer: true }).total !== CONTRACTS)
    throw new Error('The index does not show every contract price.');
  const countIn = (category: string[]): number => index.list({ category }).total;

  const kinds = KINDS.map((kind) => {
    const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, (_, turn) => {
      const queries = Array.from({ length: QUERIES_A_TURN }, () =>
        queryFor(kind, dice.pick(products), dice, countIn),
      );
      const ms = [0, 0];
      for (const side of turn % 2 === 0 ? [0, 1] : [1, 0])
        ms[side] = processorMs(() => queries.map((query) => sides[side]!.ask(query)));
      return ms;
    }).slice(WARM_UP_TURNS);
    const meanOf = (side: number): number =>
      sumOf(turns, (ms) => ms[side]!) / (TURNS * QUERIES_A_TURN);
    return { kind, noneMs: meanOf(0), contractsMs: meanOf(1), ratio: meanOf(1) / meanOf(0) };
  });
  return { products: options.products, contracts: CONTRACTS, layingMs, kinds };
}

const folder = mkdtempSync(join(tmpdir(), 'wholesale-bench-'));
try {
  await build(Readable.from(sampleProducts(options.products)), folder);
  const cache = new Cache(folder);
  const report = measure(cache);
  cache.close();
  if (options.json) printJson(report);
  else {
    for (const { kind, noneMs, contractsMs, ratio } of report.kinds) {
      const verdict = `${ratio <= TARGET ? 'within' : 'MISSES'} ${TARGET}×`;
      print(
        `${kind}: ${noneMs.toFixed(3)} ms with none, ${contractsMs.toFixed(3)} ms with ${formatCount(CONTRACTS)}: ${ratio.toFixed(2)}×, ${verdict}`,
      );
    }
    print(`Laying the prices over the index: ${report.layingMs.toFixed(0)} ms, once a change`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
