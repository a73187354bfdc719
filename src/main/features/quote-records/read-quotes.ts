import type { QuoteRequest } from '../../../domain/quotes/request.ts';
import { quotePath, readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import type { DeskContext } from '../feature.ts';

/** One of the company's requests, with what waits in the outbox on top. */
export function quoteRequest(desk: Pick<DeskContext, 'sync'>, id: string): QuoteRequest | null {
  const { data, session } = desk.sync;
  const companyId = session.uid && companyIdOf(data, session.uid);
  return companyId ? readQuoteRequest(id, data.get(quotePath(companyId, id))) : null;
}
