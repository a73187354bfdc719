/** Whose books are read: the company's, or those of the seller account. */
export const SIDES = ['buyer', 'seller'] as const;
export type Side = (typeof SIDES)[number];

export const INVOICES_PATH = '/invoices';
export const ACCOUNTS_PATH: Readonly<Record<Side, string>> = {
  buyer: '/payables',
  seller: '/selling/accounts',
};

/** `key` is the invoice's `documentKey`. */
export function invoicePath(orderId: string, key: string): string {
  return `${INVOICES_PATH}/${encodeURIComponent(orderId)}/${encodeURIComponent(key)}`;
}

export function accountPath(side: Side, partyId: string): string {
  return `${ACCOUNTS_PATH[side]}/${encodeURIComponent(partyId)}`;
}
