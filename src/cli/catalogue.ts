import type { Command } from 'commander';
import { formatCount } from '../domain/money.ts';
import { isRefusal } from '../domain/refusal.ts';
import { openCatalogue, type Catalogue } from '../main/platform/catalogue/catalogue.ts';
import { Events } from '../main/platform/events.ts';
import { fileLogger } from '../main/hosts/log.ts';
import { connectMarketplace } from '../main/platform/firebase/connection.ts';
import { marketplaceFolder } from '../main/platform/firebase/source.ts';
import { withSource } from './marketplace.ts';
import { endProgress, note, progress } from './output.ts';

/**
 * Runs `work` on the app's own cache, once that is up to date. Offline or without a snapshot,
 * it uses the last sync.
 * If the cache proves damaged, `work` runs again after the repair.
 */
export function withCatalogue<T>(
  command: Command,
  work: (catalogue: Catalogue) => T | Promise<T>,
): Promise<T> {
  return withSource(command, async (source, dataDir) => {
    const marketplace = connectMarketplace(await source.locate());
    const events = new Events();
    const catalogue = openCatalogue({
      folder: marketplaceFolder(dataDir, source),
      marketplace: Promise.resolve(marketplace),
      events,
      log: fileLogger(dataDir, 'cli'),
    });
    try {
      await bringUpToDate(catalogue, events);
      try {
        return await work(catalogue);
      } catch (error) {
        // Damage shows only when a damaged part is read, and the repair has begun by now.
        if (!isRefusal(error, 'unavailable')) throw error;
        note(error.message);
        await bringUpToDate(catalogue, events);
        return await work(catalogue);
      }
    } finally {
      await catalogue.close();
      await marketplace.close();
    }
  });
}

async function bringUpToDate(catalogue: Catalogue, events: Events): Promise<void> {
  const unsubscribe = events.subscribe(() => {
    const { phase, fraction } = catalogue.progress();
    const share = fraction === null ? '' : ` ${Math.floor(fraction * 100)}%`;
    if (phase === 'scanning') progress(`Downloading the catalogue…${share}`);
  });
  try {
    await catalogue.upToDate();
  } catch (error) {
    const { syncedAt, products } = catalogue.progress();
    const isPassing = isRefusal(error, 'offline') || isRefusal(error, 'unavailable');
    if (!isPassing || syncedAt === null) throw error;
    const when = new Date(syncedAt).toLocaleString('en-IN');
    note(`${error.message} Using the ${formatCount(products)} products saved on ${when}.`);
  } finally {
    unsubscribe();
    endProgress();
  }
}
