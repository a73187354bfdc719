/** Whose books are read: the company's, or those of the seller account. */
export const SIDES = ['buyer', 'seller'] as const;
export type Side = (typeof SIDES)[number];
