// Keeps each invited seller's copy of a request in step with the company's record.
import { isDeepStrictEqual } from 'node:util';
import { quoteForSeller } from '../../domain/quotes/seller-copy.ts';
import { QUOTES } from '../../marketplace/history.ts';
import { quoteCopyPath, readQuoteRequest, storedQuote } from '../../marketplace/quote-record.ts';
import type { Observer } from '../core/observers.ts';

export const quoteCopies: Observer = {
  root: 'Company',
  nodes: [QUOTES],
  async observe({ key: id, after }, work) {
    const request = readQuoteRequest(id, after);
    // The last good copy stands while a record is being corrected.
    if (!request) return;
    await work.load(...request.invited.map(({ accountId }) => quoteCopyPath(accountId, id)));
    for (const invited of request.invited) {
      const path = quoteCopyPath(invited.accountId, id);
      const copy = quoteForSeller(request, invited);
      // A new version of the same copy would tell the seller that somebody else has answered.
      if (!isDeepStrictEqual(readQuoteRequest(id, await work.readWritten(path)), copy))
        work.write({ [path]: storedQuote(copy) });
    }
  },
};
