import { isDelivered } from '../../domain/settlement.ts';
import { orderPostings } from '../../domain/seller-statement/order-postings.ts';
import { feeTermsOf } from '../../domain/seller-statement/plans.ts';
import { RESTATED, restatements } from '../../domain/seller-statement/statement.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { orderFaults } from '../../marketplace/order-record.ts';
import {
  FEE_ROUND,
  ORDER_BOOKS,
  orderBookRecord,
} from '../../marketplace/seller-statement-record.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import type { Change, Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';
import { append, changeLedger, openLedger, planOf } from './ledger.ts';

/** Goes by the order as it stands, and not by the change, so an edit outside the office counts too. */
async function postOrder({ key, after }: Change, work: Work): Promise<void> {
  const order = readOrderOnce(key, after)?.order;
  const delivered = order?.shipments.filter(isDelivered) ?? [];
  // A record that cannot be read in full is posted once it is corrected.
  if (!order || delivered.length === 0 || orderFaults(after).length > 0) return;
  const path = `${ORDER_BOOKS}/${key}`;
  const book = orderBookRecord.safeParse(await work.readWritten(path)).data;
  const sellerId = book?.sellerId ?? (await accountOf(work, order.seller))?.id;
  if (!sellerId) return;

  const terms = { ...book?.terms };
  const unposted = delivered.filter(({ id }) => !terms[id]);
  if (unposted.length > 0) {
    const ledger = await openLedger(work, sellerId);
    const current = feeTermsOf(await planOf(work, ledger));
    for (const { id, deliveredAt } of unposted)
      if (deliveredAt! >= ledger.since) terms[id] = current;
  }
  const { postings, withheld } = orderPostings(order, terms);
  const posted = book?.posted ?? [];
  const restated = postings.filter(({ kind }) => RESTATED.includes(kind));
  const fresh = postings.filter((row) => !restated.includes(row) && !posted.includes(row.id));
  const rows = [...fresh, ...restatements(book?.restated ?? [], restated, book?.turn ?? 0)];
  const moreWithheld = withheld - (book?.withheld ?? 0);
  if (rows.length === 0 && moreWithheld === 0) return;

  const ledger = await openLedger(work, sellerId);
  changeLedger(work, sellerId, { withheld: ledger.withheld + moreWithheld });
  await append(work, sellerId, rows);
  const turn = work.data.get(`${path}/turn`) as number | null;
  work.relyOn(`${path}/turn`, turn);
  work.write({
    [path]: {
      sellerId,
      terms,
      withheld,
      restated,
      turn: (turn ?? 0) + 1,
      posted: [...posted, ...fresh.map(({ id }) => id)],
    },
  });
}

export const postOrders: Observer = { root: 'Company', nodes: [ORDERS], observe: postOrder };

export const openStatements: Observer = {
  root: 'Seller',
  nodes: ['Profile'],
  async observe({ ownerId, key, before, after }, work) {
    if (key !== 'state' || after !== 'verified') return;
    work.add(`${FEE_ROUND}/changes`, 1);
    if (before !== 'suspended' && (await openLedger(work, ownerId)).since === 0)
      changeLedger(work, ownerId, { since: work.now });
  },
};
