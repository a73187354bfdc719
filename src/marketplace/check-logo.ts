// An order keeps its logo for good, so one that cannot be printed must never be stored.
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { formatCount } from '../domain/money.ts';
import { Refusal } from '../domain/refusal.ts';
import { LOGO, LOGO_TOO_LARGE } from '../domain/stationery.ts';

const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';
const JPEG_START = '\xff\xd8\xff';
/** Baseline, extended and progressive, which are those that a PDF can hold. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];
const JPEG_SCAN = 0xffda;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

const refusal = (message: string): Refusal => new Refusal('invalid', message, 'logo');
const damaged = (): Refusal => refusal('This picture is damaged. Save it again as a PNG or JPEG.');

function checkSize(width: number, height: number): void {
  if (width === 0 || height === 0) throw damaged();
  if (Math.max(width, height) > LOGO.pixels)
    throw refusal(`A logo may be at most ${formatCount(LOGO.pixels)} pixels wide and high.`);
}

/** pngjs pads pixel data that ends early, and takes a later header over the first. */
function checkChunks(file: Buffer, width: number, height: number): void {
  const parts: Buffer[] = [];
  for (let at = 33, type = ''; type !== 'IEND'; at += 12 + file.readUInt32BE(at)) {
    type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR') throw damaged();
    if (type === 'IDAT') parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const length = height * (1 + Math.ceil((width * file[24]! * CHANNELS[file[25]!]!) / 8));
  // Interlacing adds a few bytes to each row.
  const pixels = inflateSync(Buffer.concat(parts), { maxOutputLength: length + 4 * height + 16 });
  if (pixels.length < length) throw damaged();
}

function checkPng(file: Buffer): void {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  checkSize(width, height);
  checkChunks(file, width, height);
  PNG.sync.read(file);
}

function checkJpeg(file: Buffer): void {
  let [at, hasFrame] = [2, false];
  for (; file.readUInt16BE(at) !== JPEG_SCAN; at += 2 + file.readUInt16BE(at + 2)) {
    if (file[at] !== 0xff) throw damaged();
    if (!JPEG_FRAMES.includes(file.readUInt16BE(at))) continue;
    checkSize(file.readUInt16BE(at + 7), file.readUInt16BE(at + 5));
    hasFrame = file[at + 4] === 8 && [1, 3, 4].includes(file[at + 9]!);
  }
  if (!hasFrame || !file.includes('\xff\xd9', at, 'latin1')) throw damaged();
}

/** Gives the picture as a `data:` address, whose type is told by the content. */
export function checkLogo(base64: string): string {
  const file = Buffer.from(base64, 'base64');
  if (file.length > LOGO.bytes) throw refusal(LOGO_TOO_LARGE);
  const start = file.toString('latin1', 0, PNG_START.length);
  const isPng = start === PNG_START;
  if (!isPng && !start.startsWith(JPEG_START)) throw refusal('A logo is a PNG or JPEG picture.');
  try {
    (isPng ? checkPng : checkJpeg)(file);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
  return `data:image/${isPng ? 'png' : 'jpeg'};base64,${file.toString('base64')}`;
}
