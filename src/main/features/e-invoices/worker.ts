// Reads the QR codes in one PDF or picture, and ends.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PNG } from 'pngjs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { builtFile, QR_READER } from '../../platform/entries.ts';
import { MOST_PIXELS, onPaper, type Picture } from './picture.ts';

export interface Scan {
  bytes: Uint8Array;
  type: string;
}
/** A problem completes a sentence that starts with the file's name. */
export type ScanAnswer = { codes: string[] } | { problem: string };

const DAMAGED = 'is damaged, and cannot be opened';
/** PDF.js's names for a fault in the file. Some come only in the `details` of another error. */
const PDF_DAMAGE = /^(InvalidPDF|XRefParse|XRefEntry|ParserEOF)Exception|^FormatError/;

// Without its code in hand, the library would download it.
const wasmBinary = new Uint8Array(readFileSync(builtFile(`main/${QR_READER.file}`))).buffer;
await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });

async function codesIn(picture: Picture | Uint8Array): Promise<string[]> {
  for (const binarizer of ['LocalAverage', 'GlobalHistogram'] as const) {
    const input = picture as Parameters<typeof readBarcodes>[0];
    const found = await readBarcodes(input, { formats: ['QRCode'], binarizer });
    const codes = found.filter(({ isValid }) => isValid).map(({ text }) => text);
    if (codes.length > 0) return codes;
  }
  return [];
}

function readPng(file: Buffer): ReturnType<typeof PNG.sync.read> {
  try {
    return PNG.sync.read(file);
  } catch {
    throw new Refusal('invalid', DAMAGED);
  }
}

async function scan({ bytes, type }: Scan): Promise<string[]> {
  if (type === 'image/jpeg') return codesIn(bytes);
  if (type === 'image/png') {
    const file = Buffer.from(bytes);
    if (file.length < 24) throw new Refusal('invalid', DAMAGED);
    if (file.readUInt32BE(16) * file.readUInt32BE(20) > MOST_PIXELS)
      throw new Refusal('invalid', `has more than ${MOST_PIXELS / 1e6} million pixels`);
    // The library's own reader takes what is transparent for black.
    return codesIn(onPaper(readPng(file)));
  }
  const { picturesIn } = await import('./pdf-pictures.ts');
  const codes: string[] = [];
  for await (const picture of picturesIn(bytes)) codes.push(...(await codesIn(picture)));
  return codes;
}

function problemOf(error: unknown): string {
  if (isRefusal(error)) return error.message;
  const { name, message, details } = error as Error & { details?: string };
  if (name === 'PasswordException') return 'is locked with a password. Save a copy without it';
  if (PDF_DAMAGE.test(details ?? name)) return DAMAGED;
  return `could not be searched, as the reader failed on Node ${process.versions.node} (${message}). Load the e-invoice’s JSON, or another picture of its QR code`;
}

const answer: ScanAnswer = await scan(workerData as Scan).then(
  (codes) => ({ codes: [...new Set(codes)] }),
  (error: unknown) => ({ problem: problemOf(error) }),
);
parentPort!.postMessage(answer);
