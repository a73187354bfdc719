import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readSheets } from '../../src/main/platform/sheets/read-sheets.ts';
import { decodeText } from '../../src/main/platform/storage/decode-text.ts';

const WESTERN = [...'µé²½°–’×£€®Ø±\u00a0', 'Crème brûlée', '“Best”', 'plain'];
const OTHERS = ['₹', 'Ω', 'चाय पत्ती', '😀'];
const files = (word: string) => [
  `SKU,Name,Qty\r\nA-1,Part 2.5 ${word}F,5\r\n`,
  `BMW filter ${word} - 2 nos`,
  `MZ-1\t2\tcaf${word}`,
  `${word} tape, 12 rolls\r\n`,
  `${'HLM-1,Safety helmet,20\r\n'.repeat(15_000)}A-1,${word},5\r\n`,
];

it.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-32le', true],
  ['windows-1252', false],
])('reads %s (with a mark: %s) from one telling letter', (encoding, addBOM) => {
  const words = encoding === 'windows-1252' ? WESTERN : [...WESTERN, ...OTHERS];
  const texts = words.flatMap((word) => files(word).slice(0, word === 'µ' ? 5 : 4));
  const misread = texts.filter(
    (text) => decodeText(iconv.encode(text, encoding, { addBOM })) !== text,
  );
  expect(misread.map((text) => text.slice(-40))).toEqual([]);
});

it.each(['utf-16le', 'utf-16be'])('reads a table in %s without a mark', (encoding) => {
  for (const word of [...WESTERN, ...OTHERS]) {
    const text = `Particulars\tQuantity\tRate\r\nPart ${word}\t5 Nos\t45.00\r\n${'6204-2Z\t1,250 Nos\t1,45,000.00\r\n'.repeat(20)}`;
    expect(decodeText(iconv.encode(text, encoding))).toBe(text);
  }
});

it.each(['Crème', '10 µF', '₹45', 'Ω', 'चाय पत्ती', '😀'])(
  'refuses UTF-8 %s beside Windows-1252, and names the lines',
  (word) => {
    const [utf8, western] = [Buffer.from(`${word},1\r\n`), iconv.encode('Café,2\r\n', 'cp1252')];
    const read =
      (...lines) =>
      () =>
        decodeText(Buffer.concat(lines));
    expect(read(Buffer.from('Name,Qty\n'), utf8, western)).toThrow(/line 2 has UTF-8, and line 3 /);
    expect(read(western, utf8)).toThrow(/line 2 has UTF-8, and line 1 /);
    expect(read(Buffer.from('\ufeff'), utf8, western)).toThrow(/line 1 has UTF-8, and line 2 /);
  },
);

it('reads Windows-1252 in which a line happens to be valid UTF-8', () => {
  const text = 'Pipe Ø½ inch,1\r\nBolt 2×¾,4\r\nCafé,2\r\n';
  expect(decodeText(iconv.encode(text, 'cp1252'))).toBe(text);
});

it.each([
  ['%PDF-1.7', 'a PDF'],
  ['\x89PNG\r\n', 'a picture'],
  ['<html><table>', 'web page'],
  ['\x7fELF\x02\x01\x01\0\0\0\x03\0\0\0\0\0\x01', 'binary file'],
])('refuses a file that starts %j', async (start, message) => {
  const limits = { bytes: 1_000, unpackedBytes: 1_000, rows: 100 };
  await expect(readSheets(Buffer.from(start, 'latin1'), limits, () => 0)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringContaining(message),
  });
});
