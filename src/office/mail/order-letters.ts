// What a seller is written.
import { joinAddress } from '../../domain/address.ts';
import { recordLink } from '../../domain/app-links.ts';
import { describeCredit } from '../../domain/credit.ts';
import { formatLongDate } from '../../domain/dates.ts';
import { formatDay, openLines } from '../../domain/delivery-dates.ts';
import { formatRupees } from '../../domain/money.ts';
import { PAYMENT_LABELS, type Order, type OrderLine } from '../../domain/order.ts';
import { quantityText } from '../../domain/packs.ts';
import type { Letter } from './letter.ts';

/** Without a price. */
export function describeGoods(line: OrderLine, quantity = line.quantity): string {
  return `${line.name}${line.size ? ` (${line.size})` : ''}: ${quantityText(quantity, line.unit)}`;
}

function describeLine(line: OrderLine, index: number): string[] {
  const { productId, taxable, total, unsplit, requiredBy } = line;
  if (line.quantity === 0) return [`${index + 1}. ${line.name}: struck off`];
  const facts = [
    `SKU ${productId}`,
    `${formatRupees(line.unitPrice)} each with GST`,
    unsplit === 0 && `${formatRupees(taxable)} before GST`,
    `${formatRupees(total)} in all`,
    requiredBy && `required by ${formatDay(requiredBy)}`,
  ];
  return [`${index + 1}. ${describeGoods(line)}`, `   ${facts.filter(Boolean).join('; ')}`];
}

export function toSeller(order: Order, about: string, lines: Letter['lines']): Letter {
  const subject = `${about} ${order.poNumber} from ${order.billTo.name}`;
  return { kind: 'order', subject, lines, link: recordLink('order', order.id) };
}

export function purchaseOrder(order: Order, stationery: Letter['lines']): Letter {
  const { billTo, shipTo, placedBy, totals, payment, revision } = order;
  const sums = {
    'Before GST': totals.taxable,
    CGST: totals.cgst,
    'SGST or UTGST': totals.sgst,
    IGST: totals.igst,
    'Lines whose GST is not known': totals.unsplit,
    Total: totals.total,
  };
  return toSeller(order, revision ? `Revision ${revision} of purchase order` : 'Purchase order', [
    `Purchase order ${order.poNumber}, placed on ${formatLongDate(order.placedAt)} by ${placedBy.name}`,
    `Marketplace order: ${order.id}`,
    order.reference && `Buyer's reference: ${order.reference}`,
    `Bill to: ${billTo.name}${billTo.gstin ? `, GSTIN ${billTo.gstin}` : ''}${billTo.sez ? ' (SEZ unit)' : ''}`,
    shipTo && `Deliver to: ${shipTo.name}, ${joinAddress(shipTo.address)}`,
    shipTo && `Receiver: ${shipTo.receiver}, ${shipTo.phone}`,
    payment && `Payment: ${PAYMENT_LABELS[payment.method]}`,
    order.credit ? `Credit: ${describeCredit(order.credit)}` : null,
    '',
    ...order.lines.flatMap(describeLine),
    '',
    ...Object.entries(sums).map(([name, sum]) => (sum ? `${name}: ${formatRupees(sum)}` : null)),
    ...stationery,
  ]);
}

export function sellerReminder(order: Order, by: string): Letter {
  const open = openLines(order).map(({ line, quantity, promised }) => {
    const day = promised ? `, promised by ${formatDay(promised)}` : '';
    return `- ${describeGoods(order.lines[line]!, quantity)}${day}`;
  });
  const lines = [`${by} asks when these goods of ${order.poNumber} will arrive:`, '', ...open];
  return { ...toSeller(order, 'Reminder of purchase order', lines), kind: 'reminder' };
}
