// The registers span companies, so a company's lock does not cover them: each entry is relied on.
import { financialYearOf, isoDate } from '../../domain/dates.ts';
import { REFUND_SERIES } from '../../domain/invoices/check-note.ts';
import { documentName, type TaxDocument } from '../../domain/invoices/document.ts';
import type { Paise } from '../../domain/money.ts';
import type { Payment } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  ANOTHER_NUMBER,
  checkInvoice,
  drawOnTransfer,
  invoiceEntry,
  invoiceKey,
  registerKey,
  sentUnder,
  transferKey,
  type Invoice,
} from '../../domain/registers.ts';
import { orderIdOf } from '../../marketplace/checkout-record.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import {
  documentOrdersPath,
  invoicePath,
  invoiceRecord,
  refundSeriesPath,
  REGISTERS_FILLED,
  transferPath,
  transferRecord,
} from '../../marketplace/money-registers.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Work } from '../core/work.ts';
import { checkCredited, creditUnder, joinCredit } from './credited-transfers.ts';
import type { OrderWork } from './order-work.ts';

/** A loaded entry, as this write leaves it so far. `leaf` changes whenever the entry does. */
function entryAt(work: Work, path: string, leaf: string): unknown {
  work.relyOn(`${path}/${leaf}`, work.data.get(`${path}/${leaf}`));
  return work.updates[path] ?? work.data.get(path);
}

const transferAt = (work: Work, path: string) =>
  transferRecord.safeParse(entryAt(work, path, 'used')).data ?? null;
const invoiceAt = (work: Work, path: string) =>
  invoiceRecord.safeParse(entryAt(work, path, 'companyId')).data ?? null;

/** Enters what an order recorded before there were registers. Call it once for each order. */
export async function registerStoredOrder(
  work: Work,
  companyId: string,
  order: Order,
): Promise<void> {
  if ((await work.read(REGISTERS_FILLED)) === true) return;
  for (const { amount, reference } of order.payments) {
    const key = transferKey(reference);
    if (key === null) continue;
    const path = transferPath(key);
    await work.load(path);
    const known = transferAt(work, path);
    const used = (known?.used ?? 0) + amount;
    work.write({ [path]: { companyId: known?.companyId ?? companyId, amount: used, used } });
  }
  for (const shipment of order.shipments) {
    const path = invoicePath(invoiceKey(order, shipment));
    await work.load(path);
    if (!invoiceAt(work, path)) work.write({ [path]: invoiceEntry(order, companyId, shipment) });
  }
}

async function restOfCheckout({ office, order, found }: OrderWork): Promise<Order[]> {
  const others: Order[] = [];
  for (let index = 0; ; index++) {
    const id = orderIdOf(order.checkoutId, index);
    if (id === order.id) continue;
    const other = readOrder(id, await office.read(companyPath(found.companyId, 'Orders', id)));
    if (!other) return others;
    others.push(other.order);
  }
}

export async function registerTransfer(
  work: OrderWork,
  payment: Pick<Payment, 'amount' | 'reference'>,
  stated: Paise | undefined,
): Promise<void> {
  const { office, found } = work;
  const key = transferKey(payment.reference);
  if (key === null) {
    if (stated === undefined) return;
    throw new Refusal('invalid', "A transfer's amount needs the bank's reference for it.");
  }
  const reference = payment.reference!;
  const credit = await creditUnder(office, reference, stated ?? payment.amount);
  const counted = credit ? await joinCredit(office, credit, reference) : reference;
  const path = transferPath(transferKey(counted)!);
  await office.load(path);
  const known = transferAt(office, path);
  if (credit) checkCredited(credit, reference, payment.amount, known?.used);
  const sent = known ? 0 : sentUnder(reference, await restOfCheckout(work));
  const size = { stated: credit?.amount ?? stated, restOfCheckout: sent };
  office.write({ [path]: drawOnTransfer(known, found.companyId, payment, size) });
}

/** What orders have drawn from this transfer, this write included. */
export async function recordedOfTransfer(work: Work, reference: string | null): Promise<Paise> {
  const key = transferKey(reference);
  if (key === null) return 0;
  await work.load(transferPath(key));
  return transferAt(work, transferPath(key))?.used ?? 0;
}

/** An issued invoice's figures never change, so it cannot take in another shipment. */
async function checkNotIssued(
  { office, order, found }: OrderWork,
  invoice: Invoice,
): Promise<void> {
  const key = invoiceKey(order, invoice);
  const listed = await office.read(documentOrdersPath(found.companyId, key));
  for (const id of Object.keys(isRecord(listed) ? listed : {})) {
    const other = readOrder(
      id,
      await office.read(companyPath(found.companyId, 'Orders', id)),
    )?.order;
    const isIssued = other?.taxDocuments.some(
      (each) => each.bookedBy === 'seller' && registerKey(other, each) === key,
    );
    if (!isIssued) continue;
    throw new Refusal(
      'conflict',
      `Invoice ${invoice.invoiceNumber} is issued already, on ${other!.poNumber}, and does not cover this shipment. ${ANOTHER_NUMBER}`,
    );
  }
}

export async function registerInvoice(work: OrderWork, invoice: Invoice): Promise<void> {
  const { office, order, found } = work;
  const path = invoicePath(invoiceKey(order, invoice));
  await office.load(path);
  const known = invoiceAt(office, path);
  checkInvoice(known, order, found.companyId, invoice, office.now);
  if (known) await checkNotIssued(work, invoice);
  else office.write({ [path]: invoiceEntry(order, found.companyId, invoice) });
}

/** Only the seller's word takes a number, or a buyer could take those of invoices to come. */
export async function registerDocument(
  { office, order, found }: OrderWork,
  document: Pick<TaxDocument, 'kind' | 'number' | 'date'>,
  by: 'seller' | 'buyer',
): Promise<void> {
  const path = invoicePath(registerKey(order, document));
  await office.load(path);
  const known = invoiceAt(office, path);
  if (known && (known.companyId !== found.companyId || known.gstin !== order.billTo.gstin)) {
    const where = by === 'seller' ? `, on ${known.poNumber}` : '';
    const message = `${documentName(document)} of this seller is billed to another buyer or GSTIN${where}.`;
    throw new Refusal('conflict', message, 'number');
  }
  const papers = { invoiceNumber: document.number!, invoiceDate: document.date };
  if (by === 'seller') office.write({ [path]: invoiceEntry(order, found.companyId, papers) });
}

/** Such as `MCN/2627/00001`, which leaves room for seven digits in the 16 characters allowed. */
export async function nextCreditNote({ office, order }: OrderWork): Promise<string> {
  const year = financialYearOf(office.now);
  const series = `${REFUND_SERIES}${`${year}`.slice(2)}${`${year + 1}`.slice(2)}/`;
  const date = isoDate(office.now);
  const path = refundSeriesPath(registerKey(order, { kind: 'credit', number: series, date }));
  office.relyOn(path, await office.read(path));
  const next = Number(await office.readWritten(path)) + 1;
  office.write({ [path]: next });
  return series + String(next).padStart(5, '0');
}
