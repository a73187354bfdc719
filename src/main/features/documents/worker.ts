// Makes one file and ends. A long order takes seconds to lay out, which the desk cannot spare.
import { parentPort, workerData } from 'node:worker_threads';
import type { AccountStatementJob } from './account-statement.ts';
import type { RegisterJob } from './books/register.ts';
import type { TableJob } from './books/table-file.ts';
import type { TallyJob } from './books/tally-xml.ts';
import type { ComparisonJob } from './comparison.ts';
import type { GoodsReceiptJob } from './goods-receipt.ts';
import type { PackingSlipsJob } from './packing-slip.ts';
import type { PurchaseOrderJob } from './purchase-order.ts';
import type { QuotationJob } from './quotation.ts';
import type { TaxDocumentJob } from './tax-document.ts';

const MAKERS = {
  'purchase-order': async (job: PurchaseOrderJob) =>
    (await import('./purchase-order.ts')).purchaseOrderPdf(job),
  'tax-document': async (job: TaxDocumentJob) =>
    (await import('./tax-document.ts')).taxDocumentPdf(job),
  quotation: async (job: QuotationJob) => (await import('./quotation.ts')).quotationPdf(job),
  'account-statement': async (job: AccountStatementJob) =>
    (await import('./account-statement.ts')).accountStatementPdf(job),
  comparison: async (job: ComparisonJob) => (await import('./comparison.ts')).comparisonPdf(job),
  'goods-receipt': async (job: GoodsReceiptJob) =>
    (await import('./goods-receipt.ts')).goodsReceiptPdf(job),
  'packing-slips': async (job: PackingSlipsJob) =>
    (await import('./packing-slip.ts')).packingSlipsPdf(job),
  xlsx: async (job: RegisterJob) => (await import('./books/register.ts')).registerXlsx(job),
  csv: async (job: RegisterJob) => (await import('./books/register.ts')).registerCsv(job),
  'table-xlsx': async (job: TableJob) => (await import('./books/table-file.ts')).tableXlsx(job),
  'table-csv': async (job: TableJob) => (await import('./books/table-file.ts')).tableCsv(job),
  tally: async (job: TallyJob) => (await import('./books/tally-xml.ts')).importFile(job),
  'purchase-orders': async (jobs: PurchaseOrderJob[]) =>
    (await import('./purchase-orders.ts')).purchaseOrdersZip(jobs),
};

export type Jobs = { [Kind in keyof typeof MAKERS]: Parameters<(typeof MAKERS)[Kind]>[0] };

const { kind, job } = workerData as { kind: keyof Jobs; job: never };
parentPort!.postMessage((await MAKERS[kind](job)).toString('base64'));
// This ends only the thread. Left to run out of work, it would wait for V8's background tasks,
// which may be waiting for it to collect garbage, and the app could then never quit.
process.exit();
