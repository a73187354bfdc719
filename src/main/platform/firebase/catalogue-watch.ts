import './database-socket.ts';
import { limitToLast, orderByChild, endAt } from 'firebase/database';
import type { LiveDatabase, Stop } from './live.ts';
import { SNAPSHOT_MANIFEST } from '../../../marketplace/catalogue-manifest.ts';
import { CATALOGUE_FEED, TAXONOMY_L2, TAXONOMY_L3 } from '../../../marketplace/paths.ts';

export interface CatalogueListener {
  /** The feed has a new last entry. */
  changed(): void;
  connection(isConnected: boolean): void;
  /** The snapshot's manifest, as it is stored. */
  manifest(stored: unknown): void;
  taxonomy(name: 'levels2' | 'levels3', value: unknown): void;
}

/** Listens to the feed's last entry alone, since the SDK keeps all that a listener has seen. */
export function watchCatalogue(live: LiveDatabase, listener: CatalogueListener): Stop {
  const newest = [orderByChild('at'), endAt(Number.MAX_SAFE_INTEGER), limitToLast(1)];
  const stops = [
    live.watchChildren(CATALOGUE_FEED, { child: listener.changed }, ...newest),
    live.watchConnection(listener.connection),
    live.watchValue(SNAPSHOT_MANIFEST, listener.manifest),
    live.watchValue(TAXONOMY_L2, (value) => listener.taxonomy('levels2', value)),
    live.watchValue(TAXONOMY_L3, (value) => listener.taxonomy('levels3', value)),
  ];
  return () => stops.forEach((stop) => stop());
}
