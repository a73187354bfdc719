// The registers span companies, so a company's lock does not cover them: each entry is relied on.
import type { Paise } from '../../domain/money.ts';
import type { Order, Payment } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  checkInvoice,
  drawOnTransfer,
  invoiceEntry,
  invoiceKey,
  sentUnder,
  transferKey,
  type Invoice,
} from '../../domain/registers.ts';
import { orderIdOf } from '../../marketplace/checkout-record.ts';
import {
  invoicePath,
  invoiceRecord,
  REGISTERS_FILLED,
  transferPath,
  transferRecord,
} from '../../marketplace/money-registers.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Work } from '../core/work.ts';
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
  const path = transferPath(key);
  await office.load(path);
  const known = transferAt(office, path);
  const sent = known ? 0 : sentUnder(payment.reference!, await restOfCheckout(work));
  office.write({
    [path]: drawOnTransfer(known, found.companyId, payment, { stated, restOfCheckout: sent }),
  });
}

/** What orders have drawn from this transfer, this write included. */
export async function recordedOfTransfer(work: Work, reference: string | null): Promise<Paise> {
  const key = transferKey(reference);
  if (key === null) return 0;
  await work.load(transferPath(key));
  return transferAt(work, transferPath(key))?.used ?? 0;
}

export async function registerInvoice(
  { office, order, found }: OrderWork,
  invoice: Invoice,
): Promise<void> {
  const path = invoicePath(invoiceKey(order, invoice));
  await office.load(path);
  const known = invoiceAt(office, path);
  checkInvoice(known, order, found.companyId, invoice, office.now);
  if (!known) office.write({ [path]: invoiceEntry(order, found.companyId, invoice) });
}
