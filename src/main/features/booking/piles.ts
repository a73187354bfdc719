// What waits for a seller's answer: disputed invoices, and buyers' copies to confirm.
import { PILE_TOP, type Pile, type PileItem } from '../../../domain/api/today.ts';
import { documentName, documentTotals } from '../../../domain/invoices/document.ts';
import { matchInvoices } from '../../../domain/invoices/match.ts';
import type { Paise } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { SELLER_INVOICES_ROUTE, sellerOrderRoute } from '../../../domain/routes.ts';
import { OF_RECORD } from '../../platform/history/tables.ts';
import { sellerOf } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { sellerOrderProjection } from '../seller-orders/read-orders.ts';

interface AnswerTables {
  documents_to_answer: {
    id: string;
    orderId: string;
    title: string;
    detail: string;
    amount: Paise;
    at: number;
    why: 'Disputed' | 'To confirm';
  };
}

function rowsOf(order: Order): AnswerTables['documents_to_answer'][] {
  const disputes = matchInvoices(order)
    .filter(({ state }) => state === 'disputed')
    .map(({ document, disputed }) => ({ document, amount: disputed, why: 'Disputed' as const }));
  const copies = order.taxDocuments
    .filter(({ unconfirmed }) => unconfirmed)
    .map((document) => ({
      document,
      amount: documentTotals(document).total,
      why: 'To confirm' as const,
    }));
  return [...disputes, ...copies].map(({ document, amount, why }) => ({
    id: `${order.id}~${document.id}`,
    orderId: order.id,
    amount,
    why,
    at: document.at,
    title: documentName(document),
    detail: `${order.poNumber} · ${order.billTo.name}`,
  }));
}

export const ANSWER_TABLES = sellerOrderProjection(
  `
  CREATE TABLE documents_to_answer (
    ${OF_RECORD}, id TEXT NOT NULL, orderId TEXT NOT NULL, title TEXT NOT NULL,
    detail TEXT NOT NULL, amount INTEGER NOT NULL, at INTEGER NOT NULL, why TEXT NOT NULL
  );
  CREATE INDEX documents_to_answer_of_orders ON documents_to_answer (record);
  `,
  (order) => ({ documents_to_answer: rowsOf(order) }),
);

type Desk = Pick<DeskContext, 'sync' | 'sellerHistory'>;

/** Oldest first. */
function documentsToAnswer(desk: Desk): (PileItem & { why: string })[] {
  if (!sellerOf(desk)) return [];
  const store = desk.sellerHistory.tables<AnswerTables>();
  const rows = store.all(store.query.selectFrom('documents_to_answer').selectAll().orderBy('at'));
  return rows.map(({ id, orderId, title, detail, amount, why }) => ({
    id,
    title,
    detail,
    amount,
    why,
    path: sellerOrderRoute(orderId),
  }));
}

export function copiesToConfirm(desk: Desk): PileItem[] {
  return documentsToAnswer(desk).filter(({ why }) => why === 'To confirm');
}

export function answerPiles(desk: Desk): Pile[] {
  const items = documentsToAnswer(desk);
  const top = items
    .slice(0, PILE_TOP)
    .map(({ why, ...item }) => ({ ...item, detail: `${why} · ${item.detail}` }));
  const pile = { id: 'selling-invoices', title: 'Invoices to answer', path: SELLER_INVOICES_ROUTE };
  return [{ ...pile, rank: 15, count: items.length, items: top }];
}
