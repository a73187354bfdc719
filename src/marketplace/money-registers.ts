// `Registers` finds a transfer or an invoice without reading every company's orders.
import { z } from 'zod';
import { isDatabaseKey } from '../domain/ids.ts';
import { maybe } from './schemas.ts';

/** True where an operator's command line entered the earlier orders, before there was an office. */
export const REGISTERS_FILLED = 'Registers/filled';
export const transferPath = (key: string): string => `Registers/transfers/${key}`;
export const invoicePath = (key: string): string => `Registers/invoices/${key}`;
/** The ids of a company's orders that have had a part of this invoice or note. */
export const documentOrdersPath = (companyId: string, key: string): string =>
  `Registers/documents/${companyId}/${key}`;
/** The last number of the credit notes that refunds had from a seller in a financial year. */
export const refundSeriesPath = (key: string): string => `Registers/refundSeries/${key}`;

const ofCompany = z.object({ companyId: z.string().refine(isDatabaseKey) });
export const transferRecord = ofCompany.extend({ amount: z.number(), used: z.number() });
export const invoiceRecord = ofCompany.extend({
  gstin: maybe(z.string()),
  date: z.string(),
  poNumber: z.string(),
  orderId: z.string().optional(),
});
