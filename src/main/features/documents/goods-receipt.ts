import { formatDateTime, formatLongDate, parseIsoDate } from '../../../domain/dates.ts';
import type { Order } from '../../../domain/order.ts';
import { receiptOf, timeOfCount, type Receipt } from '../../../domain/receipt.ts';
import { NO_NUMBER_YET } from '../../../domain/series.ts';
import { closing, inThirds, passage, sheetOf, signatureLine, type Letterhead } from './page.ts';
import { billToBlock, factBlocks, sellerBlock, shipToBlock } from './parties.ts';
import { renderPdf } from './pdf.ts';
import { countsTable } from './tables.ts';

export interface GoodsReceiptJob extends Letterhead {
  order: Order;
  receipt: Receipt;
  isSent: boolean;
  logo: string | null;
}

function nameOf(receipt: Receipt): string {
  return receipt.number ?? `the receipt of ${formatDateTime(timeOfCount(receipt))}`;
}

function warningOf({ order, receipt, isSent }: GoodsReceiptJob): string | null {
  if (!isSent) return 'NOT RECORDED: the marketplace does not have this receipt.';
  const latest = receiptOf(order, receipt.shipmentId)!;
  return latest.id === receipt.id ? null : `REPLACED by ${nameOf(latest)}.`;
}

export function goodsReceiptPdf(job: GoodsReceiptJob): Promise<Buffer> {
  const { order, receipt, isSent, ...letterhead } = job;
  const shipment = order.shipments.find(({ id }) => id === receipt.shipmentId);
  const ofShipment = order.receipts.filter(({ shipmentId }) => shipmentId === receipt.shipmentId);
  const corrected = ofShipment[ofShipment.findIndex(({ id }) => id === receipt.id) - 1];
  const invoicedAt = shipment && parseIsoDate(shipment.invoiceDate);
  const sheet = {
    ...letterhead,
    title: 'Goods Receipt',
    // A receipt from before there were series has none.
    number: receipt.number ?? (isSent ? `For ${order.poNumber}` : NO_NUMBER_YET),
    date: formatLongDate(timeOfCount(receipt)),
    buyer: order.billTo.name,
    warning: warningOf(job),
  };
  return renderPdf(
    sheetOf(sheet, [
      ...inThirds([
        sellerBlock(order.seller),
        billToBlock(order.billTo),
        shipToBlock(order.shipTo),
      ]),
      ...factBlocks({
        'Purchase order': `${order.poNumber}, ${formatLongDate(order.placedAt)}`,
        Invoice: [shipment?.invoiceNumber, invoicedAt && formatLongDate(invoicedAt)]
          .filter(Boolean)
          .join(', '),
        Carrier: shipment ? `${shipment.carrier}, ${shipment.trackingNumber}` : null,
        'Counted by': `${receipt.name}, ${formatDateTime(timeOfCount(receipt))}`,
        'Cost centre': order.costCentre,
        Corrects: corrected ? nameOf(corrected) : null,
      }),
      countsTable(order.lines, receipt.items),
      ...passage('Note', receipt.note),
      closing(
        inThirds(['Received by', 'Checked by', 'Date'].map(signatureLine)),
        "The buyer's count of one shipment. Received means in good order.",
      ),
    ]),
  );
}
