import { expect, test } from 'vitest';
import { buildIndex, DamagedIndexError, openIndex } from '../../src/main/platform/search/index.ts';
import { product } from './products.ts';

const built = () => buildIndex([product(7, { name: 'Helmet' }), product(3, { name: 'Drill' })]);

test('opens from copies of its blobs, wherever they lie in memory', () => {
  const moved = built().map((blob) => Buffer.concat([Buffer.of(0), blob]).subarray(1));
  expect(openIndex(moved).search({ text: 'drill' }).items).toEqual([3]);
});

test('an index of no products can be saved, opened and added to', () => {
  const index = openIndex(buildIndex([]).map((blob) => Buffer.from(blob)));
  expect(index.search({ text: 'helmet', page: 9 })).toMatchObject({ total: 0, page: 1 });
  index.update([product(1, { name: 'Helmet' })]);
  expect(index.search({ text: 'helmet' }).items).toEqual([1]);
});

test('a catalogue whose arrays outgrow their first memory keeps every product', () => {
  const products = Array.from({ length: 40_000 }, (_, id) =>
    product(id, { name: `Part ${id}`, price: id + 1 }),
  );
  const index = openIndex(buildIndex(products));
  index.update([product(50_000, { name: 'Part 20000 B' })]);
  expect(index.list({ sort: 'name', page: 10_001, pageSize: 2 }).items).toEqual([20_000, 50_000]);
  expect(index.list({ sort: 'price-desc', pageSize: 2 }).items).toEqual([39_999, 39_998]);
  expect(products.filter(({ id, productId }) => index.findByCode(productId)[0] !== id)).toEqual([]);
});

test('a changed, shortened or missing blob is noticed', () => {
  const blobs = built();
  blobs.forEach((blob, at) => {
    if (blob.length === 0) return;
    const changed = blob.map((byte, place) => (place === blob.length - 1 ? byte ^ 1 : byte));
    expect(() => openIndex(blobs.with(at, changed))).toThrow(DamagedIndexError);
    expect(() => openIndex(blobs.with(at, blob.subarray(1)))).toThrow(DamagedIndexError);
    expect(() => openIndex(blobs.toSpliced(at, 1))).toThrow(DamagedIndexError);
  });
  expect(() => openIndex([])).toThrow(DamagedIndexError);
});

test('counts each changed product once, and not the removal of one that it never had', () => {
  const index = openIndex(built());
  for (let round = 0; round < 2; round++) index.update([product(3), product(4)], [7, 99]);
  expect([index.size, index.changeCount]).toEqual([2, 3]);
});

test('a category is covered by a product that is still listed', () => {
  const index = openIndex(built());
  index.update([], [3]);
  expect(index.categories().map(({ coverId }) => coverId)).toEqual([7, 7, 7]);
});
