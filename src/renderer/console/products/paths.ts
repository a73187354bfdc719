export const PRODUCT_REVIEWS_PATH = '/console/products';
