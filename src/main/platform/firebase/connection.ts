import { deleteApp, initializeApp, type FirebaseApp } from 'firebase/app';
import { readableCode } from '../../../domain/ids.ts';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { MarketplaceAuth } from './auth.ts';
import { watchCatalogue, type CatalogueListener } from './catalogue-watch.ts';
import { LiveDatabase, type Stop } from './live.ts';
import { OfficeClient } from '../../../marketplace/office-client.ts';
import { RestDatabase } from '../../../marketplace/rest.ts';
import type { SessionStore } from './session-store.ts';

export interface Marketplace {
  address: MarketplaceAddress;
  app: FirebaseApp;
  auth: MarketplaceAuth;
  /** The desk's own writes go this way, so that listeners see only what the server has accepted. */
  rest: RestDatabase;
  office: OfficeClient;
  live: LiveDatabase;
  watchCatalogue(listener: CatalogueListener): Stop;
  close(): Promise<void>;
}

/** Opens no socket until something listens. Without a store, a sign-in ends with the process. */
export function connectMarketplace(
  address: MarketplaceAddress,
  sessionStore?: SessionStore,
  checkLine?: () => Promise<void>,
): Marketplace {
  const { emulators, ...config } = address;
  // The SDK keeps apps by name, and one process may hold several connections.
  const app = initializeApp(config, `wholesale-${readableCode(10)}`);
  const auth = new MarketplaceAuth(app, address, sessionStore);
  const live = new LiveDatabase(app, emulators?.database);
  return {
    address,
    app,
    auth,
    live,
    rest: new RestDatabase(address, (forceRefresh) => auth.token(forceRefresh)),
    office: new OfficeClient(address, (forceRefresh) => auth.token(forceRefresh), checkLine),
    watchCatalogue: (listener) => watchCatalogue(live, listener),
    async close() {
      live.close();
      await deleteApp(app);
    },
  };
}
