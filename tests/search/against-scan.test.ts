import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  PRICE_BANDS,
  searchQuerySchema,
  SORTS,
  STOCK_BANDS,
  type FacetCount,
  type SearchQuery,
} from '../../src/domain/search.ts';
import { buildIndex, openIndex } from '../../src/main/platform/search/index.ts';
import type {
  ContractsByKey,
  IndexedProduct,
  ProductIndex,
} from '../../src/main/platform/search/types.ts';
import { plainScan, squeezed } from './plain-scan.ts';
import { product } from './products.ts';

const WORDS = ['helmet', 'drill', 'cotton', 'pump', 'yellow', 'bracket'];
const PATHS = [
  ['Industrial', 'Safety', 'Shoes'],
  ['Industrial', 'Safety', 'Shoes', 'Leather'],
  ['industrial', 'SAFETY', 'Masks'],
  ['Industrial', 'Safety Nets', 'General'],
  ['Industrial', 'Tools', 'Shoes'],
  ['Uniform', 'Apron', 'General'],
];
const pick = fc.constantFrom;
const maybe = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
const prices = pick(1, 49_999, 50_000, 50_001, 100_000, 750_000, 2_000_000, 2_000_001, 9e9);
const stocks = pick(0, 9, 10, 19, 20, 49, 50, 99, 100, 5_000);

const BORES = ['10 mm', '10MM', '2 cm', '1 inch', 'Tapered'];
const MATERIALS = ['Brass', 'BRASS', 'Mild Steel'];
const stated = (labels: string[], values: string[], maxLength: number) =>
  fc.array(fc.record({ label: pick(...labels), value: pick(...values) }), { maxLength });

const goods = fc.record({
  categories: pick(...PATHS),
  words: fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 4 }),
  model: pick('', ' 9', ' 10'),
  brand: pick(null, 'Acme', 'ACME', 'Acme Works', 'Zenith'),
  sizes: fc.subarray(['L', 'XL', 'xl', '10']),
  pack: pick(
    null,
    { size: 100, unit: 'piece' },
    { size: 90, unit: 'm' },
    { size: 0.5, unit: 'kg' },
  ),
  bores: stated(['Bore', 'BORE'], BORES, 1),
  materials: stated(['Material'], MATERIALS, 2),
});
/** Drawn again and again, and so offered by several sellers. */
const commonGoods = await fc.sample(goods, { seed: 3, numRuns: 40 });

const fields = fc
  .record({
    goods: fc.oneof(goods, pick(...commonGoods)),
    filedUnder: maybe(maybe(maybe(pick(...PATHS)))),
    seller: pick('a', 'b', 'c').map((id) => ({ id, name: null, gstin: null, state: null })),
    price: prices,
    markUp: pick(1, 1.11, 1.25, 1.5, 2, 4),
    stock: stocks,
    minOrderQty: pick(1, 1, 20),
    leadDays: pick(null, 2),
    // Search goes by no break, even one that the least order reaches.
    breaks: pick(undefined, [{ quantity: 10, price: 1 }]),
    rating: fc.option(fc.record({ average: pick(1, 4.2, 5), count: pick(1, 30) })),
    createdAt: pick(0, 1_700_000_000_000, 1_700_000_000_001),
  })
  .map(({ goods: { words, model, bores, materials, ...what }, filedUnder, markUp, ...rest }) => ({
    ...what,
    ...rest,
    categories: filedUnder ?? what.categories,
    name: words.join(' ') + model,
    mrp: Math.round(rest.price * markUp),
    specifications: [...bores, ...materials],
  }));

const range = (ends: fc.Arbitrary<number>) => fc.record({ min: maybe(ends), max: maybe(ends) });
const queries = fc
  .record({
    text: fc
      .shuffledSubarray([...WORDS, 'qqqqqq'])
      .map((words) => words.slice(0, words.length % 5).join(' ')),
    category: fc
      .tuple(pick(...PATHS, ['Nowhere']), pick(0, 0, 1, 2, 3, 4))
      .map(([path, depth]) => path.slice(0, depth)),
    subcategory: maybe(maybe(pick('safety', 'Shoes', 'Industrial'))),
    brand: maybe(pick('acme', 'E', 'works', 'nobody')),
    seller: maybe(maybe(pick('a', 'b', 'nobody'))),
    size: maybe(pick('l', 'XL', '1')),
    price: maybe(fc.oneof(pick(...PRICE_BANDS), range(prices))),
    stock: maybe(fc.oneof(pick(...STOCK_BANDS), range(stocks))),
    minDiscount: maybe(pick(0, 9.91, 10, 20, 33.33, 50)),
    contractsOnly: maybe(maybe(pick(true))),
    specs: maybe(
      fc.tuple(
        fc.record({
          label: pick('bore'),
          values: fc.oneof(pick([]), fc.subarray(BORES)),
          range: maybe(range(pick(10, 20, 25.4)).map((ends) => ({ ...ends, unit: 'mm' }))),
        }),
        fc.record({ label: pick('Material'), values: fc.subarray(MATERIALS) }),
      ),
    ),
    withSpecs: pick(true),
    sort: pick(...SORTS),
    pageSize: pick(1, 4, 12, 50),
  })
  .map((query) => searchQuerySchema.parse(query));

/** An id beyond the first products is an insert. To the index, un-approving is removing. */
const edits = fc.array(fc.tuple(fc.nat(340), fc.option(fields, { freq: 3 })), {
  maxLength: 40,
  size: 'max',
});
const contract = fc.record({
  contractId: pick('c'),
  price: prices,
  left: pick(null, null, 19, 20),
  until: pick('2999-12-31'),
});
const priceLists = fc
  .array(
    fc.tuple(
      fc.nat(340).map((id) => `key${id}`),
      fc.array(contract, { minLength: 1, maxLength: 2 }),
    ),
    { maxLength: 300, size: 'max' },
  )
  .map((entries): ContractsByKey => new Map(entries));
/** A round keeps the contracts that there are, ends them, or brings others. */
const agreements = fc.oneof(pick(undefined), pick(new Map()), priceLists, priceLists);
const rounds = fc.array(
  fc.tuple(edits, agreements, fc.array(queries, { minLength: 6, maxLength: 6 })),
  {
    minLength: 1,
    maxLength: 3,
  },
);

const byValue = (counts: FacetCount[]) =>
  Object.fromEntries(counts.map(({ value, count }) => [value.toLowerCase(), count]));

function everyPage(index: ProductIndex, query: SearchQuery) {
  const { pageCount } = index.list(query);
  return Array.from(
    { length: pageCount },
    (_, at) => index.list({ ...query, page: at + 1 }).items,
  ).flat();
}

function expectSameAsScan(
  index: ProductIndex,
  products: IndexedProduct[],
  query: SearchQuery,
  contracts?: ContractsByKey,
) {
  const { exact, near, facets, specCounts, categories } = plainScan(products, query, contracts);
  const page = index.search(query);
  const ids = everyPage(index, query);
  expect([page.exactTotal, page.total]).toEqual([exact.length, exact.length + near.length]);
  if (query.sort === 'relevance' && query.text) {
    expect(ids.slice(0, exact.length).sort()).toEqual(exact.sort());
    expect(ids.slice(exact.length).sort()).toEqual(near.sort());
  } else {
    expect(ids).toEqual([...exact, ...near]);
  }
  const { specs, ...counts } = page.facets;
  for (const { label, values } of specs) {
    const left = values.flatMap(({ value, count }) =>
      count > 0 ? [[squeezed(value), count]] : [],
    );
    expect(Object.fromEntries(left)).toEqual(specCounts(label));
  }
  expect({
    ...counts,
    categories: byValue(page.facets.categories),
    brands: byValue(page.facets.brands),
    sizes: byValue(page.facets.sizes),
  }).toEqual(facets);
  const levels = index.categories().map(({ path, count }) => ({ value: path.join('/'), count }));
  expect(byValue(levels)).toEqual(categories);
}

test('every filter, count, sort and page equals a plain scan, as products and contract prices come, change and go', async () => {
  const first = fc.array(fields, { maxLength: 300, size: 'max' });
  await fc.assert(
    fc.property(first, rounds, (initial, steps) => {
      const listed = new Map(initial.map((own, id) => [id, product(id, own)]));
      const index = openIndex(buildIndex(listed.values()));
      let contracts: ContractsByKey = new Map();
      for (const [changes, agreed, asked] of steps) {
        if (agreed) index.setContractPrices((contracts = agreed), listed.values());
        for (const [id, own] of changes) {
          if (own) listed.set(id, product(id, own));
          else listed.delete(id);
          index.update(own ? [product(id, own)] : [], own ? [] : [id]);
        }
        const products = [...listed.values()];
        const rebuilt = openIndex(buildIndex(products));
        rebuilt.setContractPrices(contracts, products);
        expect(index.size).toBe(products.length);
        for (const query of asked) {
          expectSameAsScan(index, products, query, contracts);
          // Scores and corrections, too, are those of an index built afresh.
          const misspelt = {
            ...query,
            text: `${query.text} helmte br`,
            sort: 'relevance' as const,
            pageSize: 40,
          };
          expect(everyPage(index, misspelt)).toEqual(everyPage(rebuilt, misspelt));
        }
      }
    }),
    { seed: 2026, numRuns: 60 },
  );
});

test('pages of a few products among thousands equal a plain scan', async () => {
  const products = (await fc.sample(fields, { seed: 7, numRuns: 6_000 })).map((own, id) =>
    product(id, own),
  );
  const index = openIndex(buildIndex(products));
  for (const sort of SORTS) {
    const query = searchQuerySchema.parse({
      sort,
      brand: 'zenith',
      stock: { min: 50 },
      price: { max: 1 },
      size: 'L',
      pageSize: 5,
    });
    expect(index.list(query).total).toBeGreaterThan(10);
    expectSameAsScan(index, products, query);
  }
});

test('contract prices choose among offers that lie side by side, and leave the saved index alone', async () => {
  const drawn = await fc.sample(fc.tuple(fields, contract), { seed: 5, numRuns: 500 });
  const products = drawn.map(([own], id) =>
    product(id, { ...drawn[id % 90][0], seller: own.seller, price: own.price, stock: own.stock }),
  );
  const contracts = new Map(drawn.flatMap(([, own], id) => (id % 3 ? [[`key${id}`, [own]]] : [])));
  const blobs = buildIndex(products);
  const saved = Buffer.concat(blobs);
  const index = openIndex(blobs);
  index.setContractPrices(contracts, products);
  index.update(products.slice(0, 5));
  const asked = [
    ...SORTS.map((sort) => searchQuerySchema.parse({ sort, pageSize: 50 })),
    searchQuerySchema.parse({ contractsOnly: true, pageSize: 50 }),
    ...(await fc.sample(queries, { seed: 5, numRuns: 20 })),
  ];
  for (const query of asked) expectSameAsScan(index, products, query, contracts);
  expect(Buffer.concat(blobs).equals(saved)).toBe(true);

  index.setContractPrices(new Map(), []);
  for (const query of asked.slice(0, 9)) expectSameAsScan(index, products, query);
});

test('the best few of thousands of matches are the head of their whole ranking', async () => {
  const products = (await fc.sample(fields, { seed: 11, numRuns: 6_000 })).map((own, id) =>
    product(id, id === 4_321 ? { ...own, productId: 'drill' } : own),
  );
  const index = openIndex(buildIndex(products));
  index.update(products.slice(0, 900), [1_000, 2_000]);
  for (const text of ['drill', 'helmte', 'br', 'yellow pump', 'cotton qqqqqq', 'acme sho']) {
    for (const stock of [undefined, { max: 20 }]) {
      const { items } = index.list({ text, stock, pageSize: products.length });
      const pages = [1, 2, 3].flatMap(
        (page) => index.list({ text, stock, pageSize: 3, page }).items,
      );
      expect(pages).toEqual(items.slice(0, 9));
    }
  }
  expect(index.list({ text: 'drill', pageSize: 1 }).items).toEqual([4_321]);
});

test('any text is a query', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.string({ unit: pick(...'12/.-"\' xinm#½कि्\ud800'), maxLength: 30, size: 'max' }),
  );
  await fc.assert(
    fc.property(text, text, (name, typed) => {
      const index = openIndex(buildIndex([product(1, { name, productId: name, brand: name })]));
      expect(index.search({ text: typed }).total).toBeLessThanOrEqual(1);
      expect(index.suggest(typed).ids.length).toBeLessThanOrEqual(1);
      const start = name.slice(0, 20);
      if (start === name && /[a-z0-9]/i.test(name))
        expect(index.search({ text: name }).exactTotal).toBe(1);
    }),
    { seed: 2026, numRuns: 400 },
  );
});
