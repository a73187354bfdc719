// A company's past, as the office would have left it.
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { priceItems } from '../../src/domain/pricing.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { checkoutUpdates } from '../../src/marketplace/checkout-record.ts';
import { groupKey, groupOf } from '../../src/marketplace/order-lists.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { sampleProducts } from '../../src/sandbox/samples/index.ts';
import { orderOf } from '../finance/orders.ts';

export const COST_CENTRES = ['Maintenance', 'Production', 'Stores', 'Administration', 'Safety'];
/** The newest are still on hold. */
const OPEN_ORDERS = 20;

const products = [...sampleProducts(2_000)].map(
  (record) => readProduct(recordPath(record), record)!.product,
);
const { billTo, shipTo, payment } = orderOf([[{}, 1]]);

/** An update for each order of five lines, oldest first, spread over the `days` up to `until`. */
export function* pastOrders({ companyId, uid, count, version, until = Date.now(), days = 364 }) {
  const company = `Company/${companyId}`;
  for (let n = 0; n < count; n++) {
    const placedAt = Math.round(until - ((count - n) / count) * days * DAY);
    const id = `${isoDate(placedAt).slice(2).replaceAll('-', '')}-P${String(version).padStart(7, '0')}`;
    const first = (n * 35) % (products.length - 5);
    const items = products.slice(first, first + 5).map((product, at) => ({
      product: { ...product, seller: products[first]!.seller },
      size: product.sizes[0] ?? null,
      quantity: 1 + ((n + at) % 12),
    }));
    const { orders } = priceItems(items, '27');
    const terms = {
      ...{ billTo, shipTo, payment, placeOfSupply: '27', reference: `REF-${version}` },
      placedBy: { uid, name: 'Sample Buyer', email: null, phone: null },
      costCentre: COST_CENTRES[n % COST_CENTRES.length]!,
    };
    const [orderId, key] = [`${id}-1`, groupKey(placedAt)];
    const path = `${company}/Orders/${orderId}`;
    const updates = checkoutUpdates({ id, companyId, terms, orders }, 0, [key], placedAt);
    const isOpen = n >= count - OPEN_ORDERS;
    const at = Math.min(until, placedAt + 2 * DAY);
    const shipment = {
      items: items.map(({ quantity }, line) => ({ line, quantity })),
      ...{ carrier: 'Sample Freight', trackingNumber: `T${n}`, invoiceNumber: `INV/${n}` },
      ...{ invoiceDate: isoDate(at), shippedAt: at, deliveredAt: at },
    };
    const delivery = {
      status: 'Delivered',
      history: { N0001: { status: 'Shipped', at }, N0002: { status: 'Delivered', at } },
      shipments: { N0001: shipment },
      payments: { N0001: { amount: orders[0]!.payable, at } },
    };
    const entry = { kind: 'earned', points: 1, reference: orderId, at };
    yield {
      ...updates,
      [path]: { ...(updates[path] as object), ...(!isOpen && delivery), version: ++version },
      ...(!isOpen && { [`${company}/PointsLedger/${orderId}`]: { ...entry, version: ++version } }),
      [`${company}/version`]: version,
      [`User/${uid}/GroupOrders/${key}`]: orderId,
      [`User/${uid}/${isOpen ? 'OnHold' : 'Shipped'}/${key}`]: groupOf(orders[0]!.lines),
    };
  }
}
