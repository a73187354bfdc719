export const SELLERS_PATH = '/console/sellers';
/** One seller's page lies below it. */
export const SELLER_REVIEW_PATH = '/console/seller';
