import { isoDate } from '../../src/domain/dates.ts';
import { readableCode } from '../../src/domain/ids.ts';
import type { PaymentMethod } from '../../src/domain/order.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { placeInputOf } from '../../src/marketplace/checkout-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import {
  accept,
  deliver,
  doToOrder,
  markReady,
  ship,
  type OrderStep,
} from '../../src/main/features/operator/index.ts';
import { GSTIN, SITE } from '../support/desk.ts';
import type { TestSandbox } from '../support/sandbox.ts';

/** A one-pixel picture. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export const papers = (trackingNumber = readableCode(8)) => ({
  carrier: 'Test Carrier',
  trackingNumber,
  invoiceNumber: `INV/${readableCode(8)}`,
  invoiceDate: isoDate(Date.now()),
});

export const toDelivered = () => [accept(), markReady(), ship(papers()), deliver()];

/** Does the duties one after another as the operator, and returns the order after the last. */
export async function operate(sandbox: TestSandbox, orderId: string, ...duties: OrderStep[]) {
  const operator = sandbox.operator();
  for (const duty of duties.slice(0, -1)) await doToOrder(operator, orderId, duty);
  return doToOrder(operator, orderId, duties.at(-1)!);
}

export const stockOf = (sandbox: TestSandbox, product: ProductRecord) =>
  sandbox.read(`Admin/ProductDetails/${recordPath(product)}/inStock`);

/** A new buyer's order, placed through the office but without a desk. */
export async function placeOrder(
  sandbox: TestSandbox,
  lines: [ProductRecord, number][],
  /** `charged` is a card order as an earlier version placed it. */
  method: PaymentMethod | 'charged' = 'cod',
) {
  const buyer = sandbox.user();
  const companyId = `company-${readableCode(8)}`;
  const { uid, email, phone } = buyer;
  const gstin = GSTIN.maharashtra;
  const { id: siteId, gstin: _gstin, ...site } = SITE;
  await sandbox.update({
    [`Company/${companyId}`]: {
      Profile: { name: 'Test Works' },
      Members: { [uid]: { role: 'admin', name: 'Test Buyer', joinedAt: Date.now() } },
      Registrations: { [gstin]: { legalName: 'Test Works' } },
      Sites: { [siteId]: site },
    },
    [`User/${uid}/Membership`]: { companyId },
  });

  const items = lines.map(([record, quantity]) => ({
    product: readProduct(recordPath(record), record)!.product,
    size: null,
    quantity,
  }));
  const terms = {
    placedBy: { uid, name: 'Test Buyer', email, phone },
    billTo: { name: 'Test Works', gstin, address: null },
    shipTo: { siteId, ...site },
    payment: {
      method: method === 'charged' ? 'card' : method,
      upiId: null,
      card: method === 'charged' ? { brand: 'Visa', last4: '4242', charge: 'test' } : null,
    },
    placeOfSupply: '27',
    reference: null,
    costCentre: null,
  };
  const id = `261225-${readableCode(8)}`;
  const input = placeInputOf({ id, companyId, terms, orders: priceItems(items, '27').orders });
  const orderId = (await buyer.office.run('checkout.place', input)).orders[0]!.id;
  const key: string = await sandbox.read(`Company/${companyId}/Orders/${orderId}/frozen/groupKey`);
  return {
    buyer,
    companyId,
    orderId,
    groupKey: key,
    path: `Company/${companyId}/Orders/${orderId}`,
  };
}
