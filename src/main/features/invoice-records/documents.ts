import { sql, type SelectQueryBuilder } from 'kysely';
import type { InvoiceRow } from '../../../domain/api/payables.ts';
import type { MsmedPeriods } from '../../../domain/invoices/due.ts';
import type { History } from '../../platform/history/history.ts';
import type { InvoiceTables } from './tables.ts';

export type Documents = InvoiceTables & {
  documents: InvoiceRow & { record: number; words: string };
};

/** Every invoice and note with its due days, as `dueDaysOf` has them. Run it on `history.tables()`. */
export function documentsIn(
  history: History,
  { msmedMostDays, msmedUnagreedDays }: MsmedPeriods,
): SelectQueryBuilder<Documents, 'documents', object> {
  const after = (days: number) => sql`date(accepted, ${`+${days} days`})`;
  const msmed = sql`iif(creditBy IS NULL, ${after(msmedUnagreedDays)}, min(agreed, ${after(msmedMostDays)}))`;
  const dated = sql`(
    SELECT *, ${msmed} AS msmed, coalesce(min(agreed, ${msmed}), agreed) AS due FROM tax_documents
  )`;
  const { query } = history.tables<Documents>();
  return query.selectFrom(dated.as('documents') as unknown as 'documents');
}
