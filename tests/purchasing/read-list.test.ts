import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesSchema } from '../../src/domain/quick-order.ts';
import { isRefusal } from '../../src/domain/refusal.ts';
import { matchProduct } from '../../src/main/features/quick-order/match-product.ts';
import { priceList } from '../../src/main/features/quick-order/price-list.ts';
import { workbook, zeroPadded } from '../sheets/support.ts';
import { catalogueOf, listed, readFrom } from './support.ts';

const catalogue = catalogueOf([
  listed('BRG.6204-2Z', 'Ball bearing 6204'),
  listed('00123', 'Ball pen, blue'),
  listed('TSH-1', 'Polo shirt', { sizes: ['S', 'M', 'L', '2XL'], stock: 108 }),
  listed('SHO-1', 'Safety shoes', { sizes: ['8', '9', '10'], unit: 'pair' }),
  listed('HLM-1', 'Safety helmet, yellow'),
  listed('HLM-12', 'Safety helmet, white', { minOrderQty: 10 }),
  listed('CEM-50', 'Cement 50 kg', { unit: 'bag of 50 kg' }),
  listed('SCR-1.5', 'Screw'),
  listed('OUT-1', 'Sold-out drill', { stock: 0 }),
  listed('TWIN-1', 'Mop'),
  listed('TWIN-1', 'Bucket'),
  ...Array.from({ length: 2_000 }, (_, n) => listed(`W${n}`, `Washer ${n}`)),
]);

const read = readFrom(catalogue);

async function price(source: string | Buffer, state: string | null = '27') {
  const list = await priceList(await read(source), catalogue, state);
  return {
    ...list,
    brief: list.lines.map((line) =>
      [line.productId, line.size, line.quantity].filter(Boolean).join(' '),
    ),
  };
}

describe('a list as people write it', () => {
  it.each<[string, string | Buffer]>([
    [
      'CSV from Excel',
      Buffer.from('\ufeffSKU,Size,Qty\r\nBRG.6204-2Z,,"1,000"\r\n00123,,10\r\nTSH-1,M,5\r\n'),
    ],
    [
      'other headings',
      'Indent 42\n\nS.No;Qty Reqd;UOM;Item Code;Description;Size;Rate\n1;1000;Nos;brg 6204 2z;;NA;5\n2;10 pcs;;00123;Pens;-;5\n3;5.0;;tsh-1;;Medium;5\n;1015;;Total;;;',
    ],
    [
      'codes under "Item"',
      'Item\tDescription\tSize\tQuantity\nBRG.6204-2Z\tBearing\t\t1000\n00123\t\t\t10\nTSH-1\t\tm\t5',
    ],
    ['cells pasted without a header', 'BRG.6204-2Z\t1,000\n00123\t10\nTSH-1\t5\tM'],
    ['quantities first', '1000,BRG.6204-2Z,\n10,00123,\n5,TSH-1,M'],
    [
      'numbered rows with names',
      '1\tBRG.6204-2Z\tBall bearing\t\t1000\tnos\n2\t00123\tPen\t\t10\tnos\n3\tTSH-1\tShirt\tM\t5\tnos',
    ],
    ['ragged CSV', 'BRG.6204-2Z,1,000\n00123,10\nTSH-1,M,5'],
    ['a header with one known word', 'Code,Naap,Kitne\nBRG.6204-2Z,,1000\n00123,,10\nTSH-1,M,5'],
    [
      'a workbook without a header',
      workbook({
        List: [
          ['BRG.6204-2Z', 1000],
          [zeroPadded(123), 10],
          ['TSH-1', 5, 'M'],
        ],
      }),
    ],
    ['plain lines', 'BRG.6204-2Z 1,000\n00123 10\nTSH-1 M 5'],
    [
      'an email',
      'Subject: indent 42\nHi team,\n\nPlease order the following:\n1. 1,000 x BRG.6204-2Z\n2) 00123 - 10 nos.\n• TSH-1 polo shirt, size M, qty: 5\n\nThanks and regards,\nStores\n+91 98000 00000',
    ],
    [
      'a postscript',
      '1000 pcs of BRG.6204-2Z\n00123 x10\nRegards\nPS also send 5 x TSH-1 (size M)',
    ],
  ])('reads %s', async (_, source) => {
    expect(await price(source)).toMatchObject({
      brief: ['BRG.6204-2Z 1000', '00123 10', 'TSH-1 M 5'],
      problems: [],
    });
  });

  it.each([
    ['HLM-1 2', 'HLM-1', '2', ''],
    ['HLM-1 x 2 @ Rs. 249/-', 'HLM-1', '2', ''],
    ['Cement 50 kg - 20 bags', 'Cement 50 kg', '20 bags', ''],
    ['20 bags Cement 50 kg', 'Cement 50 kg', '20 bags', ''],
    ['Safety helmet, yellow, 100', 'Safety helmet yellow', '100', ''],
    ['Safety shoes size 9 - 12 pairs', 'Safety shoes', '12 pairs', '9'],
    ['10 x bolt M8 x 40', 'bolt M8 x 40', '10', ''],
    ['Ball bearing 6204 (4 nos)', 'Ball bearing 6204', '4 nos', ''],
    ['BRG 6204 2Z', 'BRG 6204 2Z', '', ''],
    ['SHO-1 9 12', 'SHO-1', '12', '9'],
  ])('splits the line %s', async (line, item, quantity, size) => {
    expect(await read(line)).toMatchObject({
      entries: [{ row: 1, item, quantity, size }],
    });
  });

  it.each(['HLM-1,5,249\nCEM-50,2', 'HLM-1,5,249\nTSH-1,polo,2\nCEM-50,cement,2'])(
    'does not guess what a comma means in %j',
    async (text) => {
      const { brief, problems } = await price(text);
      expect(brief).toEqual(['CEM-50 2']);
      expect(problems[0]).toMatchObject({
        row: 1,
        reason: expect.stringContaining('one number or two cells'),
      });
    },
  );

  it('takes a quoted thousand in ragged rows', async () => {
    expect((await price('HLM-1,"5,249"\nTSH-1,M,2')).brief).toEqual(['HLM-1 5249', 'TSH-1 M 2']);
  });

  it.each([
    ['SKU,Qty (cartons)\nHLM-1,2', 'is in another unit'],
    ['SKU,Qty,UOM\nHLM-1,2,Lots', 'is in another unit'],
    ['Please send 5 HLM-1 and 3 HLM-12', 'several SKUs'],
    ['HLM-1 2 249', 'More than one number'],
    ['Dear sir, kindly send some safety gloves', 'Nothing in the catalogue matches'],
  ])('neither misreads nor drops %j', async (text, reason) => {
    expect(await price(text)).toMatchObject({
      lines: [],
      problems: [{ reason: expect.stringContaining(reason) }],
    });
  });

  it('keeps rows that were sorted above the header', async () => {
    expect((await price('Indent,42\nHLM-1,2\nSKU,Qty\nCEM-50,4')).brief).toEqual([
      'HLM-1 2',
      'CEM-50 4',
    ]);
  });

  it('tells a column of shoe sizes from the quantities', async () => {
    expect((await price('SHO-1,40,8\nSHO-1,10,9')).brief).toEqual(['SHO-1 8 40', 'SHO-1 9 10']);
  });

  it.each([
    ['HLM-1\t5\t249\nCEM-50\t2\t400', 'numbers in columns B and C'],
    ['1\tHLM-1\n2\tHLM-12\n3\tCEM-50', 'Column A counts 1, 2, 3'],
    ['SKU,Price\nHLM-1,249', 'No column holds the quantity'],
    ['Size,Qty\nM,2', 'No column holds the product'],
    ['SKU,Qty\n', 'no items below the header'],
    ['Hello,\nThanks', 'No line names a product'],
    [
      workbook({ Jan: [['HLM-1', 1]], Feb: [['HLM-1', 2]] }),
      '“Jan”, “Feb”. Choose one with --sheet',
    ],
    ['HLM-1,1\n'.repeat(20_001), 'limit of 20,000'],
  ])('names what is ambiguous or missing (%#)', async (source, message) => {
    await expect(price(source)).rejects.toThrow(message);
  });
});

describe('the outcome of a row', () => {
  it('merges a repeated SKU, keeps the others beside an unknown one, and splits the tax', async () => {
    const list = 'SKU,Qty\nHLM-1,2\n\nNOPE-9,1\nhlm-1,3';
    expect(await price(list)).toMatchObject({
      brief: ['HLM-1 5'],
      problems: [{ row: 4, outcome: 'unknown', reason: 'No product has the SKU “NOPE-9”.' }],
      totals: { taxable: 423_72, cgst: 38_14, sgst: 38_14, igst: 0, unsplit: 0, total: 500_00 },
    });
    expect((await price(list, '29')).totals).toMatchObject({
      taxable: 423_73,
      cgst: 0,
      igst: 76_27,
    });
    expect((await price(list, null)).totals).toMatchObject({ taxable: 0, unsplit: 500_00 });
  });

  it('counts stock over all sizes', async () => {
    const reason = 'TSH-1: Only 108 in stock; you asked for 120. That counts rows 2, 3.';
    expect(await price('SKU,Size,Qty\nTSH-1,M,97\nTSH-1,XXL,23')).toMatchObject({
      brief: [],
      problems: [2, 3].map((row) => ({ row, outcome: 'short-of-stock', reason })),
    });
  });

  it.each([
    ['TSH-1,,5', 'needs-size', 'A size is needed'],
    ['TSH-1,XS,5', 'needs-size', 'Size XS is not offered'],
    ['OUT-1,,1', 'short-of-stock', 'out of stock'],
    ['HLM-12,,5', 'bad-quantity', 'minimum order is 10'],
    ['HLM-1,,', 'bad-quantity', 'is missing'],
    ['HLM-1,,0', 'bad-quantity', 'is zero'],
    ['HLM-1,,2.5', 'bad-quantity', 'not a whole number'],
    ['HLM-1,,1.000', 'bad-quantity', 'could be 1 or 1000'],
    ['HLM-1,,1,000', 'bad-quantity', '4 cells under 3 headings'],
    ['HLM-1,,100001', 'bad-quantity', 'at most 1,00,000'],
    ['HLM-1,,2 cartons', 'bad-quantity', 'sold by the piece'],
    ['CEM-50,,120 kg', 'bad-quantity', 'sold by the bag'],
    ['8.9E+12,,1', 'unknown', 'lost digits'],
    [',,1', 'unknown', 'names no product'],
  ])('reports %s as %s', async (row, outcome, reason) => {
    expect(await price(`SKU,Size,Qty\n${row}`)).toMatchObject({
      lines: [],
      problems: [{ row: 2, outcome, reason: expect.stringContaining(reason) }],
    });
  });

  it.each([
    ['"Safety helmet, white"', 'HLM-12'],
    ['safty helmet yellow', 'HLM-1'],
    ['123', '00123'],
    ['SCR-15', 'SCR-1.5'],
    ['6204', 'BRG.6204-2Z'],
    ['TWIN-1', 'TWIN-1'],
  ])('offers a candidate for %s, and orders nothing', async (item, productId) => {
    const { lines, problems } = await price(`Item,Qty\n${item},10`);
    expect(lines).toEqual([]);
    expect(problems[0]?.outcome).toBe('unconfirmed');
    expect(problems[0]?.candidates[0]?.productId).toBe(productId);
  });

  it("offers to confirm a full name only when it is one product's alone", () => {
    const twins = catalogueOf([
      listed('A-1', 'Mop'),
      listed('A-2', 'Mop'),
      listed('B-1', 'Pail'),
      listed('B-2', 'Pail lid'),
    ]);
    const match = (item: string) => matchProduct(twins, { item, description: '' }, 1);
    expect(['mop', 'PAIL', 'lid'].map(match)).toMatchObject(
      [false, true, false].map((sure) => ({ sure })),
    );
  });

  it('gives all 2,000 rows of a long list', async () => {
    const rows = Array.from({ length: 2_000 }, (_, n) => `W${n} ${n + 1}`);
    expect((await price(rows.join('\n'))).brief).toEqual(rows);
  });
});

it('reads or refuses any text, and orders only what a row spells out', async () => {
  const words = [
    'HLM-1',
    'TSH-1',
    'M',
    '5',
    '1,000',
    '2.5',
    'x',
    'qty',
    'pcs',
    'size',
    'SKU',
    'Total',
    'helmet',
    '-',
    '"',
    '(',
    'Thanks',
  ];
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...words) },
    { weight: 6, arbitrary: fc.constantFrom(' ', ' ', ',', '\t', ';', '\n', '\n') },
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
      const text = pieces.join('');
      try {
        const reading = await read(text);
        expect(entriesSchema.safeParse(reading.entries).error).toBeUndefined();
        for (const { productId, quantity } of (await price(text)).lines) {
          expect(text).toContain(productId);
          expect(Number.isInteger(quantity) && quantity > 0).toBe(true);
        }
      } catch (error) {
        if (!isRefusal(error, 'invalid')) throw error;
      }
    }),
    { seed: 6204, numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
});
