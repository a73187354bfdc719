import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { joinAddress, type Address } from '../../../domain/address.ts';
import { formatLongDate } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import type { LineQuantity } from '../../../domain/order-entries.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import { closing, inThirds, sheetOf, signatureLine, type Letterhead } from './page.ts';
import { billToBlock, factBlocks, sellerBlock, shipToBlock } from './parties.ts';
import { renderPdf } from './pdf.ts';
import { packingTable } from './tables.ts';

interface Slip {
  order: Order;
  items: LineQuantity[];
  /** Counted from 1, for goods that have been shipped. */
  shipment?: number;
}

export interface PackingSlipsJob extends Letterhead {
  slips: Slip[];
  from: Address;
  at: number;
}

function slipSheet({ order, items, shipment }: Slip, job: PackingSlipsJob): TDocumentDefinitions {
  const papers = shipment ? order.shipments[shipment - 1] : undefined;
  const sheet = {
    ...job,
    title: 'Packing Slip',
    number: papers ? `${order.poNumber} · Shipment ${shipment}` : order.poNumber,
    date: formatLongDate(papers?.shippedAt ?? job.at),
    buyer: sellerName(order.seller),
    warning: null,
  };
  return sheetOf(sheet, [
    ...inThirds([shipToBlock(order.shipTo), billToBlock(order.billTo), sellerBlock(order.seller)]),
    ...factBlocks({
      'Ordered on': formatLongDate(order.placedAt),
      Revision: order.revision > 0 ? String(order.revision) : null,
      "Buyer's reference": order.reference,
      'Dispatched from': joinAddress(job.from),
      Carrier: papers ? `${papers.carrier}, ${papers.trackingNumber}` : null,
      Invoice: papers ? `${papers.invoiceNumber}, ${formatDay(papers.invoiceDate)}` : null,
    }),
    packingTable(order.lines, items),
    closing(
      inThirds(['Packed by', 'Checked by', 'Received by'].map(signatureLine)),
      'This is not a tax invoice.',
    ),
  ]);
}

/** One file to print, in which each slip starts a page. */
export function packingSlipsPdf(job: PackingSlipsJob): Promise<Buffer> {
  const sheets = job.slips.map((slip) => slipSheet(slip, job));
  if (sheets.length === 1) return renderPdf(sheets[0]!);
  const content = sheets.map((sheet, at): Content => ({
    stack: sheet.content as Content[],
    ...(at > 0 && { pageBreak: 'before' }),
  }));
  const frame = { title: 'Packing Slips', number: formatLongDate(job.at), date: '', warning: null };
  const buyer = sellerName(job.slips[0]!.order.seller);
  return renderPdf({ ...sheetOf({ ...job, ...frame, buyer }, []), content });
}
