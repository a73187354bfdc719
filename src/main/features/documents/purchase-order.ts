import { describeCredit } from '../../../domain/credit.ts';
import { formatDateTime, formatLongDate } from '../../../domain/dates.ts';
import { PAYMENT_LABELS, type Order } from '../../../domain/order.ts';
import { instructionsFor, type Stationery } from '../../../domain/stationery.ts';
import { closing, inThirds, passage, sheetOf, type Letterhead } from './page.ts';
import { billToBlock, factBlocks, sellerBlock, shipToBlock, stateWithCode } from './parties.ts';
import { renderPdf } from './pdf.ts';
import { columnsFor, linesTable, taxTable, totalBlock } from './tables.ts';

export interface PurchaseOrderJob extends Letterhead {
  order: Order;
  /** The revision in force, where this is an earlier one. */
  supersededBy?: number;
  stationery: Stationery | null;
}

function warningOf({ status, unsent, legacy }: Order): string | null {
  if (unsent) return 'NOT PLACED: the marketplace does not have this order.';
  if (status === 'Cancelled') return 'CANCELLED.';
  return legacy ? "Priced from today's catalogue: the order recorded no prices." : null;
}

export function purchaseOrderPdf({
  order,
  supersededBy,
  stationery,
  ...letterhead
}: PurchaseOrderJob): Promise<Buffer> {
  const { approvedBy, billTo, lines, payable, payment, placeOfSupply, totals } = order;
  const sheet = {
    ...letterhead,
    title: 'Purchase Order',
    number: order.revision > 0 ? `${order.poNumber} · Revision ${order.revision}` : order.poNumber,
    date: formatLongDate(order.placedAt),
    buyer: billTo.name,
    warning: warningOf(order) ?? (supersededBy ? `SUPERSEDED by revision ${supersededBy}.` : null),
    logo: stationery?.logo,
  };
  const points = { 'Paid with points': payable - totals.total, Payable: payable };
  return renderPdf(
    sheetOf(sheet, [
      ...inThirds([sellerBlock(order.seller), billToBlock(billTo), shipToBlock(order.shipTo)]),
      ...factBlocks({
        'Place of supply': stateWithCode(placeOfSupply),
        'Supply to an SEZ unit': billTo.sez
          ? 'IGST applies. The seller may zero-rate it, which its invoice will show.'
          : null,
        Payment: payment && (order.payable > 0 ? PAYMENT_LABELS[payment.method] : 'Points'),
        'Credit terms': order.credit ? describeCredit(order.credit) : null,
        'Ordered by': order.placedBy.name,
        Reference: order.reference,
        'Cost centre': order.costCentre,
        // The same PO number may come to a seller from several companies.
        'Marketplace order ID': order.unsent || order.legacy ? null : order.id,
        'Approved by': approvedBy ? `${approvedBy.name}, ${formatDateTime(approvedBy.at)}` : null,
      }),
      linesTable(lines, columnsFor(lines)),
      closing(
        [
          taxTable(lines, placeOfSupply),
          totalBlock(totals.total, order.pointsUsed > 0 ? points : {}),
        ],
        "Prices include GST. This is the buyer's purchase order and not a tax invoice, which only the seller issues. Please quote its number on every invoice and delivery note.",
      ),
      ...passage(
        'Delivery instructions',
        stationery && instructionsFor(stationery, order.shipTo?.siteId),
      ),
      ...passage('Terms and conditions', stationery?.terms),
    ]),
  );
}
