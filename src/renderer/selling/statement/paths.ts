export const STATEMENT_PATH = '/selling/statement';
