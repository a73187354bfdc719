export const CREDIT_PATH = {
  company: '/credit',
  seller: '/selling/credit',
  marketplace: '/console/credit',
} as const;
