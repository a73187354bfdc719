export const SELLER_ORDERS_PATH = '/selling/orders';
export const SELLER_ORDER_PATH = '/selling/order';

export function sellerOrderPath(id: string): string {
  return `${SELLER_ORDER_PATH}/${encodeURIComponent(id)}`;
}
