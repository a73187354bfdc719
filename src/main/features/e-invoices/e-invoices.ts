import { sql } from 'kysely';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import type { eInvoiceCalls, Side } from '../../../domain/api/e-invoices.ts';
import type { Input } from '../../../domain/api/index.ts';
import { documentKey, documentName } from '../../../domain/invoices/document.ts';
import { documentsOf } from '../../../domain/invoices/invoices.ts';
import { targetsOf, type Target } from '../../../domain/invoices/targets.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { settingsOf } from '../app/app.ts';
import { requireSeller, sellerOf } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import { letterheadOf } from '../documents/documents.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext, Feature } from '../feature.ts';
import type { InvoiceTables } from '../invoice-records/tables.ts';
import { download } from '../orders/evidence.ts';
import { storedOrder } from '../orders/read-orders.ts';
import { sellerOrder } from '../seller-orders/read-orders.ts';

/** As many as one document may cover. */
const MOST_ORDERS = 50;

function booksOf(desk: DeskContext, as: Side) {
  if (as === 'seller') requireSeller(desk);
  else requireCompany(desk);
  const store = (as === 'seller' ? desk.sellerHistory : desk.history).tables<InvoiceTables>();
  const orderOf = as === 'seller' ? sellerOrder : storedOrder;
  return {
    store,
    documents: store.query.selectFrom('tax_documents').select('orderId'),
    orders: (ids: readonly string[]): Order[] =>
      [...new Set(ids)].flatMap((id) => orderOf(desk, id) ?? []),
  };
}

/** On the orders that it names, then on the other party's newest, those without an invoice first. */
function findTargets(
  desk: DeskContext,
  { as, sought, orderId }: Input<'invoices.targets'>,
): Target[] {
  const { store, documents, orders } = booksOf(desk, as);
  const isAmong = (column: string, texts: readonly string[]) =>
    sql`upper(${sql.ref(column)}) IN (SELECT upper(value) FROM json_each(${JSON.stringify(texts)}))`;
  const hasNumber = isAmong('number', [sought.number, ...sought.invoiceNumbers]);
  const isNamed = sql`(${isAmong('poNumber', sought.orderNumbers)} OR ${isAmong('orderId', sought.orderNumbers)})`;
  const rows = store.all(
    documents
      .where('kind', '=', 'invoice')
      .where('sellerGstin', '=', sought.sellerGstin)
      .where(
        sql<boolean>`(${Number(as === 'buyer')} OR ${hasNumber} OR buyerGstin IS ${sought.buyerGstin})`,
      )
      .groupBy('orderId')
      .orderBy(sql`max(${hasNumber} OR ${isNamed})`, 'desc')
      .orderBy(sql`max(source = 'order' AND ${Number(sought.kind === 'invoice')})`, 'desc')
      .orderBy(sql`max(at)`, 'desc')
      .limit(MOST_ORDERS),
  );
  const ids = [...(orderId ? [orderId] : []), ...rows.map((row) => row.orderId)];
  return targetsOf(sought, orders(ids), orderId);
}

function documentFile(
  desk: DeskContext,
  { orderId, kind, id }: Input<'invoices.pdf'>,
): Promise<BridgeFile> {
  const as = sellerOf(desk) && !storedOrder(desk, orderId) ? 'seller' : 'buyer';
  const { store, documents, orders } = booksOf(desk, as);
  const [order] = orders([orderId]);
  const document =
    order &&
    [...documentsOf(order), ...order.taxDocuments].find(
      (each) => each.id === id && each.kind === kind,
    );
  if (!order || !document) throw new Refusal('not-found', 'The order has no such document.');
  if (document.file) return download(desk, document.file);

  // One document may have parts on several orders.
  const key = documentKey(document);
  const others = store.all(documents.where('key', '=', key).orderBy('poNumber'));
  const parts =
    document.number === null || document.unconfirmed
      ? [{ order, document }]
      : orders([orderId, ...others.map((row) => row.orderId)])
          .filter(
            ({ seller, billTo }) =>
              seller.id === order.seller.id && billTo.gstin === order.billTo.gstin,
          )
          .flatMap((each) =>
            documentsOf(each)
              .filter((part) => documentKey(part) === key)
              .map((part) => ({ order: each, document: part })),
          );
  return makeFile('tax-document', documentName(document), { parts, ...letterheadOf(desk) });
}

export const eInvoices: Feature<Handlers<typeof eInvoiceCalls>> = {
  open: (desk) => ({
    'invoices.read': async (file) => {
      desk.sync.session.require();
      const { readInvoiceFile } = await import('./read-file.ts');
      return readInvoiceFile(file, settingsOf(desk).portalCertificates);
    },
    'invoices.targets': (input) => findTargets(desk, input),
    'invoices.pdf': (input) => documentFile(desk, input),
  }),
};
