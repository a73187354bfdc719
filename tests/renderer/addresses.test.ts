import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  gridRoute,
  loginRoute,
  productDetailsRoute,
  readGridRoute,
  readProductKeys,
  readReturnRoute,
} from '../../src/renderer/app/paths.ts';
import {
  activeFilters,
  changeView,
  readView,
  sizesFor,
} from '../../src/renderer/catalogue/view.ts';

const UID = 'Xy3kP0aQ9bWc7LmN2dRe5TfG8hJu';
const KEY = '-OaBcDeFgHiJkLmNoPqR';

describe('a grid address', () => {
  test.each([
    ['/product-grids', []],
    ['/product-grids/Uniform/', ['Uniform']],
    ['/product-grids/Industrial/Pumps%20%26%20Motors', ['Industrial', 'Pumps & Motors']],
    [`/product-grids/Industrial%2FSafety/${UID}`, ['Industrial', 'Safety']],
    [`/product-grids/Uniform/${UID.slice(0, 24)}`, ['Uniform']],
    [`/product-grids/Uniform/${UID.slice(0, 23)}`, ['Uniform', UID.slice(0, 23)]],
    [
      '/product-grids/Industrial/Office Stationery & Supplies',
      ['Industrial', 'Office Stationery & Supplies'],
    ],
    [`/product-grids/Uniform/Apron/NA/NA/${KEY}/${UID}`, ['Uniform', 'Apron']],
    ['/product-grids/Uniform/100% Cotton', ['Uniform', '100% Cotton']],
    ['/product-grids/a/b/c/d/e', ['a', 'b', 'c', 'd']],
  ])('%s', (path, levels) => {
    expect(readGridRoute(path, () => false)).toEqual(levels);
  });

  test('gives back any category that exists, however long its name', async () => {
    const name = fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 40 })
      .filter((text) => !/\/|^-O|^NA$/.test(text));
    const property = fc.property(fc.array(name, { maxLength: 4 }), (levels) => {
      expect(readGridRoute(gridRoute(levels), () => true)).toEqual(levels);
    });
    await fc.assert(property, { seed: 1 });
  });
});

test.each([
  [productDetailsRoute({ categories: ['a', 'b & c', 'd'], key: KEY }), [KEY]],
  [`/product-details/a%2Fb%2Fc%2Fd/${KEY}`, [KEY]],
  [`/product-details/a/b/c/NA/${KEY}/${UID}`, [KEY, UID]],
  [`/product-details/a/b/c/${KEY}12345678`, [`${KEY}12345678`]],
])('the product key in %s', (path, keys) => {
  expect(readProductKeys(path)).toEqual(keys);
});

test.each([
  ['/login', '/'],
  [`/login/${UID}`, '/'],
  ['/login/product-grids%2FUniform', '/product-grids/Uniform'],
  [loginRoute('/product-grids/Power%20Tools?q=a%26b'), '/product-grids/Power%20Tools?q=a%26b'],
  [loginRoute('/register'), '/'],
  [loginRoute('//example.com/a'), '/example.com/a'],
])('after signing in at %s', (path, expected) => {
  expect(readReturnRoute(path)).toBe(expected);
});

describe('the view in an address', () => {
  const view = (query: string) => readView(new URLSearchParams(query));

  test('leaves out what makes no sense', () => {
    expect(view('page=-3&price=cheap&stock=7&sort=best&per=5000&view=3d&discount=x,,15')).toEqual(
      view(''),
    );
    expect(view('page=Infinity').page).toBe(Number.MAX_SAFE_INTEGER);
  });

  test('names its filters', () => {
    const labels = activeFilters(view('brand=acme&price=20000&stock=20&discount=40,0')).map(
      ({ label }) => label,
    );
    expect(labels).toEqual(['Brand: acme', 'Above ₹20,000', '20+ available', '0% off or more']);
  });

  test('goes back to the first page on a change of filter, but not of layout', () => {
    const params = new URLSearchParams('q=bolt&size=M&page=3');
    expect(String(changeView(params, { size: '' }))).toBe('q=bolt');
    expect(String(changeView(params, { view: 'table' }))).toBe('q=bolt&size=M&page=3&view=table');
  });

  test('has sizes only for uniforms and safety shoes', () => {
    expect(sizesFor(['Uniform', 'Apron'])).toEqual(['S', 'M', 'L', 'XL', '2XL', '3XL']);
    expect(sizesFor(['Industrial', 'Safety', 'Safety Shoes'])).toEqual([
      '6',
      '7',
      '8',
      '9',
      '10',
      '11',
      '12',
    ]);
    expect(sizesFor(['Industrial', 'Safety'])).toEqual([]);
  });
});
