import { describe, expect, it } from 'vitest';
import { quantityText, unitPrice, unitPriceText } from '../../src/domain/packs.ts';
import { readPack } from '../../src/domain/read-pack.ts';

describe('what one of a product holds', () => {
  it.each([
    ['M10 x 50 mm Hex Bolt, Box of 100', 'box', null, '100 piece'],
    ['2.5 sq mm Wire, 90 m Coil', 'coil', null, '90 m'],
    ['Wire 2.5 sqmm 90mtr', 'coil', null, '90 m'],
    ['Rivets (1,000 pcs)', 'piece', null, '1000 piece'],
    ['Rivets 500/box', 'piece', null, '500 piece'],
    ['AA battery 4-pack', 'piece', null, '4 piece'],
    ['Set screw M6, pack of 50', 'piece', null, '50 piece'],
    ['Gloves, pack of 12 pairs', 'pack', null, '12 pair'],
    ['Tape, 50 m, Pack of 6', 'pack', null, '6 piece'],
    ['Cleaner 200 ml bottle, case of 24', 'piece', null, '24 piece'],
    ['Grease', 'tin of 500 gm', null, '0.5 kg'],
    ['Tea Gift Tin, 250 g', 'tin', null, '0.25 kg'],
    ['Coolant 20 L drum', 'piece', null, '20 l'],
    ['A4 Paper, 75 GSM, 500 Sheets', 'ream', null, '500 sheet'],
    ['Pencils', 'dozen', null, '12 piece'],
    ['Wire, 90 m coil', 'metre', '90 m', '1 m'],
    ['Bolts, box of 100', 'box', '200 piece', '200 piece'],
    ['Bolts', 'box', '200', '200 piece'],
    ['Tiles, box of 4', 'box', '16 sqft', null],
    ['Socket kit, 40 pcs', 'piece', null, null],
    ['13 Piece Drill Bit Set', 'set', null, null],
    ['2000 Count Multimeter', 'piece', null, null],
    ['4 kg Fire Extinguisher', 'piece', null, null],
    ['5 m Measuring Tape', 'piece', null, null],
    ['Shredder, 12 sheets', 'piece', null, null],
    ['Organiser for 100 pcs', 'piece', null, null],
    ['Dispenser for 5 L can', 'piece', null, null],
    ['Pack of 3 mm washers', 'pack', null, null],
    ['Oil, pack of 2 x 500 ml', 'pack', null, null],
    ['Pens, box of 10, carton of 200', 'box', null, null],
    ['Bearing 6204 box', 'piece', null, null],
    ['Bolt, pack of 1', 'piece', null, null],
  ])('%s, by the %s, stated as %s, holds %s', (name, unit, stated, expected) => {
    const pack = readPack(name, unit, stated);
    expect(pack && `${pack.size} ${pack.unit}`).toBe(expected);
  });
});

it('prices a piece, a metre or a kg', () => {
  expect(unitPrice({ price: 250_00, pack: null })).toBe(250_00);
  expect(unitPrice({ price: 250_00, pack: { size: 0.5, unit: 'kg' } })).toBe(500_00);
  expect(unitPriceText({ price: 1000_00, pack: { size: 90, unit: 'm' } })).toBe('₹11.11 a metre');
  expect(unitPriceText({ price: 22_00, pack: { size: 5000, unit: 'piece' } })).toBe(
    '₹0.0044 a piece',
  );
  expect(unitPriceText({ price: 68_00, pack: { size: 1, unit: 'kg' } })).toBeNull();
});

it.each([
  [1, 'piece', '1 piece'],
  [1_200, 'piece', '1,200 pieces'],
  [2, 'Box of 100', '2 Boxes of 100'],
  [10, 'pieces', '10 pieces'],
  [5, 'kg', '5 kg'],
  [3, '500 ml', '3 × 500 ml'],
])('writes %d of "%s" as "%s"', (quantity, unit, text) => {
  expect(quantityText(quantity, unit)).toBe(text);
});
