import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { InvoiceFile } from '../../../domain/api/e-invoices.ts';
import { EVIDENCE } from '../../../domain/evidence.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isToken } from '../../../marketplace/signed-invoice.ts';
import { entryFile } from '../../platform/entries.ts';
import { decodeText } from '../../platform/storage/decode-text.ts';
import { typeOf } from '../../platform/storage/file-kinds.ts';
import { documentsInText, documentsInTokens } from './find-documents.ts';
import type { Scan, ScanAnswer } from './worker.ts';

const SCAN_MS = 120_000;
const MAX_HEAP_MB = 1024;
const SCANNED = ['application/pdf', 'image/png', 'image/jpeg'];

/** On a thread of its own, as a scan takes seconds and a damaged file can take all the memory. */
async function codesIn(scan: Scan): Promise<ScanAnswer> {
  const worker = new Worker(entryFile('qr-worker'), {
    workerData: scan,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const signal = AbortSignal.timeout(SCAN_MS);
    return ((await once(worker, 'message', { signal })) as [ScanAnswer])[0];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
    return { problem: 'is too much to search. Load only the page with the QR code' };
  } finally {
    await worker.terminate();
  }
}

export async function readInvoiceFile(
  { name, base64 }: BridgeFile,
  certificates: string | null,
): Promise<InvoiceFile> {
  const refusal = (words: string): Refusal => new Refusal('invalid', `${name} ${words}.`);
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > EVIDENCE.maxBytes)
    throw refusal(`is larger than the limit of ${EVIDENCE.maxBytes / 2 ** 20} MB`);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw refusal('is a zip file or a workbook. Load the JSON or the PDF of the e-invoice itself');
  const type = typeOf(bytes);
  if (!type) {
    const text = decodeText(bytes) ?? bytes.toString('latin1');
    return { ...documentsInText(name, text, certificates), isPaper: false };
  }
  if (!SCANNED.includes(type)) throw refusal('cannot be read. Save it as a PNG or a JPEG');

  const answer = await codesIn({ bytes, type });
  if ('problem' in answer) throw refusal(answer.problem);
  const tokens = answer.codes.map((code) => code.trim()).filter(isToken);
  if (tokens.length > 0) return { ...documentsInTokens(tokens, certificates), isPaper: true };
  throw refusal(
    answer.codes.length > 0
      ? 'has a QR code, but not the signed one of an e-invoice'
      : 'has no QR code that can be read. Try a sharper picture of the code, or ask for the JSON',
  );
}
