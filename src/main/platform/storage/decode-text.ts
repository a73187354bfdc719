import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
import { Refusal } from '../../../domain/refusal.ts';

// Settings are read synchronously at the start, and most starts have none. Bundled, these two
// would cost every start 20 ms.
const require = createRequire(import.meta.url);

/** What Excel, Tally and Notepad save. Among all encodings, a lone µ would pass for Urdu. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'cp1252'];

/** UTF-8 for é, µ, Ω, ₹ and the like. Not every pair: “Ø½” in Windows-1252 is valid UTF-8 too. */
const UTF8_LETTER = /[\xc2-\xc5\xce][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}/;

/**
 * The one place where a user's bytes become text. Null for a file that is not text. Refuses one that
 * is only partly UTF-8, which no encoding reads right.
 */
export function decodeText(bytes: Buffer): string | null {
  const { chardet } = require('jschardet') as typeof Jschardet;
  const iconv = require('iconv-lite') as typeof Iconv;
  const sample = afterPlainStart(bytes);
  const { encoding } = chardet.detect(sample, {
    includeEncodings: ENCODINGS,
    maxBytes: sample.length + 1,
  });
  if (!/16|32/.test(encoding ?? '')) refuseMixed(bytes);
  // iconv-lite takes the family's name, and sees to the mark and the byte order.
  return encoding === null ? null : iconv.decode(bytes, encoding.replace(/-(?:sig|le|be)$/i, ''));
}

function refuseMixed(bytes: Buffer): void {
  if (isUtf8(bytes) || bytes.includes(0)) return;
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const utf8 = lines.findIndex((line) => UTF8_LETTER.test(line)) + 1;
  if (utf8 === 0) return;
  const other = lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1;
  throw new Refusal(
    'invalid',
    `The file mixes encodings: line ${utf8} has UTF-8, and line ${other} has something else, such as Windows-1252. Retype the letters that look wrong, and save it as UTF-8.`,
  );
}

/**
 * Leading ASCII says nothing of the encoding. Left in, it makes the detector load its models for
 * 100 ms, and take a list that starts with "BMW" for a bitmap.
 */
function afterPlainStart(bytes: Buffer): Buffer {
  let at = 0;
  while (at < bytes.length && bytes[at]! > 0 && bytes[at]! < 0x80) at++;
  // An even cut keeps the pairs of UTF-16.
  return bytes.subarray(at === bytes.length ? at : at - (at % 2));
}
