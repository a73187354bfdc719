export const LISTINGS_PATH = '/selling/listings';
export const NEW_LISTING_PATH = `${LISTINGS_PATH}/new`;
export const listingPath = (key: string): string =>
  `${LISTINGS_PATH}/edit/${encodeURIComponent(key)}`;
