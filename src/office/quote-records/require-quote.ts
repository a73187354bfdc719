import type { QuoteRequest } from '../../domain/quotes/request.ts';
import { Refusal } from '../../domain/refusal.ts';
import { quotePath, readQuoteRequest } from '../../marketplace/quote-record.ts';
import type { Work } from '../core/work.ts';

/** The company must be locked. */
export async function requireQuote(
  work: Work,
  companyId: string,
  id: string,
): Promise<QuoteRequest> {
  const request = readQuoteRequest(id, await work.read(quotePath(companyId, id)));
  if (!request) throw new Refusal('not-found', 'There is no such request for quotes.');
  return request;
}
