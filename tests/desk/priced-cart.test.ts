import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineId } from '../../src/domain/cart.ts';
import { sumOf } from '../../src/domain/money.ts';
import type { ProductSummary } from '../../src/domain/product.ts';
import { PricedCart } from '../../src/main/features/cart/priced-cart.ts';
import { readCart } from '../../src/main/features/cart/read-cart.ts';
import { lineUpdates, type LineChange } from '../../src/marketplace/cart-updates.ts';
import { Tree } from '../../src/marketplace/tree.ts';

const uid = 'buyer';
const ALL = { from: 0, to: 5_000, held: [], text: '', markedOnly: false };

/** Every seventh product is unlisted, and the first is dear enough to take a sum past 2^53. */
function productAt(at: number) {
  if (at % 7 === 6) return null;
  const price = at === 0 ? 2 ** 50 + 1 : 101 + 37 * at;
  const [key, name] = [`p${at}`, at % 2 ? 'Hex Bolt' : 'Washer'];
  const rest = { mrp: price + at, stock: at % 40, minOrderQty: 1 + (at % 3) };
  return { key, name, productId: key, price, sizes: at % 4 ? [] : ['S', 'M'], ...rest };
}

const asked: string[] = [];
const catalogue = {
  find(keys: readonly string[]) {
    asked.push(...keys);
    const products = keys.flatMap((key) => productAt(Number(key.slice(1))) ?? []);
    return new Map(products.map((product) => [product.key, product as ProductSummary]));
  },
};

const changed = (data: Tree, lines: LineChange[], now = 1) =>
  data.with(lineUpdates(lines, { uid, data, now }));
const cartOf = (length: number) =>
  changed(
    Tree.EMPTY,
    Array.from({ length }, (_, at) => ({ productKey: `p${at + 1}`, size: null, quantity: 3 })),
  );

test('a cart that is kept up line by line equals one that is priced afresh', async () => {
  const line = fc.record({
    productKey: fc.oneof(fc.nat(8), fc.nat(150)).map((at) => `p${at}`),
    size: fc.constantFrom(null, 'S', 'M'),
    quantity: fc.oneof(fc.constant(0), fc.nat(30)),
    price: fc.constantFrom(undefined, 138, 175),
  });
  // A step may start from an earlier state, as when a waiting change is discarded.
  const step = fc.record({
    lines: fc.array(line, { maxLength: 30 }),
    back: fc.nat(2),
    now: fc.nat(50),
  });
  const property = fc.property(fc.nat(100), fc.array(step), (length, steps) => {
    const kept = new PricedCart(uid, catalogue);
    const states = [cartOf(length)];
    for (const { lines: changes, back, now } of steps) {
      const data = changed(states.at(-1 - back) ?? states[0], changes, now);
      states.push(data);
      const { lines, ...sums } = readCart({ sync: { data, session: { uid } }, catalogue } as never);
      const listed = [
        ...Map.groupBy(
          lines.filter((own) => own.product),
          (own) => own.productKey,
        ).values(),
      ];
      const totals = kept.follow(data).totals();
      const exact = Number.isSafeInteger(sums.mrpTotal);
      expect(totals).toEqual({
        ...(exact ? sums : { ...totals, productCount: sums.productCount }),
        lineCount: lines.length,
        listedCount: listed.length,
        repricedCount: listed.filter(([own]) => own.previousPrice !== null).length,
        repricedSum: sumOf(listed, ([own]) =>
          own.previousPrice === null ? 0 : own.product!.price,
        ),
        problemCount: lines.filter((own) => own.problem).length,
        leading: listed
          .slice(0, 7)
          .map((own) => ({ name: own[0].product!.name, total: sumOf(own, ({ total }) => total) })),
      });
      expect(kept.rows(ALL).rows.map((row) => row.line)).toEqual(lines);
      expect(
        kept.rows({ ...ALL, text: 'BOLT hex ', markedOnly: true }).rows.map((row) => row.line),
      ).toEqual(
        lines.filter(
          (own) => own.product?.name === 'Hex Bolt' && (own.problem ?? own.previousPrice),
        ),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a change to one of 2,000 lines reads one product, and a page holds what is asked for', () => {
  const data = cartOf(2_000);
  const kept = new PricedCart(uid, catalogue).follow(data);
  const held = [lineId(kept.rows(ALL).rows[3].line), 'gone/'];
  asked.length = 0;
  kept.follow(changed(data, [{ productKey: 'p2000', size: 'S', quantity: 9 }]));
  expect(asked).toEqual(['p2000']);
  const { count, rows } = kept.rows({ ...ALL, from: 1_999, held });
  expect(count).toBe(2_001);
  expect(rows.map(({ index, line }) => [index, line.productKey, line.quantity])).toEqual([
    [3, 'p4', 3],
    [1_999, 'p2000', 3],
    [2_000, 'p2000', 9],
  ]);
});

test('a tree holds what a plain object would, and its earlier versions stay as they were', async () => {
  const key = fc.oneof(fc.nat(200).map(String), fc.constantFrom('__proto__', 'constructor'));
  const writes = fc.array(fc.tuple(key, fc.option(fc.nat(3))), { maxLength: 90, size: 'max' });
  const property = fc.property(fc.array(writes), (batches) => {
    const versions = [
      { tree: Tree.EMPTY.with({ a: { b: { x: 1 } } }), model: new Map([['x', 1]]) },
    ];
    for (const batch of batches) {
      const before = versions.at(-1)!;
      const model = new Map(before.model);
      for (const [name, value] of batch) {
        if (value === null) model.delete(name);
        else model.set(name, value);
      }
      const tree = before.tree.with(
        Object.fromEntries(batch.map(([name, value]) => [`a/b/${name}`, value])),
      );
      const names = new Set([...model.keys(), ...before.model.keys()]);
      expect(tree.changedKeys('a/b', before.tree).sort()).toEqual(
        [...names].filter((name) => model.get(name) !== before.model.get(name)).sort(),
      );
      versions.push({ tree, model });
    }
    for (const { tree, model } of versions) {
      expect(new Map(tree.children('a/b'))).toEqual(model);
      expect((tree.with({ other: 1 }).get('a') as { b: unknown }).b).toBe(tree.get('a/b'));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
