// What a seller is mailed of the buyer's moves. None names another seller, or the buyer's reasons.
import { recordLink } from '../../domain/app-links.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { countOf } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import {
  quoteName,
  type Invited,
  type QuoteRequest,
  type Round,
} from '../../domain/quotes/request.ts';
import type { Work } from '../core/work.ts';
import { queueMail } from '../mail/queue.ts';

function mail(
  work: Work,
  request: QuoteRequest,
  { seller }: Invited,
  deed: string,
  details: (string | null)[],
): Promise<void> {
  const news = `${request.companyName} ${deed}`;
  return queueMail(
    work,
    request.companyId,
    { sellerId: seller.id, name: sellerName(seller) },
    {
      kind: 'quote',
      subject: `${quoteName(request)}: ${news}`,
      lines: [`${news}.`, ...details],
      link: recordLink('bid', request.id),
    },
  );
}

export function mailInvitation(work: Work, request: QuoteRequest, invited: Invited): Promise<void> {
  const { lines, shipTo, otherSites, answerBy, requiredBy, note } = request;
  const cities = new Set(
    [shipTo, ...otherSites.map((site) => site.shipTo)].map(({ address }) => address.city),
  );
  return mail(work, request, invited, 'asks you to quote', [
    `${countOf(lines.length, 'line')}, for delivery in ${[...cities].join(', ')}`,
    `Answer by: ${formatDay(answerBy)}`,
    `Needed by: ${formatDay(requiredBy)}`,
    note && `Their note: ${note}`,
  ]);
}

export function mailCounter(
  work: Work,
  request: QuoteRequest,
  invited: Invited,
  { lines, note }: Round,
): Promise<void> {
  return mail(work, request, invited, 'has countered your quote', [
    lines.length > 0 ? `They name a price for ${countOf(lines.length, 'line')}.` : null,
    note && `Their note: ${note}`,
  ]);
}

export function mailClose(work: Work, request: QuoteRequest, invited: Invited): Promise<void> {
  return mail(work, request, invited, 'has closed the request', ['It takes no more answers.']);
}
