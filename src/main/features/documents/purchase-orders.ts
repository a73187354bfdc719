import { zipSync, type Zippable } from 'fflate';
import { fileName } from './file-name.ts';
import { purchaseOrderPdf, type PurchaseOrderJob } from './purchase-order.ts';

/** A zip with a PDF for each order. */
export async function purchaseOrdersZip(jobs: readonly PurchaseOrderJob[]): Promise<Buffer> {
  const files: Zippable = {};
  // Two registrations' series can give the same number, or two that differ only in case or signs.
  const namesakes = jobs.map(({ order }) => fileName(order.poNumber, 'pdf').toLowerCase());
  for (const [at, job] of jobs.entries()) {
    const { poNumber, id } = job.order;
    const isShared = jobs.some(
      ({ order }, other) => order.id !== id && namesakes[other] === namesakes[at],
    );
    files[fileName(isShared ? `${poNumber} ${id}` : poNumber, 'pdf')] = await purchaseOrderPdf(job);
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}
