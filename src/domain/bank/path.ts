/** The office links to it from the inbox. */
export const BANK_PATH = '/console/bank';
