export const SELLER_INVOICES_PATH = '/selling/invoices';

/** `key` is the invoice's `documentKey`. */
export function sellerInvoicePath(orderId: string, key: string): string {
  return `${SELLER_INVOICES_PATH}/${encodeURIComponent(orderId)}/${encodeURIComponent(key)}`;
}
