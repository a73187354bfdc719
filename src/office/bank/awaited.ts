import type { Order } from '../../domain/order.ts';
import { amountDue, awaitsConfirmation, isTransfer } from '../../domain/payment.ts';
import { transferKey } from '../../domain/registers.ts';
import { AWAITED, creditOfTransferPath, type Awaited } from '../../marketplace/bank-record.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { findBankCredit, saveBankCredit } from './credits.ts';

function awaitedOf(companyId: string, order: Order | undefined): Awaited | null {
  if (!order || !isTransfer(order.payment?.method)) return null;
  const { id: orderId, poNumber, checkoutId, paymentReference: reference } = order;
  const amount = amountDue(order);
  if (amount === 0 && !awaitsConfirmation(order)) return null;
  return { orderId, poNumber, checkoutId, companyId, amount, reference };
}

/** Lists an order while it waits for a transfer. */
export function listIfAwaited(work: Work, companyId: string, order: Order): void {
  const awaited = awaitedOf(companyId, order);
  if (awaited) work.write({ [`${AWAITED}/${order.id}`]: awaited });
}

export const awaitedTransfers: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  async observe({ ownerId, key, before, after }, work) {
    const [was, order] = [before, after].map((record) => readOrder(key, record)?.order);
    if (awaitedOf(ownerId, was)) work.write({ [`${AWAITED}/${key}`]: null });
    if (!order) return;
    listIfAwaited(work, ownerId, order);

    // A payment recorded by hand leaves less of its credit to match.
    for (const { reference } of order.payments.slice(was?.payments.length ?? 0)) {
      const transfer = transferKey(reference);
      const id = transfer && (await work.readWritten(creditOfTransferPath(transfer)));
      const credit = typeof id === 'string' && (await findBankCredit(work, id));
      if (credit) await saveBankCredit(work, credit);
    }
  },
};
