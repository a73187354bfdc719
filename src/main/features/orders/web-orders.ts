// Orders that a seller site or an older client put in the user's lists, with no full order behind.
import type { Order } from '../../../domain/order.ts';
import { priceItems } from '../../../domain/pricing.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { looseTime } from '../../../marketplace/loose-values.ts';
import { readWebOrder, WEB_ORDERS, type ListedGroup } from '../../../marketplace/order-lists.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { UNLISTED_GROUPS } from '../../platform/history/adopt-replica.ts';
import type { Watch } from '../../platform/sync/listeners.ts';
import { personOf } from '../account/profile.ts';
import type { DeskContext } from '../feature.ts';
import { NOTHING_APPENDED } from './new-order.ts';

export const WEB_ORDERS_WATCH: Watch = { owner: 'user', node: WEB_ORDERS, topics: ['orders'] };

export function webOrders(desk: Pick<DeskContext, 'sync' | 'catalogue'>): Order[] {
  const { uid, notes } = desk.sync.session;
  if (uid === null) return [];
  const groups = new Map(notes.read(UNLISTED_GROUPS) as [string, ListedGroup][] | null);
  for (const [key, raw] of desk.sync.confirmed.children(userPath(uid, WEB_ORDERS))) {
    const group = readWebOrder(raw);
    if (group) groups.set(key, group);
  }
  return [...groups].flatMap(([key, group]) => ordersOfGroup(desk, key, group));
}

/** A group records only products and quantities. It makes an order for each seller. */
function ordersOfGroup(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  key: string,
  { status, lines }: ListedGroup,
): Order[] {
  const products = desk.catalogue.find(lines.map((line) => line.productKey));
  const items = lines.map(({ productKey, quantity }) => ({
    product: products.get(productKey) ?? withdrawnProduct(productKey),
    size: null,
    quantity,
  }));
  const placedBy = personOf(desk);
  return priceItems(items, null).orders.map((priced, index) => ({
    ...priced,
    ...NOTHING_APPENDED,
    id: `${key}-${index + 1}`,
    checkoutId: key,
    poNumber: `${key}-${index + 1}`,
    placedAt: looseTime(key) ?? 0,
    placedBy,
    billTo: { name: placedBy.name, gstin: null, address: null },
    shipTo: null,
    payment: null,
    placeOfSupply: null,
    reference: null,
    costCentre: null,
    status,
    legacy: true,
  }));
}

function withdrawnProduct(key: string): ProductSummary {
  return {
    key,
    categories: [],
    productId: key,
    name: 'A product that is no longer listed',
    brand: null,
    color: null,
    sizes: [],
    unit: 'piece',
    price: 0,
    kPrice: 0,
    mrp: 0,
    stock: 0,
    minOrderQty: 1,
    hsn: null,
    gstRate: null,
    seller: { id: 'marketplace', name: null, gstin: null, state: null },
    returnable: false,
    rating: null,
    createdAt: 0,
    pack: null,
    leadDays: null,
  };
}
