import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { pushKey } from '../../src/domain/ids.ts';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';
import { searchQuerySchema } from '../../src/domain/search.ts';
import { openCatalogue } from '../../src/main/platform/catalogue/catalogue.ts';
import { Events } from '../../src/main/platform/events.ts';
import { connectMarketplace } from '../../src/main/platform/firebase/connection.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-catalogue-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const keyOf = (n: number) => pushKey(1_700_000_000_000 + n, new Uint8Array(12));

export function record(productName: string, fields: object = {}) {
  return { productName, kPrice: 100, mrp: 150, inStock: 5, productAuth: true, ...fields };
}

/** Products by key, named "NAME 0", "NAME 1" and so on. */
export function many(name: string, count: number, firstKey: number) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [keyOf(firstKey + n), record(`${name} ${n}`)]),
  );
}

/** Without an address, the marketplace never answers. */
export function openTestCatalogue(address: MarketplaceAddress | null, folder = temporaryFolder()) {
  const marketplace = address && connectMarketplace(address);
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const events = new Events();
  const catalogue = openCatalogue({
    folder,
    marketplace: marketplace ? Promise.resolve(marketplace) : new Promise(() => {}),
    events,
    log: { info() {}, warn, error: warn },
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= catalogue.close().then(() => marketplace?.close()));
  onTestFinished(close);
  const search = async (query: object = {}) =>
    catalogue.handlers['catalogue.search'](searchQuerySchema.parse(query));
  const names = async (text: string) => {
    const { items, exactTotal } = await search({ text });
    return items.slice(0, exactTotal).map((item) => item.name);
  };
  return { ...catalogue, close, folder, events, warnings, search, names };
}
