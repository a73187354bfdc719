// Where things are in the Realtime Database. Other programs rely on these paths.

export const PRODUCTS = 'Admin/ProductDetails';
export const CATALOGUE_FEED = 'Admin/CatalogueFeed';
export const TAXONOMY_L2 = 'Admin/L2';
export const TAXONOMY_L3 = 'Admin/L3';
export const SETTINGS = 'Admin/Settings';
export const OPERATORS = 'Admin/Operators';
/** Always empty, and read only to make a round trip. */
export const PING = 'Admin/Ping';

/** By order id: the company, the user and the PO number, so that an operator finds orders without a scan. */
export const ORDER_INDEX = 'OrderIndex';

/** The node that lists the categories of this depth under these levels. */
export function categoryParentPath(levels: readonly string[], depth: number): string {
  return `${depth === 3 ? TAXONOMY_L3 : TAXONOMY_L2}/${levels[depth - 1]}`;
}

export function userPath(uid: string, ...below: string[]): string {
  return ['User', uid, ...below].join('/');
}

export function membershipPath(uid: string, ...below: string[]): string {
  return userPath(uid, 'Membership', ...below);
}

/** The user's saved views of tables. */
export function viewsPath(uid: string, ...below: string[]): string {
  return userPath(uid, 'Views', ...below);
}

export function companyPath(companyId: string, ...below: string[]): string {
  return ['Company', companyId, ...below].join('/');
}

export function sellerPath(sellerId: string, ...below: string[]): string {
  return ['Seller', sellerId, ...below].join('/');
}

/** What the operators share, laid out as a company's records are. */
export const OPERATIONS = 'Operations/all';

/** Holds the id of the user who registered with this email address or mobile number. */
export function claimPath(contact: string): string {
  return `Claims/${contactKey(contact)}`;
}

/** An email address or a mobile number as a key, in a form that the rules can derive too. */
export function contactKey(contact: string): string {
  return contact.toLowerCase().replaceAll('.', ',');
}
