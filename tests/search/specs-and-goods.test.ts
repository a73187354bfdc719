import { expect, test } from 'vitest';
import { amountIn, readMeasure, specKey } from '../../src/domain/specifications.ts';
import { catalogueOf } from './products.ts';

const stating = (name: string, values: Record<string, string>) => ({
  name,
  specifications: Object.entries(values).map(([label, value]) => ({ label, value })),
});
const seller = (id: string) => ({ id, name: null, gstin: null, state: null });

test.each([
  ['1-1/2"', 'mm', 38.1],
  ['1/2 inches', 'mm', 12.7],
  ['1,440 RPM', 'rpm', 1440],
  ['500 ml', 'L', 0.5],
  ['-20 °C', '°C', -20],
  ['2.5 mm²', 'sq mm', 2.5],
  ['2.5 mm²', 'mm', null],
  ['1 MΩ', 'mΩ', null],
  ['10 x 50 mm', 'mm', null],
  ['220-240 V', 'V', null],
  ['M10', '', null],
])('%s in %s is %s', (value, unit, amount) => {
  expect(amountIn(readMeasure(value), unit)).toBe(amount);
});

test('spacing and case do not make another value, unless they part two numbers', () => {
  expect(specKey('10MM')).toBe(specKey('10 mm'));
  expect(specKey('1 1/2 inch')).not.toBe(specKey('11/2 inch'));
});

test('a result offers what most of it states and differs in, smallest first, with a range', () => {
  const { index } = catalogueOf([
    stating('Pipe A', { Bore: '1 inch', Material: 'PVC', Origin: 'India', Thread: 'BSP' }),
    stating('Pipe B', { Bore: '100 mm', Material: 'Brass', Origin: 'India', Thread: 'NPT' }),
    ...['C', 'D', 'E', 'F', 'G'].map((name) =>
      stating(`Pipe ${name}`, { Bore: '20 mm', Material: 'PVC', Origin: 'India' }),
    ),
  ]);
  const { specs } = index.search({
    withSpecs: true,
    specs: [{ label: 'material', values: ['pvc'] }],
  }).facets;
  expect(specs).toEqual([
    {
      label: 'Bore',
      values: [
        { value: '20 mm', count: 5 },
        { value: '1 inch', count: 1 },
        { value: '100 mm', count: 0 },
      ],
      range: { min: 20, max: 100, unit: 'mm' },
    },
    {
      label: 'Material',
      values: [
        { value: 'Brass', count: 1 },
        { value: 'PVC', count: 6 },
      ],
      range: null,
    },
  ]);
});

test('the best offer stands for the goods, and a code or a seller reaches the others', () => {
  const bearing = { name: 'Bearing 6204', brand: 'Rolon' };
  const { index } = catalogueOf([
    { ...bearing, seller: seller('a'), price: 300, productId: '6204' },
    { ...bearing, seller: seller('b'), price: 200 },
    { ...bearing, seller: seller('c'), price: 100, stock: 0 },
    { ...bearing, seller: seller('a'), price: 400, stock: 500 },
  ]);
  expect(index.search({ text: 'bearing' })).toMatchObject({ items: [1], total: 1 });
  expect(index.list({ stock: { min: 100 } }).items).toEqual([3]);
  expect(index.list({ text: '6204' }).items).toEqual([0]);
  expect(index.list({ seller: 'a', sort: 'price-asc' }).items).toEqual([0, 3]);
  expect(index.findByCode('SKU-900002')).toEqual([2]);
  index.update([], [1, 2]);
  expect(index.list({ sort: 'price-asc' }).items).toEqual([0, 3]);
});
