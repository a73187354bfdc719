import type { Feature } from '../feature.ts';
import { INVOICE_TABLES } from '../invoice-records/tables.ts';

export const payables: Feature<object> = { projections: INVOICE_TABLES, open: () => ({}) };
