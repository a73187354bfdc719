import { openListing, type List } from '../../support/listing.ts';
import { test as base } from './fixtures.ts';
import { databaseOf } from './marketplace.ts';

/** Adds `list`, which puts products on the shared marketplace for the length of one test. */
export const test = base.extend<{ list: List }>({
  list: async ({ sandbox }, use) => {
    const { list, withdraw } = openListing(databaseOf(sandbox));
    await use(list);
    await sandbox.start();
    await withdraw();
  },
});
