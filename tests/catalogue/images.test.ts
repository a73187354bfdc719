import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { productImageUrl } from '../../src/domain/product.ts';
import { withTaxonomy } from '../../src/main/platform/catalogue/taxonomy.ts';
import { DiskCache } from '../../src/main/platform/images/disk-cache.ts';
import { isPublicLink } from '../../src/main/platform/images/fetch-file.ts';
import { imageType } from '../../src/marketplace/image-type.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';
import { keyOf, openTestCatalogue, record, temporaryFolder } from './support.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox({ products: 300 })));
afterAll(() => sandbox.close());

test('the samples fill the shelves and menus, and pictures once seen work offline', async () => {
  await sandbox.set(`Admin/ProductDetails/A/B/C/${keyOf(1)}`, record('No picture'));
  await sandbox.publishCatalogue();
  const online = openTestCatalogue(sandbox.address);
  await online.upToDate();
  const shelves = await online.handlers['catalogue.shelves'](undefined);
  expect(shelves.todaysDeal.length).toBeGreaterThan(8);
  expect(new Set(shelves.trendingNow.map(({ categories }) => categories[0]))).toEqual(
    new Set(['Uniform']),
  );
  const roots = await online.handlers['catalogue.categories'](undefined);
  expect(roots.map(({ name }) => name)).toEqual(['A', 'Corporate-Gift', 'Industrial', 'Uniform']);
  expect(roots.reduce((sum, { count }) => sum + count, 0)).toBe(online.progress().products);

  const { key } = shelves.todaysDeal[0];
  const gallery = await online.handlers['catalogue.gallery']({ key });
  expect(gallery.length).toBeGreaterThan(1);
  const picture = await online.image(gallery[1]);
  expect(picture?.contentType).toBe('image/svg+xml');
  for (const missing of [
    productImageUrl(key, 99),
    productImageUrl(keyOf(1)),
    '/images/product/%/0',
  ])
    expect(await online.image(missing)).toBeNull();
  await online.close();

  const offline = openTestCatalogue(null, online.folder);
  expect(await offline.image(gallery[1])).toEqual(picture);
});

test('the disk cache stays within its size', async () => {
  const folder = temporaryFolder();
  const cache = new DiskCache(folder, 10 * 4096);
  for (let n = 0; n < 30; n++) await cache.put(`picture ${n}`, Buffer.alloc(4096, n));
  expect(readdirSync(folder).length).toBeLessThanOrEqual(10);
  expect(await cache.get('picture 0')).toBeNull();
});

test("a seller's link must be a public https address", () => {
  const allowed = (link: string) => isPublicLink(new URL(link));
  expect(allowed('https://images.example.com/a.jpg')).toBe(true);
  const refused = ['https://127.0.0.1/a', 'https://[::1]/a', 'https://localhost./a', 'file:///a'];
  expect(refused.filter(allowed)).toEqual([]);
});

test('a picture is known by its content', () => {
  const typeOf = (text: string) => imageType(Buffer.from(text, 'latin1'));
  expect(typeOf('\xff\xd8\xff\xe0')).toBe('image/jpeg');
  expect(typeOf('<?xml version="1.0"?>\n<!-- a --><svg width="1"/>')).toBe('image/svg+xml');
  expect(typeOf('<!DOCTYPE html><svg />')).toBeNull();
});

test('the taxonomy adds its empty categories, however it spells children', () => {
  const levels2 = { Uniform: { Apron: true, [keyOf(1)]: 'Security' }, Apron: ['Cotton', 'Apron'] };
  const paths = (nodes: ReturnType<typeof withTaxonomy>): string[] =>
    nodes.flatMap((node) => [node.path.join('/'), ...paths(node.children)]);
  expect(paths(withTaxonomy([], levels2, { Cotton: 'Bib, Waist' }))).toEqual([
    'Uniform',
    'Uniform/Apron',
    'Uniform/Apron/Cotton',
    'Uniform/Apron/Cotton/Bib',
    'Uniform/Apron/Cotton/Waist',
    'Uniform/Security',
  ]);
});

test('categories are in dictionary order, whatever their case and accents', () => {
  const roots = withTaxonomy([], { Gifts: 'Ezy, electricals, Éclairs' }, null);
  expect(roots[0]!.children.map(({ name }) => name)).toEqual(['Éclairs', 'electricals', 'Ezy']);
});
