import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changedEntry, type Entry } from '../../src/domain/quick-order.ts';
import { Matcher } from '../../src/main/features/quick-order/matcher.ts';
import { priceList } from '../../src/main/features/quick-order/price-list.ts';
import { writeProblemFile } from '../../src/main/features/quick-order/problem-file.ts';
import { reviewEntries } from '../../src/main/features/quick-order/review.ts';
import { workbook } from '../sheets/support.ts';
import { catalogueOf, listed, readFrom } from './support.ts';

const catalogue = catalogueOf([
  listed('HLM-1', 'Safety helmet'),
  listed('PEN-1', 'Ball pen blue'),
  listed('GLV-100', 'Nitrile gloves, box of 100', { unit: 'box' }),
  listed('TIE-1', 'Cable ties, pack of 50'),
  listed('WIR-4', 'Copper wire 90 m', { unit: 'coil' }),
  listed('WIR-1', 'House wire 2.5 sq mm', { unit: 'metre' }),
  listed('BLD-A+', 'Blood group reagent A positive'),
  listed('CHG-20', 'Charger 20 W'),
  listed('RES-1', 'Resistor 470 Ω'),
  listed('BRG-1', 'Ball bearing 6204'),
  listed('AB-1-23', 'Anchor bolt'),
  listed('TSH-1', 'Polo shirt', { sizes: ['M', 'XL'] }),
  listed('101', 'Angle grinder'),
  listed('1', 'Ledger book'),
]);
const read = readFrom(catalogue);
const fixture = (name: string) => readFileSync(`tests/fixtures/lists/${name}`);

async function outcome(source: string | Buffer, map?: Record<string, string>) {
  const list = await priceList(await read(source, { map }), catalogue, null);
  return {
    ...list,
    ordered: list.lines.map((line) =>
      [line.productId, line.size, line.quantity].filter(Boolean).join(' '),
    ),
    asked: list.problems.map(({ row }) => row),
    passed: list.skipped.map(({ row }) => row),
  };
}

describe('nothing vanishes', () => {
  it.each<[string, string | Buffer, string[], number[], number[]]>([
    [
      'rows below a thanks',
      'Hello,\nThanks for the quick delivery last week.\nPEN-1 - 2\nsafety helmet - 8\nHLM-7 - 1\nledger book, 10\nWIR-4:\nRegards\nStores\nPS: also 2 angle grinders',
      ['PEN-1 2'],
      [4, 5, 6, 7, 10],
      [1, 2, 8, 9],
    ],
    [
      'a signature with numbers',
      'HLM-1 - 2\nPlease deliver by 5 Jan.\nThanks & regards,\nStores\nPlot 12, MIDC\nPune - 411026\nExt: 204\nMob: 98000 00000\nmop heads - 8',
      ['HLM-1 2'],
      [9],
      [2, 3, 4, 5, 6, 7, 8],
    ],
    [
      'a quoted reply',
      'Dear Sir,\nHLM-1 - 10 nos\nThanks\nStores\n\nOn Mon, 3 Aug 2026, Stores wrote:\n> HLM-1 - 25 nos',
      ['HLM-1 10'],
      [],
      [1, 3, 4, 6, 7],
    ],
    [
      'an answer below the quotation',
      'On Mon, 3 Aug 2026 at 10:02, Stores <stores@example.com>\nwrote:\n> HLM-1 - 25 nos\nHLM-1 - 10',
      ['HLM-1 10'],
      [],
      [1, 2, 3],
    ],
    [
      "Outlook's earlier mail, with its table",
      'PEN-1 - 4\n\nFrom: Stores\nSent: Monday, 3 August\nSubject: HLM-1\n\nSKU\tQty\nHLM-1\t25',
      ['PEN-1 4'],
      [],
      [3, 4, 5, 7, 8],
    ],
    [
      'a mail that is only forwarded',
      '---------- Forwarded message ---------\nFrom: stores@example.com\nSubject: Indent\nHLM-1 - 3',
      ['HLM-1 3'],
      [],
      [1, 2, 3],
    ],
    [
      'a table inside a mail',
      'Hi,\nPlease order these and 2 x CHG-20\nSKU\tQty\nHLM-1\t3\nsafety gloves\t\n\nAlso PEN-1 - 5 nos\nThanks,\nStores, Pune',
      ['HLM-1 3', 'PEN-1 5'],
      [2, 5],
      [1, 3, 8, 9],
    ],
    [
      'two tables',
      'Indent December;;\nStationery;;\nItem;Qty;\nPEN-1;2;\nCHG-20;5;\n;;\nSafety;;\nItem;Size;Qty\nHLM-1;;3',
      ['PEN-1 2', 'CHG-20 5', 'HLM-1 3'],
      [],
      [1, 2, 3, 7, 8],
    ],
    [
      'a second table of prices, which are no quantities',
      'Item,Qty\nPEN-1,2\nItem,Last paid\nHLM-1,249',
      ['PEN-1 2'],
      [4],
      [1, 3],
    ],
  ])('%s', async (_, source, ordered, asked, passed) => {
    expect(await outcome(source)).toMatchObject({ ordered, asked, passed });
  });

  it('reports a hidden row, and orders it only when told to', async () => {
    const { entries } = await read(fixture('filtered.xlsx'));
    const hidden = entries.filter(({ quantityDoubt }) => quantityDoubt?.includes('hidden'));
    expect(hidden).toHaveLength(1);
    expect((await review(hidden)).items).toEqual([]);
    const told = hidden.map((entry) => changedEntry(entry, { quantityDoubt: null }));
    expect((await review(told)).items).toHaveLength(1);
  });

  it('names the sheets that it did not read', async () => {
    const file = workbook({
      List: [
        ['SKU', 'Qty'],
        ['HLM-1', 1],
      ],
      More: [['PEN-1', 4]],
    });
    expect((await outcome(file)).notes).toEqual(['The sheet “More” was not read.']);
  });

  const codes = fc.constantFrom('HLM-1', 'PEN-1', 'CHG-20', 'RES-1', 'BLD-A+');
  const wish = fc.record({ code: codes, count: fc.integer({ min: 1, max: 999 }) });
  const talk = fc.constantFrom(
    ...['Dear Sir,', 'Thanks', 'Regards', 'Stores', 'Safety:', '', '-----', 'Ph: 98000 00000'],
    ...['Thanks for the last lot.', 'mop heads - 3', 'HLM-7 x 2', 'safety helmet', 'Total: 12'],
  );

  async function expectAccounted(
    source: string | Buffer,
    lines: string[],
    wishes: { code: string; count: number }[],
  ) {
    const reading = await read(source);
    const numbers = [...reading.entries, ...reading.skipped.map(({ entry }) => entry)];
    expect(numbers.map(({ row }) => row).sort((a, b) => a - b)).toEqual(
      lines.flatMap((line, at) => (line === '' ? [] : at + 1)),
    );
    const wanted = new Map<string, number>();
    for (const { code, count } of wishes) wanted.set(code, (wanted.get(code) ?? 0) + count);
    const { items } = await review(reading.entries);
    expect(new Map(items.map((item) => [item.product.productId, item.quantity]))).toEqual(wanted);
  }

  it('accounts for each line of any mail, and orders just what its own lines ask for', async () => {
    const forms = ['C - N', 'N x C', 'C: N nos', '- C qty N', 'C - N (urgent)', 'N pcs of C'];
    const request = fc.record({ wish, form: fc.constantFrom(...forms) });
    const body = fc.array(fc.oneof(request, talk), { maxLength: 10 });
    const opening = fc.constantFrom('On Mon, 3 Aug 2026, Stores wrote:', '--Original Message--');
    const written = (part: string | { wish: { code: string; count: number }; form: string }) =>
      typeof part === 'string'
        ? part
        : part.form.replace('N', String(part.wish.count)).replace(/\bC\b/, part.wish.code);
    await fc.assert(
      fc.asyncProperty(body, opening, body, fc.boolean(), async (own, open, earlier, marked) => {
        const quotation = earlier.map((part) => (marked ? '> ' : '') + written(part));
        const lines = ['Hello,', ...own.map(written), open, ...quotation];
        const wishes = own.flatMap((part) => (typeof part === 'string' ? [] : part.wish));
        await expectAccounted(lines.join('\n'), lines, wishes);
      }),
      { seed: 13, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
  });

  it('accounts for each row of any sheet of tables, however it is saved', async () => {
    const table = fc.record({
      titles: fc.array(fc.constantFrom('Indent 42', 'Safety', '', 'Thanks'), { maxLength: 2 }),
      headings: fc.shuffledSubarray(['Item code', 'Qty', 'Remarks'], { minLength: 3 }),
      wishes: fc.array(wish, { minLength: 1, maxLength: 4 }),
    });
    const saving = fc.constantFrom(',', ';', '\t', 'xlsx');
    await fc.assert(
      fc.asyncProperty(fc.array(table, { minLength: 1, maxLength: 3 }), saving, async (all, as) => {
        const grid = all.flatMap(({ titles, headings, wishes }) => [
          ...titles.map((title) => [title]),
          headings,
          ...wishes.map(({ code, count }) =>
            headings.map((name) => ({ 'Item code': code, Qty: String(count) })[name] ?? 'urgent'),
          ),
        ]);
        const lines = grid.map((cells) => cells.join(as));
        const source = as === 'xlsx' ? workbook({ List: grid }) : lines.join('\n');
        await expectAccounted(
          source,
          lines,
          all.flatMap(({ wishes }) => wishes),
        );
      }),
      { seed: 13, numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
    );
  });
});

describe('doubt is a question', () => {
  it.each<[string | Buffer, string[]]>([
    ['HLM-1 - 2 (urgent)\nWIR-4 - 20 coil urgent', ['HLM-1 2', 'WIR-4 20']],
    ['HLM-1 - 2 for line 3\nPEN-1 qty 5, by Friday', ['HLM-1 2', 'PEN-1 5']],
    ['SKU,Qty\nHLM-1,2 (urgent)', ['HLM-1 2']],
    [
      'Please send\n[29/12/26, 10:15 am] Stores: HLM-1 10 nos\n29/12/26, 10:16 - Stores: PEN-1 5',
      ['HLM-1 10', 'PEN-1 5'],
    ],
    ['Please send as per the list below:\nHLM-1 - 2 (same as supplied earlier)', ['HLM-1 2']],
    ['TSH-1 - 5 nos (XL)', ['TSH-1 XL 5']],
    ['CHG-20 charger 20 W - 4', ['CHG-20 4']],
    ['1 HLM-1 2\n2 PEN-1 10', ['HLM-1 2', 'PEN-1 10']],
    ['5 HLM-1\n2 PEN-1', ['HLM-1 5', 'PEN-1 2']],
    ['Item No.,Part Number,Qty\n1,HLM-1,4', ['HLM-1 4']],
    ['Item,Description,Qty\n1,HLM-1,4\n2,PEN-1,3', ['HLM-1 4', 'PEN-1 3']],
    ['Item No.,Description,Qty\n101,Angle grinder,4', ['101 4']],
    ['SKU,Qty\n1,4', ['1 4']],
    ['Reference,MPN,Qty\nR1,RES-1,2', ['RES-1 2']],
    ['Part No,Qty,No. of sets,Total Qty\nPEN-1,2,50,100', ['PEN-1 100']],
    ['SKU,Qty in stock,Qty\nPEN-1,70,5', ['PEN-1 5']],
    ['SKU,Units,Qty\nGLV-100,Box,5', ['GLV-100 5']],
    [
      'SKU,Qty\nbld a+,4\nGLV-100,2 boxes\nWIR-4,3 nos\nAB123,1',
      ['BLD-A+ 4', 'GLV-100 2', 'WIR-4 3', 'AB-1-23 1'],
    ],
    ['HLM-1 - 2 (dozen)\nGLV-100 - 600 pcs', ['HLM-1 24', 'GLV-100 6']],
    ['PEN-1 - half dozen\nHLM-1 - 2 gross', ['PEN-1 6', 'HLM-1 288']],
    ['SKU,Qty (pcs)\nTIE-1,200', ['TIE-1 4']],
    ['45 mtr of WIR-1\n0.5 gross PEN-1', ['WIR-1 45', 'PEN-1 72']],
    [fixture('inline-with-value.xlsx'), ['HLM-1 5']],
    [fixture('workbook-at-root.xlsx'), ['HLM-1 5']],
  ])('settles %j', async (source, ordered) => {
    expect(await outcome(source)).toMatchObject({ ordered, problems: [] });
  });

  it.each<[string | Buffer, string]>([
    ['PEN-1 ball pen pack of 10', 'is missing'],
    ['CHG-20 charger 20', 'is missing|part of the product'],
    ['CHG-20 2 nos 500', 'may change the quantity'],
    ['HLM-1 - 2 (cancelled)', 'may take this row back'],
    ['HLM-1 - 2 each for 3 sites', 'may change the quantity'],
    ['HLM-1 - 2 (carton)', 'another unit'],
    ['HLM-1 - 2 lots', 'another unit'],
    ['Do not send the following:\nHLM-1 5', 'stands under “Do not send'],
    ['For each of our 3 sites:\nHLM-1 10', 'stands under “For each'],
    ['SKU,Qty\nPEN-1,2\nCANCELLED ITEMS,\nHLM-1,5', 'stands under “CANCELLED'],
    ['GLV-100 5 box nahi chahiye', 'may take this row back'],
    ['cancel safety helmet 5 nos', 'may take this row back'],
    ['TSH-1 size M - 2, size XL - 3', 'several sizes'],
    ['PEN-1 7 nos (red)', 'another colour'],
    ['SKU,Description,Qty\nBRG-1,Ball bearing 6205,7', 'but the row says'],
    ['SKU,Qty,Remarks\nPEN-1,50,Only 20 approved', 'may change the quantity'],
    ['SKU,Qty,Remarks,Approved (Y/N)\nPEN-1,50,urgent,N', 'may take this row back'],
    ['PEN-1 - 2\nRegards\nand nitrile gloves too', 'is a description'],
    ['HLM-1 - 10?', 'may change the quantity'],
    ['HLM-1 - 10 or 12', 'may change the quantity'],
    ['1 HLM-1 2\n2 PEN-1 10\n3 WIR-4 1\n4 CHG-20', 'CHG-20: The quantity is missing'],
    ['1 HLM-1\n2 PEN-1\n3 CHG-20', 'may be a serial number'],
    ['11 HLM-1 2\n12 PEN-1 10\n13 CHG-20', 'may be a serial number'],
    ['101 1', 'can be read as'],
    ['SKU,Qty\nBLD-A-,4', 'No product has the SKU'],
    ['BLD-A- 4', 'No product has the SKU'],
    ['SKU,Qty\nCHG-20+,2', 'No product has the SKU'],
    ['SKU,Qty\nAB-12-3,2', 'No product has the SKU'],
    ['SKU,Qty\nGLV-100,250 pcs', 'remainder.*sold by the box of 100'],
    ['SKU,Qty (pcs)\nTIE-1,220', 'sold by the pack of 50'],
    ['SKU,Qty\nWIR-1,2 nos', 'sold by the metre'],
    ['SKU,Qty,UOM\nGLV-100,2 box,Carton', 'two units'],
    ['SKU,Required qty,Approved qty\nPEN-1,10,6', 'says “10”, and C “Approved qty” says “6”'],
    ['SKU,Qty,No. of sets\nPEN-1,2,50', 'says “50”'],
    ['Item code,Part no,Qty\nPEN-1,HLM-1,4', 'says “HLM-1”'],
    ['Item No.,Description,Qty\n1,Safety helmet,4', 'is a description'],
    ['SKU,Description,Qty\n101,Floor mop,4', 'but the row says “Floor mop”'],
    ['SKU,Qty,Status\nPEN-1,4,Cancelled', 'may take this row back'],
  ])('asks about %j', async (source, reason) => {
    expect((await outcome(source)).problems.at(-1)?.reason).toMatch(new RegExp(reason));
  });

  it('leaves a number with the name that it belongs to', async () => {
    expect((await read('Ball bearing 6204\nBall bearing 20')).entries).toMatchObject([
      { item: 'Ball bearing 6204', quantity: '' },
      { item: 'Ball bearing', quantity: '20' },
    ]);
  });

  it.each([
    [
      '1 sq mm copper wire yellow, Amperlane Classic 101 - 90 mtr',
      '4 sq mm fr wire black make ujaaswin plus 103 - 1 coil',
      '6 sqmm copper wire yellow Amperlane Elite 105 – 90 m',
    ],
    ['1 hp motor - 2', '2 pole MCB - 4', '3 core cable - 90 mtr'],
    ['1 kg hammer - 2', '2 ltr can - 4'],
    ['1 1/2 inch valve - 2', '2 1/2 inch valve - 4'],
    ['6204 bearing - 2', '6205 bearing - 4', '6206 bearing - 1'],
    ['1 burner stove - 2', '4 drawer cabinet - 1', '6 seater table - 1'],
    ['1 burner stove - 2', 'mop heads - 3', '2 drawer cabinet - 1'],
  ])('keeps a leading number that is no serial: %s', async (...lines) => {
    expect((await read(lines.join('\n'))).entries).toMatchObject(
      lines.map((line) => line.split(/ [-–] /)).map(([item, quantity]) => ({ item, quantity })),
    );
  });

  it('drops a serial, and keeps the size after it', async () => {
    const { entries } = await read('1 4 sq mm wire - 2\n2 v belt - 3\n3 mop - 1\n5 pail - 1');
    expect(entries.map(({ item }) => item)).toEqual(['4 sq mm wire', 'v belt', 'mop', 'pail']);
  });

  it('keeps the size of each wire in the sample indent', async () => {
    const { entries } = await read(readFileSync('src/renderer/quick-order/sample-indent.txt'));
    const wires = entries.filter(({ words }) => /^[\d.]+ sq/.test(words));
    expect(wires.map(({ row }) => row)).toEqual(expect.arrayContaining([109, 127]));
    for (const { item } of wires) expect(item).toMatch(/^[\d.]+ sq/);
  });

  it.each([
    ['MS nut M6 tezdhar plus 101', '2 gross'],
    ['MS nut M6, 101', '2 gross (urgent)', '2 gross'],
    ['A4 paper 70 gsm pannaworks select 110', '10 rim'],
    ['v belt B-53 jalvegh classic 102', 'half dozen', '0.5 dozen'],
    ['gloves 102', 'two dozen pairs', '2 dozen pairs'],
    ['saftey shoe dhaalix pro 105 black 8 no', '2 pair'],
    ['safety shoe 8 no', '2'],
    ['OPC cement 53 grade', '20 bags'],
    ['hydraulic oil 68 grade', '210 ltr'],
    ['thinner - classic 104', '3 drums'],
    ['mop 104', '2 urgent', '2'],
  ])(
    'reads the quantity after the last dash: %s - %s',
    async (item, written, quantity = written) => {
      expect((await read(`${item} - ${written}`)).entries).toMatchObject([
        { item, quantity, quantityDoubt: null },
      ]);
    },
  );

  it('asks when a count leads and an amount follows, but not when a rating does', async () => {
    expect((await read('2 pair cable - 90 mtr\n6 nos MCB - 32 amp')).entries).toMatchObject([
      { quantityDoubt: expect.stringContaining('More than one number') },
      { quantity: '6 nos', quantityDoubt: null },
    ]);
  });

  it('keeps a measure with its number, wherever it stands', async () => {
    const { entries } = await read(
      '450 mtr red wire\n4 sqmm red wire 450 mtr\n10 hammer 1 kg\noil 68 grade - 210 ltr',
    );
    expect(entries.map(({ quantity }) => quantity)).toEqual([
      '450 mtr',
      '450 mtr',
      '10',
      '210 ltr',
    ]);
  });

  it('converts a unit that only the format of its cell gives', async () => {
    const { rows } = await review((await read(fixture('unit-format.xlsx'))).entries);
    expect(rows.at(-1)).toMatchObject({ quantity: 60 });
  });

  it('converts for the best candidate of a row that is not confirmed', async () => {
    const { rows } = await review((await read('nitrile gloves - 300 pcs')).entries);
    expect(rows).toMatchObject([
      { outcome: 'unconfirmed', quantity: 3, conversion: '3 × 100 = 300 pieces' },
    ]);
  });
});

describe('columns', () => {
  it('shows what each was taken for, and names those that it left', async () => {
    expect(await outcome('SKU,Qty,Rate,Budget,Purpose\nHLM-1,2,240,900,Stores')).toMatchObject({
      tables: [{ columns: [{ role: 'sku', values: ['HLM-1'] }, { role: 'quantity' }, {}, {}, {}] }],
      notes: [
        'Column C “Rate” is not used: prices come from the catalogue.',
        'Column D “Budget” is not used.',
      ],
    });
  });

  it.each<[string, Record<string, string>]>([
    ['SKU,Required qty,Approved qty\nPEN-1,10,6', { quantity: 'approved qty' }],
    ['Cheez,Kitne,Daam\nPEN-1,6,10', { sku: 'Cheez', qty: 'Kitne' }],
    ['PEN-1\t10\t6', { quantity: 'C' }],
    ['SKU,Qty,Qty\nPEN-1,10,6', { quantity: 'c' }],
  ])('takes the word of --map for %j', async (source, map) => {
    expect(await outcome(source, map)).toMatchObject({ ordered: ['PEN-1 6'], problems: [] });
  });

  it.each<[Record<string, string>, string]>([
    [{ colour: 'Qty' }, '--map has no field “colour”'],
    [{ quantity: 'Wanted' }, 'No column is called “Wanted”'],
  ])('refuses the map %j', async (map, message) => {
    await expect(outcome('SKU,Qty\nPEN-1,6', map)).rejects.toThrow(message);
  });
});

async function review(entries: Entry[]) {
  return reviewEntries(entries, await new Matcher(catalogue, 1).matchAll(entries));
}

describe('a problem row', () => {
  const exported = async (entries: Entry[]) =>
    writeProblemFile(entries, (await review(entries)).rows).toString();

  it('keeps its doubt through other changes, and through any number of exports', async () => {
    let { entries } = await read('SKU,Qty\nTSH-1,1,500\nPEN-1,1.000');
    // Beside 2.5, the other list's 1.000 would pass for one.
    entries.push(...(await read('HLM-1 - 2.5')).entries);
    entries[0] = changedEntry(entries[0]!, { size: 'M' });
    for (let round = 0; round < 3; round++) {
      expect((await review(entries)).items).toEqual([]);
      expect(entries[0]).toMatchObject({ size: 'M', words: 'TSH-1,1,500' });
      expect(entries[0]!.quantityDoubt).toContain('3 cells under 2 headings');
      ({ entries } = await read(await exported(entries)));
    }
    const answered = (await exported(entries)).replace('1 ?', '1500');
    expect((await outcome(answered)).ordered).toEqual(['TSH-1 M 1500']);
  });

  it('keeps the product that was chosen for it, while its words stay', async () => {
    const [shirt] = catalogue.findByCode('TSH-1');
    const [entry] = (await read('staff shirts - 5')).entries;
    const file = await exported([changedEntry(entry!, { chosenKey: shirt!.key })]);
    const sized = file.replace(',,,5,', ',,XL,5,');
    expect((await outcome(sized)).ordered).toEqual(['TSH-1 XL 5']);
    expect((await outcome(sized.replace('staff shirts', 'staff caps'))).ordered).toEqual([]);
  });
});
