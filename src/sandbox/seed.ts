import { setImmediate } from 'node:timers/promises';
import { recordPath } from '../domain/product-record.ts';
import { SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import { OPERATORS, PRODUCTS, SETTINGS, TAXONOMY_L2, TAXONOMY_L3 } from '../marketplace/paths.ts';
import type { Updates } from '../marketplace/rest.ts';
import { mergeWrites, type Database } from './database/database.ts';
import type { Records } from './records.ts';
import { sampleAddresses } from './sample-addresses.ts';
import { demoBuyer } from './sample-buyers.ts';
import { chennaiPlants, sampleRequester, sampleTeam, teamSeries } from './sample-team.ts';
import { sampleSellerAccounts } from './sample-sellers.ts';
import { sampleProducts, sampleSettings, sampleTaxonomy } from './samples/index.ts';

const PRODUCTS_PER_WRITE = 5000;

/** Returns values by path, in batches. It runs again if it was interrupted. */
type SeedStep = (products: number) => Iterable<Updates>;

/** Each step runs once in a sandbox's life, in this order. Its name is stored to say so. */
const STEPS: Record<string, SeedStep> = {
  marketplace() {
    const { L2, L3 } = sampleTaxonomy();
    const operator = `${OPERATORS}/${SANDBOX_ACCOUNTS.operator.uid}`;
    return [{ [SETTINGS]: sampleSettings, [TAXONOMY_L2]: L2, [TAXONOMY_L3]: L3, [operator]: true }];
  },

  demoBuyer: () => demoBuyer(Date.now()),
  team: () => sampleTeam(Date.now()),
  requester: () => [sampleRequester(Date.now())],
  chennaiPlants,
  teamSeries: () => [teamSeries(Date.now())],
  addresses: () => [sampleAddresses()],
  sellerAccounts: () => sampleSellerAccounts(Date.now()),

  *products(count) {
    let batch: [string, unknown][] = [];
    for (const record of sampleProducts(count)) {
      batch.push([`${PRODUCTS}/${recordPath(record)}`, record]);
      if (batch.length < PRODUCTS_PER_WRITE) continue;
      yield Object.fromEntries(batch);
      batch = [];
    }
    yield Object.fromEntries(batch);
  },
};

/** Returns whether the sandbox is new. */
export async function seed(
  records: Records,
  database: Database,
  products: number,
): Promise<boolean> {
  const done = records
    .all(records.query.selectFrom('seeded').select('step'))
    .map(({ step }) => step);
  for (const [step, batches] of Object.entries(STEPS)) {
    if (done.includes(step)) continue;
    for (const updates of batches(products)) {
      database.write('owner', mergeWrites([], updates));
      await setImmediate();
    }
    records.run(records.query.insertInto('seeded').values({ step }));
  }
  return !done.includes('products');
}
