import { join } from 'node:path';
import type { Handlers } from '../../../domain/api/call.ts';
import type { catalogueCalls, CatalogueProgress } from '../../../domain/api/catalogue.ts';
import { productPath, type ProductSummary } from '../../../domain/product.ts';
import { ProductImages, type Image } from '../images/product-images.ts';
import type { TextMatch } from '../matching/match.ts';
import type { ContractsByKey, IndexQuery, Listing } from '../search/types.ts';
import * as browse from './browse.ts';
import type { Cache } from './cache.ts';
import { CompanyPrices } from './company-prices.ts';
import { matchIn } from './match-in-cache.ts';
import { offersOf } from './offer-rows.ts';
import { listingsBy, summaryOf } from './product-rows.ts';
import { reach } from './reach.ts';
import { goodsOfSeller, type OwnGoods } from './seller-goods.ts';
import { sellerPage } from './seller-rows.ts';
import { Supervisor, type CatalogueOptions } from './supervisor.ts';
import type { ProductLookup } from './types.ts';

export interface Catalogue extends ProductLookup {
  handlers: Handlers<typeof catalogueCalls>;
  /** From now on every product carries its `contracts`. `source` is asked at each read. */
  setContractPrices(source: () => ContractsByKey): void;
  /** Products whose seller's code is `code`, ignoring case and punctuation. */
  findByCode(code: string): ProductSummary[];
  /** By each product's key, every listing of the same goods, itself too, cheapest first. */
  offersOf(products: readonly ProductSummary[]): Map<string, ProductSummary[]>;
  /** A seller's listed products, by key. */
  goodsOf(sellerId: string): ReadonlyMap<string, OwnGoods>;
  /** A search without its facet counts. */
  list(query: IndexQuery): Omit<Listing, 'items'> & { items: ProductSummary[] };
  /** The products that a line in plain words may mean. */
  match(text: string): TextMatch<ProductSummary>;
  progress(): CatalogueProgress;
  /** Settles when the cache has caught up with the marketplace. Refuses with `offline`, or with `unavailable` for want of a snapshot. */
  upToDate(): Promise<void>;
  image(pathname: string): Promise<Image | null>;
  close(): Promise<void>;
}

/** An open product page is asked for again with every change to the catalogue. */
const REREAD_AFTER = 5_000;

/** Answers from the cache at once, and syncs as soon as the marketplace is there. */
export function openCatalogue(options: CatalogueOptions): Catalogue {
  const { folder, marketplace, events, log } = options;
  const supervisor = new Supervisor(options);
  const prices = new CompanyPrices(() => events.changed('catalogue', 'your-prices'));
  // A logout must take the prices out of the index even if nobody searches again.
  const stopFollowing = events.subscribe(({ type }) => {
    try {
      if (type === 'changed') prices.current();
    } catch (error) {
      log.warn('The contract prices could not be read', error);
    }
  });
  const readCache = <T>(work: (cache: Cache) => T): T => supervisor.use(({ cache }) => work(cache));
  const read = <T>(work: (view: browse.View) => T): T =>
    supervisor.use(({ cache, index }) =>
      work({ cache, index: prices.over(cache, index.current), prices }),
    );
  const listings = (keys: readonly string[]) =>
    readCache((cache) => listingsBy(cache, 'key', keys));
  const progress = (): CatalogueProgress => supervisor.use((sync) => sync.progress());
  const refresh: Catalogue['refresh'] = (paths, signal) =>
    supervisor.run((sync) => sync.refresh(paths, signal));

  const images = new ProductImages({
    folder: join(folder, 'images'),
    address: async (signal) => (await reach(marketplace, signal)).address,
    product: (key) => listings([key])[0]?.product,
    log,
  });

  let lastOpened = { key: '', at: 0 };
  function readAfresh(product: ProductSummary): void {
    if (lastOpened.key === product.key && performance.now() - lastOpened.at < REREAD_AFTER) return;
    lastOpened = { key: product.key, at: performance.now() };
    // Offline, the page keeps what the cache has.
    refresh([productPath(product)]).catch(() => {});
  }

  return {
    handlers: {
      'catalogue.progress': progress,
      'catalogue.search': (query) => read((view) => browse.search(view, query)),
      'catalogue.suggest': ({ text }) => read((view) => browse.suggest(view, text)),
      'catalogue.categories': () => read(browse.categories),
      'catalogue.shelves': () => read((view) => browse.shelves(view, Date.now())),
      'catalogue.product': ({ key }) => {
        const page = read((view) => browse.productPage(view, key));
        if (page) readAfresh(page.product);
        return page;
      },
      'catalogue.seller': ({ id }) => readCache((cache) => sellerPage(cache, id)),
      'catalogue.compare': ({ keys }) => read((view) => browse.compare(view, keys)),
      'catalogue.contractPrices': ({ keys }) => {
        const all = prices.current();
        return Object.fromEntries(
          keys.flatMap((key) => (all.has(key) ? [[key, all.get(key)!]] : [])),
        );
      },
      'catalogue.gallery': ({ key }) => images.gallery(key),
      'catalogue.rescan': () => supervisor.use((sync) => sync.reload()),
    },
    setContractPrices(source) {
      prices.source = source;
    },
    find(keys) {
      const found = prices.add(listings(keys).map(({ product }) => summaryOf(product)));
      return new Map(found.map((product) => [product.key, product]));
    },
    findByCode: (code) => read((view) => browse.shown(view, view.index.findByCode(code))),
    offersOf: (products) => readCache((cache) => offersOf(cache, prices, products)),
    goodsOf: (sellerId) => readCache((cache) => goodsOfSeller(cache, sellerId)),
    list: (query) =>
      read((view) => {
        const page = view.index.list(query);
        return { ...page, items: browse.shown(view, page.items) };
      }),
    match: (text) => read((view) => matchIn(view, text)),
    refresh,
    progress,
    upToDate: () => supervisor.run((sync) => sync.upToDate()),
    image: (pathname) => images.serve(pathname),
    async close() {
      stopFollowing();
      await Promise.all([images.close(), supervisor.close()]);
    },
  };
}
