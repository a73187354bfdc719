// Keeps the inbox in step with orders and tickets, whichever command changed them.
import { isDeepStrictEqual } from 'node:util';
import { HOUR } from '../../domain/dates.ts';
import { leftToPayByHand } from '../../domain/gateway-money.ts';
import { isDatabaseKey } from '../../domain/ids.ts';
import type { InboxKind } from '../../domain/inbox.ts';
import type { Order } from '../../domain/order.ts';
import { GRIEVANCES } from '../../domain/policy.ts';
import { consoleTicketRoute } from '../../domain/routes.ts';
import { SELLER_DUTIES } from '../../domain/seller-account.ts';
import {
  isFromBuyer,
  reachesSeller,
  resolveBy,
  ticketLevel,
  ticketState,
} from '../../domain/tickets.ts';
import { ORDERS, TICKETS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { companyPath, ORDER_INDEX, sellerPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { OPERATOR_QUEUE } from '../../marketplace/register-record.ts';
import { sellerIndexPath } from '../../marketplace/seller-record.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import { readTicket, storedTicketPath } from '../../marketplace/ticket-record.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { closeInInbox, setInInbox } from '../parties/inbox.ts';
import { isOperator } from '../parties/sellers.ts';
import {
  cashEntry,
  excessEntry,
  failedRefundEntry,
  paymentEntry,
  payoutEntry,
  requestsOf,
  type Entry,
} from './order-entries.ts';

/** By GSTIN, the paths of the orders and tickets that change hands with that seller's account. */
const OPEN_REQUESTS = 'Office/OpenRequests';

const fulfils = (state: unknown): boolean =>
  SELLER_DUTIES.fulfil.states.some((each) => each === state);

async function worksInApp(work: Work, gstin: string | undefined): Promise<boolean> {
  const id = gstin && isDatabaseKey(gstin) && (await work.readWritten(sellerIndexPath(gstin)));
  return (
    typeof id === 'string' && fulfils(await work.readWritten(sellerPath(id, 'Profile', 'state')))
  );
}

function noteOpen(work: Work, gstin: string | undefined, id: string, path: string | null): void {
  if (gstin && isDatabaseKey(gstin)) work.write({ [`${OPEN_REQUESTS}/${gstin}/${id}`]: path });
}

/** Null once the request is closed. */
async function openSince(work: Work, id: string): Promise<number | null> {
  const since = await work.readWritten(`${OPERATOR_QUEUE}/${id}`);
  return typeof since === 'number' ? since : null;
}

/** Leaves `subject` in the inbox as `entry`, and as none of the other kinds. */
async function keepAs(work: Work, subject: string, kinds: InboxKind[], entry: Entry | null) {
  for (const kind of kinds) if (kind !== entry?.kind) await closeInInbox(work, { kind, subject });
  if (entry) await setInInbox(work, entry);
}

async function followRequests(work: Work, companyId: string, order: Order, isGone = false) {
  const requests = requestsOf(order);
  if (requests.length === 0) return;
  const isInApp = await worksInApp(work, order.seller.id);
  const opens = await readEach(requests, async ({ id, isSellers, entry }) => {
    const since = isGone ? null : await openSince(work, id);
    const waits = since !== null && !(isSellers && isInApp);
    await keepAs(work, id, ['request', 'refund', 'escalation'], waits ? entry(since) : null);
    return since !== null;
  });
  const path = opens.includes(true) ? companyPath(companyId, ORDERS, order.id) : null;
  noteOpen(work, order.seller.id, order.id, path);
}

/** `at` is when the change happened. An entry that was closed by hand returns only with news. */
export async function followOrder(
  work: Work,
  companyId: string,
  [old, order]: [Order | undefined, Order | undefined],
  at = work.now,
): Promise<void> {
  for (const entryOf of [paymentEntry, cashEntry, excessEntry, failedRefundEntry]) {
    const [was, is] = [old, order].map((each) => (each ? entryOf(each, at) : null));
    if (isDeepStrictEqual(was, is)) continue;
    await (is ? setInInbox(work, is, { keepsDeadline: true }) : closeInInbox(work, was!));
  }
  const known = order ?? old;
  if (known) await followRequests(work, companyId, known, !order);
}

export const ordersInInbox: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  async observe({ ownerId, key, before, after }, work) {
    const [old, order] = [before, after].map((raw) => readOrderOnce(key, raw)?.order);
    await followOrder(work, ownerId, [old, order]);
    if (!old || !order) return;
    const refunds = order.refunds.filter(
      ({ id, amount, setOff }) =>
        amount > 0 && !setOff && !old.refunds.some((each) => each.id === id),
    );
    if (refunds.length > 0 && !(await isOperator(work)))
      for (const refund of leftToPayByHand(order, refunds)) {
        work.write({
          [companyPath(ownerId, ORDERS, key, 'refunds', refund.id, 'toPay')]: refund.amount,
        });
        await setInInbox(work, payoutEntry(order, refund));
      }
  },
};

async function sellerOfOrder(work: Work, id: string): Promise<string | undefined> {
  const companyId = isDatabaseKey(id) && (await work.read(`${ORDER_INDEX}/${id}/companyId`));
  if (typeof companyId !== 'string') return undefined;
  return readOrderOnce(id, await work.read(companyPath(companyId, ORDERS, id)))?.order.seller.id;
}

export async function followTicket(work: Work, uid: string, id: string): Promise<void> {
  const path = storedTicketPath(uid, id);
  const ticket = readTicket(id, await work.readWritten(path));
  if (!ticket) return;
  const { order, subject, entries } = ticket;
  const gstin = order ? await sellerOfOrder(work, order.id) : undefined;
  const [since, level, state] = [
    await openSince(work, id),
    ticketLevel(ticket),
    ticketState(ticket),
  ];
  noteOpen(work, gstin, id, since === null ? null : path);
  if (since === null || (level === 1 && reachesSeller(ticket) && (await worksInApp(work, gstin))))
    return keepAs(work, id, ['ticket', 'escalation'], null);
  const unanswered = entries[entries.findLastIndex((each) => !isFromBuyer(each)) + 1];
  await keepAs(work, id, ['ticket', 'escalation'], {
    kind: level > 1 ? 'escalation' : 'ticket',
    subject: id,
    title: `${id}: ${state}`,
    detail: subject,
    amount: null,
    at: since,
    due: unanswered ? unanswered.at + GRIEVANCES.acknowledgeHours * HOUR : resolveBy(ticket),
    path: consoleTicketRoute(id),
    ...(order && { order: { id: order.id, poNumber: order.poNumber } }),
    request: { kind: 'ticket', state: `${state}, ${GRIEVANCES.levels[level - 1]}` },
  });
}

export const ticketsInInbox: Observer = {
  root: 'User',
  nodes: [TICKETS],
  observe: ({ ownerId, key }, work) => followTicket(work, ownerId, key),
};

/** A seller that is verified takes its open requests over, and one that is ended leaves them. */
export const requestsChangeHands: Observer = {
  root: 'Seller',
  nodes: ['Profile'],
  async observe({ ownerId, key, before, after }, work) {
    if (key !== 'state' || fulfils(before) === fulfils(after)) return;
    const gstin = await work.readWritten(sellerPath(ownerId, 'Profile', 'gstin'));
    const open = typeof gstin === 'string' && (await work.read(`${OPEN_REQUESTS}/${gstin}`));
    await readEach(Object.entries(isRecord(open) ? open : {}), async ([id, path]) => {
      const [root, owner] = String(path).split('/') as [string, string];
      if (root === 'User') return followTicket(work, owner, id);
      const order = readOrderOnce(id, await work.readWritten(String(path)))?.order;
      if (order) await followRequests(work, owner, order);
    });
  },
};
