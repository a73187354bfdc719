import { setImmediate } from 'node:timers/promises';
import { recordPath } from '../domain/product-record.ts';
import { messageOf } from '../domain/refusal.ts';
import { SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import { OPERATORS, PRODUCTS, SETTINGS, TAXONOMY_L2, TAXONOMY_L3 } from '../marketplace/paths.ts';
import type { Updates } from '../marketplace/rest.ts';
import { mergeWrites, type Database } from './database/database.ts';
import { asOffice } from './office.ts';
import type { Records } from './records.ts';
import { sampleAddresses } from './sample-addresses.ts';
import { demoBuyer } from './sample-buyers.ts';
import { HISTORY_PRODUCTS, playSampleHistory } from './sample-history.ts';
import { chennaiPlants, sampleRequester, sampleTeam, teamSeries } from './sample-team.ts';
import { sampleSellerAccounts, sampleSellerOwners } from './sample-sellers.ts';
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
  sellerOwners: () => sampleSellerOwners(Date.now()),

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

/** Stored with the products, and removed with the history that buys them. */
const HISTORY_DUE = 'historyDue';

function storedSteps(records: Records): string[] {
  return records.all(records.query.selectFrom('seeded').select('step')).map(({ step }) => step);
}

export async function seed(records: Records, database: Database, products: number): Promise<void> {
  const done = storedSteps(records);
  for (const [step, batches] of Object.entries(STEPS)) {
    if (done.includes(step)) continue;
    for (const updates of batches(products)) {
      database.write('owner', mergeWrites([], updates));
      await setImmediate();
    }
    const due = step === 'products' && products >= HISTORY_PRODUCTS ? [{ step: HISTORY_DUE }] : [];
    records.run(records.query.insertInto('seeded').values([{ step }, ...due]));
  }
}

/**
 * The history cannot be played over a part of itself, so it is one transaction, and stays due until
 * that is committed. Nothing else may use the database meanwhile, nor after a failure.
 */
export async function seedHistory(records: Records, database: Database): Promise<void> {
  if (!storedSteps(records).includes(HISTORY_DUE)) return;
  const { connection } = records;
  connection.exec('BEGIN IMMEDIATE');
  try {
    await playSampleHistory(asOffice(database));
    records.run(records.query.deleteFrom('seeded').where('step', '=', HISTORY_DUE));
    connection.exec('COMMIT');
  } catch (cause) {
    if (connection.inTransaction) connection.exec('ROLLBACK');
    throw new Error(`The sample history failed: ${messageOf(cause)}`, { cause });
  }
}
