import { describe, expect, it } from 'vitest';
import { matchText } from '../../src/main/platform/matching/match.ts';
import { LACKING, STOCKED } from './lines.ts';
import { finderOver, productNamed, samples } from './support.ts';

const branded = (name: string, fields = {}) =>
  productNamed(name, { brand: name.split(' ')[0], inStock: 100, ...fields });
const SHOP = [
  branded('Rotawell 6204-2Z Deep Groove Ball Bearing'),
  branded('Rotawell 6204-2RS Deep Groove Ball Bearing'),
  branded('Rotawell 6204-Z Deep Groove Ball Bearing'),
  branded('Rotawell 6205-2Z Deep Groove Ball Bearing'),
  branded('Spinmark 6204-2Z Deep Groove Ball Bearing'),
  branded('Boltaro Mild Steel Hex Bolt M10 x 50 mm'),
  branded('Boltaro Mild Steel Hex Bolt M10 x 60 mm'),
  branded('Boltaro Classic 209 M10 x 25 mm Mild Steel Hex Bolt, Box of 50'),
  branded('Vidyuta 9 A Power Contactor, 230 V Coil'),
  branded('Boltaro Mild Steel Hex Bolt M12 x 50 mm'),
  branded('Boltaro Stainless Steel Hex Bolt M10 x 50 mm'),
  branded('Amperlane 2.5 sq mm FR Copper Wire, Red'),
  branded('Amperlane 2.5 sq mm FR Copper Wire, Black'),
  branded('Amperlane 4 sq mm FR Copper Wire, Red'),
  branded('Amperlane 25 sq mm FR Copper Wire, Red'),
  branded('Quillmitra A4 Copier Paper'),
  branded('Quillmitra A3 Copier Paper'),
  branded('Tabrix TX-450 Tablet'),
  branded('Tabrix Protective Case for TX-450 Tablet'),
  branded('Pravahix 1.5 kW Monoblock Pump'),
].map((product, at) => ({ ...product, key: `key${at}` }));
const stock = samples(3_000);
// Among other goods, so that words are as rare as in a real catalogue.
const shop = finderOver([
  ...SHOP,
  ...stock.filter(({ name }) => !/Bearing|Bolt|Wire|Copier|Pump|Contactor/.test(name)),
]);
const answer = (text: string) => {
  const { candidates, sure } = matchText(shop, text);
  return [candidates[0]?.name, sure];
};

describe('a line in plain words', () => {
  it.each([
    ['brg 6204 zz rotawell', 'Rotawell 6204-2Z Deep'],
    ['ROTAWELL BEARING 6204ZZ', 'Rotawell 6204-2Z Deep'],
    ['rotawell brg 6204 2rs', 'Rotawell 6204-2RS'],
    ['MS hex bolt M10x50', 'Mild Steel Hex Bolt M10 x 50'],
    ['SS hex bolt m10 x 50', 'Stainless Steel Hex Bolt M10 x 50'],
    ['2.5 sqmm red wire amperlane', '2.5 sq mm FR Copper Wire, Red'],
    ['amperlane cu wire 2.5mm2 blk', '2.5 sq mm FR Copper Wire, Black'],
    ['quillmitra xerox paper a3', 'A3 Copier'],
    ['tabrix tx450 tablet', 'Tabrix TX-450 Tablet'],
    ['pravahix monoblok pump 1500 W', '1.5 kW'],
  ])('%s is sure', (text, name) =>
    expect(answer(text)).toEqual([expect.stringContaining(name), true]),
  );

  it.each([
    ['two makes fit it', 'bearing 6204 zz', '6204-2Z'],
    ['it may mean the case or the tablet', 'tabrix case for tx450 tablet', 'Protective Case'],
    ['it asks for a spare part', 'coil for contactor 9A 230V vidyuta', 'Contactor'],
    ['it names no seal', 'rotawell bearing 6204', 'Rotawell 6204'],
    ['only its twin is sold', 'rotawell 6206-2Z deep groove ball bearing', 'Rotawell 620'],
    ['only another section is sold', 'Amperlane 6 sq mm FR Copper Wire, Red', 'Wire, Red'],
    ['only another colour is sold', 'Amperlane 4 sq mm FR Copper Wire, Green', '4 sq mm'],
    ['only another length is sold', 'Boltaro Mild Steel Hex Bolt M12x75', 'M12 x 50'],
    ['it names another make', 'deep groove ball brg 6205 zz quorvex', '6205-2Z'],
  ])('is a guess when %s', (_, text, name) =>
    expect(answer(text)).toEqual([expect.stringContaining(name), false]),
  );

  it('has the words that differ', () => {
    expect(matchText(shop, 'Amperlane 4 sqmm wire green').differences).toEqual({
      inRow: ['green'],
      inName: ['red'],
    });
  });

  it('takes the same goods from two sellers for one, at the better offer', () => {
    const [first] = SHOP;
    const cheaper = {
      ...first,
      key: 'cheaper',
      price: 90_00,
      seller: { ...first.seller, id: 'other' },
    };
    const { candidates, sure } = matchText(
      finderOver([...SHOP, cheaper]),
      'rotawell bearing 6204 2z',
    );
    expect([candidates[0].key, candidates.some(({ key }) => key === first.key), sure]).toEqual([
      'cheaper',
      false,
      true,
    ]);
  });
});

it('knows nine in ten of the goods that the samples lack, and of those that they have', () => {
  const finder = finderOver(stock);
  const firstOf = (text: string) => matchText(finder, text).candidates[0]?.name;
  expect(LACKING.filter(firstOf).length).toBeLessThan(LACKING.length / 10);
  expect(STOCKED.filter(([text]) => !firstOf(text)).length).toBeLessThan(STOCKED.length / 10);
});
