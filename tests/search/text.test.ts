import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/domain/limits.ts';
import { catalogueOf } from './products.ts';

describe('a text matches, in full,', () => {
  test.each([
    ['helmet', 'Safety HELMET'],
    ['helmets', 'Safety Helmet'],
    ['battery', 'AA Batteries'],
    ['boxes', 'Tool Box'],
    ['shelves', 'Wall Shelf'],
    ['mens shirt', "Men's Shirt"],
    ['cafe', 'Café Table'],
    ['safety hel', 'Safety Helmet'],
    ['helmet for the site', 'Site Helmet'],
    ['helmte', 'Safety Helmet'],
    ['safty jelmet', 'Safety Helmet'],
    ['extingwisher', 'Fire Extinguisher'],
    ['fire extingw', 'Fire Extinguisher'],
    ['gray aluminum mold', 'Grey Aluminium Mould'],
    ['galvanized', 'Galvanised Pipe'],
    ['screwdriver', 'Screw Driver Set'],
    ['screw driver', 'Screwdriver Set'],
    ['tshirt', 'Polo T-Shirt'],
    ['t shirt', 'Polo Tshirt'],
    ['10mm bolt', 'Bolt 10 mm'],
    ['10 mm bolt', 'Bolt 10mm'],
    ['10 millimetres', 'Bolt 10 x 50 mm'],
    ['1/2"', 'Valve 1/2 inch'],
    ['1/2 in valve', 'Valve ½”'],
    ['0.5 inch', 'Valve 1/2-in.'],
    ['1 1/2 inch', 'Pipe 1-1/2"'],
    ['1.5in', 'Pipe 1½″'],
    ['1/2 inch', 'Pack of 2 1/2 inch Taps'],
    ['4x8', 'Sheet 4 ft. x 8 ft.'],
    ['18 volts', 'Drill 18V'],
    ['5 litre', 'Can 5 Ltr'],
    ['1000w', 'Heater 1,000 Watts'],
    ['m8', 'Nut M 8'],
    ['briggs & stratton', 'Briggs &amp; Stratton Engine'],
    ['हेलमेट', 'सुरक्षा हेलमेट'],
    ['सुरक्षा हेल', 'सुरक्षा हेलमेट'],
    ['हेलमट', 'सुरक्षा हेलमेट'],
    ['पम्प', 'पानी का पंप'],
    ['कागज', 'काग़ज़'],
    ['कुर्सियाँ', 'लकड़ी की कुर्सी'],
    ['सेफ्टी हेलमेट', 'Safety Helmet'],
    ['कॉपर केबल', 'Copper Cable'],
    ['वाटर पंप', 'Water Pump'],
    ['ड्रिल मशीन', 'Drill Machine'],
    ['पंखे', 'Ceiling Fan'],
    ['धोती', 'Cotton Dhoti'],
    ['fridge', 'Refrigerator'],
    ['air conditioners', 'Split AC'],
    ['ss bottle', 'Stainless Steel Bottle'],
    ['drill machine', 'Impact Drill'],
    ['shoes size 9', 'Shoes 9'],
    ['१० मिमी', 'Bolt 10mm'],
  ])('%s: %s', (text, name) => {
    expect(catalogueOf([name, 'Garden Hose 25 m', 'बाल्टी']).matches(text)).toEqual([name]);
  });
});

describe('a text does not match in full', () => {
  test.each([
    ['10 mm', 'Bolt 5 mm, 10 pieces'],
    ['10mm', 'Bolt 100mm'],
    ['1/2"', 'Pipe 1-1/2"'],
    ['1/2"', 'Pipe 12"'],
    ['3 inch', 'Printer 3 in 1'],
    ['1.5 ton', 'Jack 15 ton'],
    ['पंखा', 'Pink Bag'],
    ['tap ', 'Measuring Tape'],
    ['bolt', 'Leather Belt'],
  ])('%s: %s', (text, name) => {
    const { matches } = catalogueOf([name, 'Bolt and Tap']);
    expect(matches(text)).not.toContain(name);
  });
});

describe('ranking', () => {
  test('reads the name, brand, code, HSN, category and specifications, the name first', () => {
    const { found } = catalogueOf([
      { name: 'In a specification', specifications: [{ label: 'Material', value: 'Copper' }] },
      { name: 'Copper wire coil' },
      { name: 'In the category', categories: ['Industrial', 'Copper', 'General'] },
      { name: 'By its brand', brand: 'Voltix', hsn: '85444999', color: 'Maroon' },
    ]);
    expect(found('copper')).toEqual(['Copper wire coil', 'In the category', 'In a specification']);
    for (const text of ['voltix', 'hsn 85444999', '8544', 'maroon', 'sku-900003']) {
      expect(found(text)[0]).toBe('By its brand');
    }
  });

  test('puts the thing itself before what goes with it', () => {
    const names = ['Steel Cordless Drill', 'Drill Bit Set', 'Case for Drill'];
    expect(catalogueOf(names).found('drill')).toEqual(names);
  });

  test('puts words that are neighbours as typed first', () => {
    const names = ['Steel Door Handle Set', 'Door Steel Handle Set'];
    expect(catalogueOf(names).found('door handle')).toEqual(names);
  });

  test('puts a sold-out product after its equal', () => {
    const { found } = catalogueOf(['Red Helmet', { name: 'Blue Helmet', stock: 0 }]);
    expect(found('helmet')).toEqual(['Red Helmet', 'Blue Helmet']);
  });

  test('puts a whole word before its completions', () => {
    expect(catalogueOf(['Brass Tap', 'Brass Tape']).found('tap')).toEqual([
      'Brass Tap',
      'Brass Tape',
    ]);
  });
});

describe('part numbers', () => {
  const { index, found, matches } = catalogueOf([
    { name: 'Ball bearing', productId: 'BRG.6204-2Z' },
    { name: 'BRG 6204 2Z puller', productId: 'PUL-1' },
    { name: 'Sealed bearing', productId: 'BRG.6204-2ZC3' },
    { name: 'Twelve', productId: '12' },
  ]);

  test.each(['BRG.6204-2Z', 'brg 6204 2z', 'brg62042z', 'BRG/6204/2Z '])(
    '%s comes first',
    (text) => {
      expect(matches(text)[0]).toBe('Ball bearing');
    },
  );

  test.each(['6204', '6204-2z', '62042z', 'brg.62', 'bearing brg62042z'])('%s finds it', (text) => {
    expect(matches(text)).toContain('Ball bearing');
  });

  test('a size is not taken for a code', () => {
    expect(found('1/2')).toEqual([]);
  });

  test('a code is looked up whole, however it is punctuated', () => {
    expect(index.findByCode(' brg_6204 2z')).toEqual([0]);
    for (const code of ['6204', 'bearing', '--', '']) expect(index.findByCode(code)).toEqual([]);
  });
});

describe('near matches', () => {
  const { index, found } = catalogueOf([
    { name: 'Yellow Helmet', price: 900 },
    { name: 'Yellow Helmet Large', price: 800 },
    { name: 'White Helmet', price: 100 },
    { name: 'Hammer', price: 50 },
  ]);

  test('follow the full matches when those do not fill a page, in any sort', () => {
    const query = { text: 'yellow helmet', sort: 'price-asc' } as const;
    expect(index.search(query)).toMatchObject({ total: 3, exactTotal: 2 });
    expect(found(query.text, query)).toEqual([
      'Yellow Helmet Large',
      'Yellow Helmet',
      'White Helmet',
    ]);
  });

  test('are suggested, with their mark, only when nothing matches in full', () => {
    expect(index.suggest('white helmet')).toMatchObject({ ids: [2], nearMatches: false });
    expect(index.suggest('hammer zzzzzz')).toMatchObject({ ids: [3], nearMatches: true });
  });

  test('are left out when the page is full', () => {
    expect(index.search({ text: 'yellow helmet', pageSize: 2 })).toMatchObject({ total: 2 });
  });

  test('include the root of a word', () => {
    const { found, matches } = catalogueOf(['Wooden Stool', 'Wood Table']);
    expect(found('wooden')).toEqual(['Wooden Stool', 'Wood Table']);
    expect(matches('wooden')).toEqual(['Wooden Stool']);
  });

  test('include the common spelling of a word that a seller misspelt as well', () => {
    const { index } = catalogueOf(['Cieling Fan', ...Array(11).fill('Ceiling Fan')]);
    expect(index.search({ text: 'cieling' })).toMatchObject({ total: 12, exactTotal: 1 });
  });

  test('answer a text with a word that no product has', () => {
    expect(index.search({ text: 'hammer zzzzzz' })).toMatchObject({ items: [3], exactTotal: 0 });
  });
});

test('a blank text lists everything, and one without words nothing', () => {
  const { index } = catalogueOf(['Helmet', 'Constructor']);
  expect(index.search({ text: '  ' }).total).toBe(2);
  expect(index.search({ text: '*?("' })).toMatchObject({ total: 0, page: 1, pageCount: 1 });
  expect(index.search({ text: 'constructor' }).items).toEqual([1]);
});

test('a very long text is cut, and says so', () => {
  const { index } = catalogueOf(['Helmet']);
  const longest = 'helmet '.repeat(100).slice(0, LIMITS.query);
  expect(index.search({ text: longest }).textCut).toBe(false);
  expect(index.search({ text: longest + 'x'.repeat(1e6) })).toMatchObject({
    items: [0],
    textCut: true,
  });
});

test('a rare brand is among the counts once the brand filter names it', () => {
  const common = Array.from({ length: 120 }, (_, at) => ({
    name: 'Cap',
    brand: `Maker ${at % 60}`,
  }));
  const { index } = catalogueOf([...common, { name: 'Cap', brand: 'Zenith Works' }]);
  expect(index.search({}).facets.brands).toHaveLength(50);
  const { brands } = index.search({ brand: 'ZEN' }).facets;
  expect(brands.slice(50)).toEqual([{ value: 'Zenith Works', count: 1 }]);
});

test('suggests products, brands and categories while a word is typed or misspelt', () => {
  const helmets = ['Industrial', 'Safety', 'Helmets'];
  const { index, namesOf } = catalogueOf([
    { name: 'Hard Hat', brand: 'Helix Works', categories: helmets },
    { name: 'Bump Cap', brand: 'helix works', categories: [...helmets, 'Caps'] },
    { name: 'Apron', brand: 'Weaver', categories: ['Uniform', 'Apron', 'General'] },
  ]);
  const { ids, ...named } = index.suggest('hel');
  expect(namesOf(ids).sort()).toEqual(['Bump Cap', 'Hard Hat']);
  expect(named).toEqual({
    nearMatches: false,
    brands: [{ name: 'Helix Works', count: 2 }],
    categories: [{ path: helmets, count: 2 }],
  });
  expect(index.suggest('safety helmts').categories).toEqual([{ path: helmets, count: 2 }]);
  const nothing = { ids: [], nearMatches: false, brands: [], categories: [] };
  expect(index.suggest(' ')).toEqual(nothing);

  index.update([], [0, 1]);
  expect(index.suggest('hel')).toEqual(nothing);
});
