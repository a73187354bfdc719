import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from 'vitest';
import type { Desk } from '../../../src/main/desk.ts';
import { fileVault } from '../../../src/main/hosts/file-vault.ts';
import { openHostedDesk } from '../../../src/main/hosts/hosted-desk.ts';
import { DeskDriver } from '../../support/desk-driver.ts';
import { openListing, type List } from '../../support/listing.ts';
import { startTestSandbox, type TestSandbox } from '../../support/sandbox.ts';
import './matchers.ts';
import { Page } from './page.ts';

export { expect } from 'vitest';
export { newBuyer, SITE } from '../../support/desk-driver.ts';

const PRODUCTS = 400;

/** A real desk in this process, and its window. */
export class ScreenDesk extends DeskDriver {
  protected readonly interval = 10;
  readonly page = new Page();
  readonly dataDir = mkdtempSync(join(tmpdir(), 'wholesale-screen-'));
  readonly marketplaceFile: string;
  /** The addresses that were given to the system's browser. */
  readonly opened: string[] = [];
  #desk: Desk | undefined;

  constructor(marketplaceFile: string) {
    super();
    this.marketplaceFile = marketplaceFile;
  }

  protected send(name: string, input: unknown) {
    return this.#desk!.call(name, input);
  }

  start() {
    const { dataDir, marketplaceFile } = this;
    const quiet = () => {};
    const log = { info: quiet, warn: quiet, error: quiet };
    const host = {
      log,
      vault: fileVault(dataDir),
      openExternal: async (url: string) => void this.opened.push(url),
    };
    this.#desk = openHostedDesk({ dataDir, marketplaceFile, products: 0 }, host);
  }

  /** Loads the app afresh at a route. */
  goto(route: string) {
    return this.page.load(this.#desk!, route);
  }

  reload() {
    return this.goto(this.page.route);
  }

  async stop() {
    await this.page.close();
    await this.#desk?.close();
    this.#desk = undefined;
  }

  async restart() {
    await this.stop();
    this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

interface Fixtures {
  /** One for each worker, with a data folder that has its catalogue, for desks to start from. */
  marketplace: { sandbox: TestSandbox; synced: ScreenDesk };
  /** The next test finds it started again. */
  sandbox: TestSandbox;
  /** Another desk, with its catalogue, nobody signed in and no window yet. */
  openDesk(): Promise<ScreenDesk>;
  desk: ScreenDesk;
  page: Page;
  /** Lists products for the length of the test, and waits until `desk` has them. */
  list: List;
}

export const test = base.extend<Fixtures>({
  marketplace: [
    async ({}, use) => {
      const sandbox = await startTestSandbox({ products: PRODUCTS });
      const file = join(sandbox.folder, 'marketplace.json');
      writeFileSync(file, JSON.stringify(sandbox.address));
      const synced = new ScreenDesk(file);
      synced.start();
      await synced.catalogueSynced();
      await synced.stop();
      await use({ sandbox, synced });
      await synced.remove();
      await sandbox.close();
    },
    { scope: 'worker' },
  ],

  sandbox: ({ marketplace }, use) => use(marketplace.sandbox),

  async openDesk({ marketplace: { sandbox, synced } }, use) {
    const desks: ScreenDesk[] = [];
    await use(async () => {
      const desk = new ScreenDesk(synced.marketplaceFile);
      desks.push(desk);
      cpSync(synced.dataDir, desk.dataDir, { recursive: true });
      desk.start();
      await desk.catalogueSynced();
      await desk.until(
        'the marketplace',
        async () => (await desk.call('app.status')).connection === 'online',
      );
      return desk;
    });
    for (const desk of desks) await desk.remove();
    await sandbox.start();
    expect(desks.flatMap(({ page }) => page.faults)).toEqual([]);
  },

  desk: async ({ openDesk }, use) => use(await openDesk()),
  page: ({ desk }, use) => use(desk.page),

  async list({ sandbox, desk }, use) {
    const { list, withdraw } = openListing(sandbox);
    await use(async (products) => {
      const records = await list(products);
      for (const { productKey: key } of records.filter(({ productAuth }) => productAuth))
        await desk.until('the products', () => desk.call('catalogue.product', { key }));
      return records;
    });
    await sandbox.start();
    await withdraw();
  },
});
