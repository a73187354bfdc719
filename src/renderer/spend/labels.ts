import type { Figure } from '../../domain/api/finance.ts';
import type { Dimension } from '../../domain/spend/report.ts';

export const MEASURE_LABELS: Readonly<Record<Figure['measure'], string>> = {
  total: 'Total spend',
  invoiced: 'Invoiced',
  committed: 'Committed',
  refunded: 'Credit notes',
  gst: 'GST',
  savings: 'Savings on MRP',
  unsplit: 'GST not known',
  savedByBreak: 'Saved by quantity breaks',
  savedByContract: 'Saved by contracts',
  savedByQuote: 'Saved by quotes',
  savedByBasket: 'Saved by best basket',
  againstLastPaid: 'Saved on last price paid',
};

export const DIMENSION_LABELS: Readonly<Record<Dimension, string>> = {
  month: 'Month',
  category: 'Category',
  seller: 'Seller',
  costCentre: 'Cost centre',
};
