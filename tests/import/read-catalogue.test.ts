import readXlsxFile from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { CATALOGUE_SHAPE } from '../../src/main/features/import/columns.ts';
import { readCatalogue } from '../../src/main/features/import/read-catalogue.ts';
import { catalogueTemplate } from '../../src/main/features/import/template.ts';
import { readSheets } from '../../src/main/platform/sheets/read-sheets.ts';
import { percent, workbook } from '../sheets/support.ts';
import { firstImport } from './support.ts';

const PUNE = '27AAPFU0939F1ZV';
const first = async (text: string | Buffer) => (await readCatalogue(text)).listings[0];

it.each([
  [
    'name,main_category,sub_category,discount_price,actual_price\nMug,A,B,"₹90","₹1,200"',
    ['A', 'B', 'General'],
    90,
    1200,
  ],
  ['Item,Category,Price,MRP\nMug,A,90,1200', ['A', 'General', 'General'], 90, 1200],
  [
    'Description,Category,Price (₹),Offer price in Rs\nMug,A > B > C > D,1200,90',
    ['A', 'B', 'C', 'D'],
    90,
    1200,
  ],
  [
    'Title,Sub category,Category,Department,MRP incl. GST\nMug,C,B,A,1200',
    ['A', 'B', 'C'],
    1200,
    1200,
  ],
  ['productName,L1,L2,L3,L4,kPrice,mrp\nMug,A,,C,NA,90,NA', ['A', 'General', 'C'], 90, 90],
  ['Name;Category;Price;MRP\nMug;A;90,5;1.200', ['A', 'General', 'General'], 90.5, 1200],
])('finds the columns of %j', async (text, levels, kPrice, mrp) => {
  expect((await firstImport(text)).products).toMatchObject([
    { category: levels.join(' > '), productName: 'Mug', kPrice, mrp },
  ]);
});

it('reads tax fields as spreadsheets keep them', async () => {
  const file = workbook({
    List: [
      ['Name', 'Category', 'Price', 'GST', 'HSN', 'GSTIN'],
      ['Tea', 'Food', 90, percent(0.05), 902, PUNE.toLowerCase()],
    ],
  });
  expect((await first(file))?.fields).toMatchObject({ gstRate: 5, hsnCode: '0902', gstNo: PUNE });
  expect((await first('name,category,price,gstNo\nTea,Food,90,18%'))?.fields.gstRate).toBe(18);
});

it('keeps products that were sorted above the header, and no title', async () => {
  const read = await readCatalogue(
    'Price list,2025\nCup,Gifts,5\nname,category,price\nMug,Gifts,9',
  );
  expect(read).toMatchObject({ listings: [{ row: 2 }, { row: 4 }], problems: [] });
});

it('fills only what a row lacks from the options', async () => {
  const text = 'name,category,price,gstRate,gstNo\nA,X,1,0,29AABCR1718E1ZL\nB,X,1,,';
  const { listings } = await readCatalogue(text, { seller: PUNE, gstRate: 18 });
  expect(listings.map(({ fields }) => [fields.gstRate, fields.gstNo])).toEqual([
    [0, '29AABCR1718E1ZL'],
    [18, PUNE],
  ]);
});

it('counts each row once, and a faulty row as a problem even when it repeats', async () => {
  const rows = [
    ['A,Mug,X,10,,,', null],
    ['a,Mug,X,₹10.00,,,', null],
    ['A,Mug,X,12,12,,', 'The SKU “A” is already in row 2, with another kPrice, mrp.'],
    ['B,Mug,X,ask,,,', 'The price “ask” is not a number.'],
    ['B,Mug,X,ask,,,', 'The price “ask” is not a number.'],
    ['C,Mug,X,0,5,,', 'The price “0” is zero.'],
    ['D,Mug,X,9,5,,', 'The price “9” is above the MRP of ₹5.'],
    [',,X,9,,,', 'The name is missing.'],
    ['G,Mug,X,9,,lots,', 'The stock “lots” is not a number.'],
    ['H,Mug,X,9,,,0.18', 'The GST rate “0.18” could mean 18%; write 18 or 0.18%.'],
    ['8.9E+12,Mug,X,9,,,', expect.stringContaining('has lost digits')],
    ['I,Mug,mrp,9,,,', expect.stringContaining('reserved for products')],
  ];
  const read = await readCatalogue(
    ['sku,name,category,price,mrp,stock,gst', ...rows.map(([row]) => row)].join('\n'),
  );
  expect(read).toMatchObject({ listings: [{ row: 2, repeats: [3] }] });
  expect(read.problems).toEqual(
    rows.flatMap(([, reason], n) => (reason ? [{ row: n + 2, reason }] : [])),
  );
});

it('derives SKUs that outlast a new price and a new order of rows', async () => {
  const codes = async (...rows: string[]) => {
    const { listings } = await readCatalogue(['name,category,price', ...rows].join('\n'));
    return listings.map(({ fields }) => fields.productId);
  };
  const [cheap, dear] = await codes('Mug,Gifts,20', 'Mug,Gifts,10', 'Mug,Gifts,20');
  expect(dear).toBe(`${cheap}-2`);
  expect(await codes('MUG,gifts,11', 'Mug,Gifts,25')).toEqual([cheap, dear]);
  expect(await codes('Cup,Gifts,10')).not.toContain(cheap);
});

it.each([
  ['Mug,Gifts,10\nCup,Gifts,20', 'No row names the columns'],
  ['name,category,cost to us\nMug,Gifts,10', 'No column holds the price'],
  ['category,price\nGifts,10', "No column holds the product's name or SKU"],
  ['name,category,price\n,,$\nMug,Gifts,10', 'prices must be in rupees'],
  ['name,category,price\n', 'no products below the header'],
])('refuses %j', async (text, message) => {
  await expect(readCatalogue(text)).rejects.toThrow(message);
});

it('derives the SKUs that earlier versions derived', async () => {
  const { listings } = await readCatalogue(
    'Name,Categories,Regular price,Brand,Attribute 1 name,Attribute 1 value(s)\nMug,Gifts,10,,Color,Red\nHand cream,"Care > Skin, Offers > Diwali",200,Sample,,',
  );
  expect(listings.map(({ fields }) => fields.productId)).toEqual([
    'W83ADFE3F2976',
    'WE407AE0E4A38',
  ]);
});

it('reads every table of a sheet by its own header, and lists what is no product', async () => {
  const read = await firstImport(
    'Price list\nSKU,Name,Price\nA,Mug,10\nTotal,,10\n\nName,MRP,Rate,SKU\nCup,30,20,B\nPrices include GST',
  );
  expect(read.products).toMatchObject([
    { productId: 'A', kPrice: 10, category: 'General > General > General' },
    { productId: 'B', kPrice: 20, mrp: 30 },
  ]);
  expect(read.skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '1 Title',
    '2 Header',
    '4 Total',
    '6 Header',
    '8 Note',
  ]);
});

it('shows what each column was taken for, doubts an unused one, and takes a map', async () => {
  const text = 'SKU,Name,Price,Bulk price,Godown qty,EAN,Shelf\nA,Mug,10,8,40,890123,Top';
  const read = await firstImport(text);
  expect(read.tables[0]!.columns[2]).toEqual({
    letters: 'C',
    heading: 'Price',
    field: 'kPrice',
    values: ['10'],
  });
  expect(read.warnings).toEqual([
    'Column D “Bulk price” looks like a price and is not used. --map kPrice=D would read it as kPrice.',
    expect.stringContaining('“Godown qty” looks like a quantity'),
    expect.stringContaining('“EAN” looks like a code'),
  ]);
  const mapped = await firstImport(text, { map: { price: 'Bulk price', stock: 'E' } });
  expect(mapped.products).toMatchObject([{ kPrice: 8, mrp: 10, inStock: 40 }]);
});

it('refuses more rows or cells than fit in memory', async () => {
  await expect(readCatalogue(`SKU,Price\n${'A,1\n'.repeat(200_000)}`)).rejects.toThrow(
    'more rows than the limit of 2,00,000',
  );
  const limits = { ...CATALOGUE_SHAPE.limits, cells: 5 };
  const rows = Array.from({ length: 3 }, () => ['A', '', '1']);
  for (const file of [rows.join('\n'), workbook({ List: rows })]) {
    await expect(readSheets(file, limits, () => 0)).rejects.toThrow(
      'more cells than the limit of 5',
    );
  }
});

it('reads its own templates alike, and another reader opens the workbook', async () => {
  const [csv, xlsx] = [await catalogueTemplate('csv'), await catalogueTemplate('xlsx')];
  const read = await readCatalogue(csv);
  expect(read).toMatchObject({
    listings: [{ row: 2 }, { row: 3 }],
    problems: [],
    ignoredColumns: [],
  });
  expect(await readCatalogue(xlsx)).toEqual(read);
  expect((await readXlsxFile(xlsx))[0]?.data[1]?.[0]).toBe('SAMPLE-001');
});

it('reads a lead time in days, and refuses one that is none', async () => {
  const rows = ['3', '0', '3-5 days', '2 weeks', 'Ex stock', 'soon', '400'];
  const { listings, problems } = await readCatalogue(
    `Name,Price,Lead time (days)\n${rows.map((days, at) => `Mug ${at},90,${days}`).join('\n')}`,
  );
  expect(listings.map(({ fields }) => fields.leadDays)).toEqual([3, 0, 5, 14, 0]);
  expect(problems.map(({ row }) => row)).toEqual([7, 8]);
});
