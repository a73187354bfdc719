import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPack } from '../../src/domain/read-pack.ts';
import { rowQuantity } from '../../src/main/features/quick-order/row-quantity.ts';
import { holds, product } from '../domain/support.ts';

const ask = (written, name, unit = 'piece', stated = null) =>
  rowQuantity(product({ name, unit, pack: readPack(name, unit, stated) }), written);

it.each([
  ['600 pcs', 'Bolts, box of 200', 'box', 3, '3 × 200 = 600 pieces'],
  ['600nos', 'Bolts, box of 200', 'piece', 3, '3 × 200 = 600 pieces'],
  ['3', 'Bolts, box of 200', 'box', 3, '3 × 200 = 600 pieces'],
  ['3 boxes', 'Bolts, box of 200', 'piece', 3, '3 × 200 = 600 pieces'],
  ['450 mtr', 'Wire, 90 m coil', 'coil', 5, '5 × 90 m = 450 m'],
  ['0.9 km', 'Wire, 90 m coil', 'coil', 10, '10 × 90 m = 900 m'],
  ['5 nos', 'Wire, 90 m coil', 'coil', 5, '5 × 90 m = 450 m'],
  ['3 dozen', 'Hammer', 'piece', 36, '36 × 1 piece'],
  ['1.5 doz', 'Hammer', 'piece', 18, '18 × 1 piece'],
  ['36 pcs', 'Pencil', 'dozen', 3, '3 × 12 = 36 pieces'],
  ['3 dozen', 'Pencil', 'dozen', 3, '3 × 12 = 36 pieces'],
  ['2 dozen pairs', 'Gloves', 'pair', 24, '24 × 1 pair'],
  ['0.3 kg', 'Grease, 100 g tin', 'tin', 3, '3 × 100 g = 300 g'],
  ['2 tonnes', 'Sand', 'kg', 2000, '2,000 kg'],
  ['20 Ltrs.', 'Cleaner, 5 L can', 'can', 4, '4 × 5 litres = 20 litres'],
  ['24 rolls', 'Tape, pack of 6 rolls', 'pack', 4, '4 × 6 = 24 pieces'],
  ['2 pcs', 'Socket kit, 40 pieces', 'piece', 2, null],
  ['40 nos', 'Socket kit, 40 pieces', 'kit', 40, null],
  ['2 nos', '2000 Count Multimeter', 'piece', 2, null],
])('%s of %s, by the %s, is %d', (written, name, unit, quantity, conversion) => {
  expect(ask(written, name, unit)).toMatchObject({ quantity, conversion, problem: null });
});

it.each([
  ['650 pcs', 'Bolts, box of 200', 'box', [3, 4]],
  ['2 nos', 'Bolts, box of 200', 'box', [1, 2]],
  ['600 each', 'Bolts, box of 200', 'box', [3, 600]],
  ['500 mtr', 'Wire, 90 m coil', 'coil', [5, 6]],
  ['2.5 m', 'Hose', 'metre', [2, 3]],
  ['2 MT', 'Wire, 90 m coil', 'coil', []],
  ['5 kg', 'Bolts, box of 200', 'box', []],
  ['8 kg', '4 kg Fire Extinguisher', 'piece', [2]],
  ['100 boxes', 'Corrugated box, pack of 25', 'piece', [4, 100]],
  ['200 nos', 'Electrodes, 5 kg box', 'piece', [200]],
  ['80 pcs', 'Socket kit, 40 pieces', 'kit', [2, 80]],
  ['3 dozen', 'Gloves', 'pair', [36, 18]],
  ['100 pairs', 'Gloves, box of 100', 'box', [2, 1]],
  ['200 pcs', 'Pens, box of 10, carton of 200', 'piece', [20, 200]],
  ['1.5 pcs', 'Hammer', 'piece', []],
  ['1.500 kg', 'Sand', 'kg', []],
])('%s of %s, by the %s, is a question', (written, name, unit, likelyQuantities) => {
  expect(ask(written, name, unit)).toMatchObject({
    quantity: null,
    likelyQuantities,
    problem: expect.stringContaining('The quantity'),
  });
});

it('counts kits, though the file says how many pieces one holds', () => {
  expect(ask('2 pcs', 'Socket kit', 'kit', '40 piece').quantity).toBe(2);
});

it('gives exactly what was asked for, or the packs on either side of it', async () => {
  await holds(
    fc.property(
      fc.integer({ min: 2, max: 50 }),
      fc.integer({ min: 50, max: 900 }),
      (size, asked) => {
        const { quantity, likelyQuantities } = ask(`${asked} gm`, `Dye, ${size} g jar`);
        const below = Math.floor(asked / size);
        expect(quantity ?? likelyQuantities).toEqual(asked % size ? [below, below + 1] : below);
      },
    ),
  );
});
