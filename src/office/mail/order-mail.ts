import { recordLink } from '../../domain/app-links.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { groupBy } from '../../domain/group-by.ts';
import type { Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { instructionsFor } from '../../domain/stationery.ts';
import { INDENTS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { stationeryPath, stationeryRecord } from '../../marketplace/stationery-record.ts';
import type { Change } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { mailInvoices } from './invoice-mail.ts';
import type { Letter } from './letter.ts';
import { describeGoods, purchaseOrder, sellerReminder, toSeller } from './order-letters.ts';
import { queueMail } from './queue.ts';

/** News of some of an order's lines. All of it but `note` may go to a requester. */
interface Notice {
  kind: 'dispatch' | 'delay';
  opening: string;
  items: { line: number; quantity: number; remark: string }[];
  /** The seller's own words, which could name a price. */
  note: string | null;
}

const TITLES = { dispatch: 'Dispatched', delay: 'Delayed' };

function added<Each extends { id: string }>(old: Each[], now: Each[]): Each[] {
  return now.filter(({ id }) => !old.some((each) => each.id === id));
}

function noticesOf(old: Order, order: Order): Notice[] {
  const seller = sellerName(order.seller);
  const dispatch = (how: string, items: { line: number; quantity: number }[]): Notice => ({
    kind: 'dispatch',
    opening: `${seller} has dispatched these goods${how}:`,
    items: items.map(({ line, quantity }) => ({ line, quantity, remark: '' })),
    note: null,
  });
  const notices = added(old.shipments, order.shipments).map(({ carrier, trackingNumber, items }) =>
    dispatch(` by ${carrier}, tracking number ${trackingNumber}`, items),
  );
  // A seller site moves an order on, and records no shipment.
  if (order.status === 'Shipped' && old.status !== 'Shipped' && order.shipments.length === 0) {
    const all = order.lines.map(({ quantity }, line) => ({ line, quantity }));
    notices.push(
      dispatch(
        '',
        all.filter(({ quantity }) => quantity > 0),
      ),
    );
  }
  for (const { items, note } of added(old.promises, order.promises)) {
    const later = items
      .filter(({ day, was }) => day > was)
      .map(({ line, day, was }) => ({
        line,
        quantity: order.lines[line]?.quantity ?? 0,
        remark: `, now by ${formatDay(day)} instead of ${formatDay(was)}`,
      }));
    const opening = `${seller} will deliver these goods later:`;
    if (later.length > 0) notices.push({ kind: 'delay', opening, items: later, note });
  }
  return notices;
}

/** The buyer hears all of it. Whoever raised an indent hears of their own lines. */
async function tell(work: Work, companyId: string, order: Order, notice: Notice): Promise<void> {
  const { kind, opening, note } = notice;
  const items = notice.items.filter(({ line }) => order.lines[line]);
  const describe = ({ line, quantity, remark }: Notice['items'][number]): string =>
    `- ${describeGoods(order.lines[line]!, quantity)}${remark}`;
  const { uid: buyer } = order.placedBy;
  await queueMail(
    work,
    companyId,
    { uid: buyer, spend: true },
    {
      kind,
      subject: `${TITLES[kind]}: ${order.poNumber} from ${sellerName(order.seller)}`,
      lines: [opening, '', ...items.map(describe), note && '', note && `The seller says: ${note}`],
      link: recordLink('order', order.id),
    },
  );

  const shares = items.flatMap((item) =>
    (order.lines[item.line]!.indents ?? []).flatMap(({ id, number, quantity }) =>
      id === null ? [] : { ...item, id, number, quantity },
    ),
  );
  for (const [id, own] of groupBy(shares, (share) => share.id)) {
    const uid = await requesterOf(work, companyId, id);
    if (!uid || uid === buyer) continue;
    const { number } = own[0]!;
    const isPart = items.some(({ line, quantity }) => quantity < order.lines[line]!.quantity);
    const letter: Letter = {
      kind,
      subject: `${TITLES[kind]}: goods of your indent ${number}`,
      lines: [
        opening,
        '',
        ...own.map(describe),
        isPart ? 'These are the quantities ordered for you. The shipment holds a part.' : null,
      ],
      link: recordLink('indent', id),
    };
    await queueMail(work, companyId, { uid, spend: false }, letter);
  }
}

async function requesterOf(work: Work, companyId: string, id: string): Promise<string | null> {
  const uid = await work.read(companyPath(companyId, INDENTS, id, 'raisedBy', 'uid'));
  return typeof uid === 'string' ? uid : null;
}

/** What a seller who has the purchase order must hear next. */
function sequels(old: Order, order: Order): Letter[] {
  const { poNumber, cancellation } = order;
  const letters = added(old.reminders, order.reminders).map(({ name }) =>
    sellerReminder(order, name),
  );
  for (const { id, state, revision, differences, reason } of order.amendments) {
    const was = old.amendments.find((each) => each.id === id)?.state;
    if (state === 'with-seller' && was !== state)
      letters.push(
        toSeller(order, `Revision ${revision} asked for: purchase order`, [
          `The buyer asks you to accept these changes to ${poNumber}. Until you do, it stands.`,
          reason && `Reason: ${reason}`,
          '',
          ...differences.map((difference) => `- ${difference}`),
        ]),
      );
    if (state === 'withdrawn' && was === 'with-seller')
      letters.push(
        toSeller(order, `Revision ${revision} withdrawn: purchase order`, [
          `The buyer no longer asks for revision ${revision}. ${poNumber} stands as it was.`,
        ]),
      );
  }
  if (order.status === 'Cancelled' && old.status !== 'Cancelled')
    letters.push(toSeller(order, 'Cancelled: purchase order', [`Do not supply ${poNumber}.`]));
  else if (cancellation && !old.cancellation)
    letters.push(
      toSeller(order, 'Cancellation asked for: purchase order', [
        `The buyer asks to cancel ${poNumber}.`,
        `Reason: ${cancellation.reason}`,
      ]),
    );
  return letters;
}

/** The delivery instructions and the terms, as on the order's PDF. */
async function wordingOf(work: Work, companyId: string, order: Order): Promise<string[]> {
  if (!order.edition) return [];
  const stored = await work.readWritten(stationeryPath(companyId, order.edition));
  const wording = stationeryRecord.safeParse(stored).data;
  if (!wording) return [];
  const instructions = instructionsFor(wording, order.shipTo?.siteId);
  const parts = { 'Delivery instructions': instructions, Terms: wording.terms };
  return Object.entries(parts).flatMap(([title, typed]) =>
    typed ? ['', `${title}:`, ...typed.split('\n').map((line) => `   ${line}`)] : [],
  );
}

export async function mailOrder(change: Change, work: Work): Promise<void> {
  const { ownerId, key, before, after } = change;
  const [old, order] = [readOrder(key, before)?.order, readOrder(key, after)?.order];
  if (!order) return;
  const letters = old ? sequels(old, order) : [];
  if (before === null || (old && order.revision > old.revision))
    letters.push(purchaseOrder(order, await wordingOf(work, ownerId, order)));
  const seller = { sellerId: order.seller.id, name: sellerName(order.seller) };
  for (const letter of letters) await queueMail(work, ownerId, seller, letter);
  if (!old) return;
  for (const notice of noticesOf(old, order)) await tell(work, ownerId, order, notice);
  await mailInvoices(work, ownerId, old, order);
}
