import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { entryFile } from '../../platform/entries.ts';
import { fileName } from './file-name.ts';
import type { Jobs } from './worker.ts';

const PDF = ['pdf', 'application/pdf'] as const;
const XLSX = ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'] as const;
const CSV = ['csv', 'text/csv'] as const;
const XML = ['xml', 'application/xml'] as const;

const TYPES: Record<keyof Jobs, readonly [extension: string, mediaType: string]> = {
  'purchase-order': PDF,
  quotation: PDF,
  'account-statement': PDF,
  comparison: PDF,
  'goods-receipt': PDF,
  'packing-slips': PDF,
  'tax-document': PDF,
  xlsx: XLSX,
  csv: CSV,
  'table-xlsx': XLSX,
  'table-csv': CSV,
  tally: XML,
  'purchase-orders': ['zip', 'application/zip'],
};

/** Makes a document or an export on a thread of its own, so its libraries never load in the desk. */
export async function makeFile<Kind extends keyof Jobs>(
  kind: Kind,
  title: string,
  job: Jobs[Kind],
): Promise<BridgeFile> {
  const worker = new Worker(entryFile('documents-worker'), { workerData: { kind, job } });
  const [base64] = (await once(worker, 'message')) as [string];
  const [extension, mediaType] = TYPES[kind];
  return { name: fileName(title, extension), mediaType, base64 };
}
