import { prefetchDesk } from './desk.ts';
import { fontsLoaded } from './fonts-loaded.ts';
import { router } from './router.tsx';

const SHELL_READS = [
  'marketplace.choice',
  'app.status',
  'app.settings',
  'account.session',
  'catalogue.progress',
  'catalogue.categories',
] as const;

/** Settles when the first screen has its code and fonts. */
export function firstScreenLoaded(): Promise<unknown> {
  const code = new Promise((loaded) =>
    router.subscribe((state) => state.initialized && loaded(null)),
  );
  return Promise.all([router.state.initialized || code, fontsLoaded]);
}

/** Asks at once for what the first screen's components would ask for one after another. */
export function readFirstScreen(): Promise<unknown> {
  const isHome = location.pathname === '/';
  const reads = [...SHELL_READS, ...(isHome ? (['catalogue.shelves'] as const) : [])];
  return Promise.all(reads.map((name) => prefetchDesk(name)));
}
