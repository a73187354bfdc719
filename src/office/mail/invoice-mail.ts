// The buyer hears of the seller's documents, and the seller of a dispute or a copy to confirm.
import { recordLink } from '../../domain/app-links.ts';
import { documentName, documentTotals } from '../../domain/invoices/document.ts';
import { documentEvents } from '../../domain/invoices/events.ts';
import { matchInvoices, type MatchedInvoice } from '../../domain/invoices/match.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import type { Work } from '../core/work.ts';
import type { Letter } from './letter.ts';
import { toSeller } from './order-letters.ts';
import { queueMail } from './queue.ts';

function describeDispute({ document, total, disputed, differences }: MatchedInvoice): string[] {
  return [
    `${formatRupees(disputed)} of ${documentName(document)}, which is for ${formatRupees(total)}, is held:`,
    ...differences.map(({ text }) => `- ${text}`),
  ];
}

function sellersLetters(old: Order, order: Order, disputes: MatchedInvoice[]): Letter[] {
  const copies = order.taxDocuments.filter(
    ({ id, unconfirmed }) => unconfirmed && !old.taxDocuments.some((each) => each.id === id),
  );
  return [
    ...disputes.map((invoice) =>
      toSeller(order, `Disputed: ${documentName(invoice.document)} on`, [
        ...describeDispute(invoice),
        '',
        'You can answer it on the order’s page.',
      ]),
    ),
    ...copies.map((copy) =>
      toSeller(order, `To confirm: ${documentName(copy)} on`, [
        `The buyer has loaded your ${documentName(copy)}, for ${formatRupees(documentTotals(copy).total)}.`,
        'It lessens what they owe, so it counts once you confirm it on the order’s page.',
      ]),
    ),
  ].map((letter) => ({ ...letter, kind: 'invoice' }));
}

function buyersLetters(old: Order, order: Order, disputes: MatchedInvoice[]): Letter[] {
  const known = new Set(documentEvents(old).map(({ id }) => id));
  return documentEvents(order)
    .filter(({ id, byBuyer }) => !byBuyer && !known.has(id))
    .map(({ title, detail }) => ({
      kind: 'invoice',
      subject: `${title}: ${order.poNumber} from ${sellerName(order.seller)}`,
      lines: [`${title}: ${detail}`, ...disputes.flatMap((each) => ['', ...describeDispute(each)])],
      link: recordLink('order', order.id),
    }));
}

export async function mailInvoices(
  work: Work,
  companyId: string,
  old: Order,
  order: Order,
): Promise<void> {
  const heldBefore = new Map(matchInvoices(old).map(({ key, disputed }) => [key, disputed]));
  const disputes = matchInvoices(order).filter(
    ({ key, disputed }) => disputed > (heldBefore.get(key) ?? 0),
  );
  const seller = { sellerId: order.seller.id, name: sellerName(order.seller) };
  for (const letter of sellersLetters(old, order, disputes))
    await queueMail(work, companyId, seller, letter);

  for (const letter of buyersLetters(old, order, disputes)) {
    const members = membersOf(await work.load(companyPath(companyId, 'Members')), companyId);
    for (const { uid, role } of members)
      if (uid === order.placedBy.uid || role === 'finance')
        await queueMail(work, companyId, { uid, spend: true }, letter);
  }
}
