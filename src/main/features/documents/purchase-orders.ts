import { zipSync, type Zippable } from 'fflate';
import { fileName } from './file-name.ts';
import { purchaseOrderPdf, type PurchaseOrderJob } from './purchase-order.ts';

/** A zip with a PDF for each order. */
export async function purchaseOrdersZip(jobs: readonly PurchaseOrderJob[]): Promise<Buffer> {
  const files: Zippable = {};
  for (const job of jobs) {
    const { poNumber, id } = job.order;
    // Two registrations' series can give the same number.
    const isShared = jobs.some(({ order }) => order.id !== id && order.poNumber === poNumber);
    files[fileName(isShared ? `${poNumber} ${id}` : poNumber, 'pdf')] = await purchaseOrderPdf(job);
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}
