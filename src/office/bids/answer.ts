import { recordLink } from '../../domain/app-links.ts';
import type { CommandInput } from '../../domain/commands/index.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { formatRupees } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import { checkedOffer, offerSums, roundDeed, type Answer } from '../../domain/quotes/answer.ts';
import {
  quoteName,
  type Invited,
  type QuoteRequest,
  type Round,
} from '../../domain/quotes/request.ts';
import { quoteForSeller } from '../../domain/quotes/seller-copy.ts';
import { Refusal } from '../../domain/refusal.ts';
import { counterOf } from '../../marketplace/history.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { quoteCopyPath, readQuoteRequest, roundUpdates } from '../../marketplace/quote-record.ts';
import type { Work } from '../core/work.ts';
import { queueMail } from '../mail/queue.ts';
import { actAsSeller } from '../parties/sellers.ts';
import { requireQuote } from '../quote-records/require-quote.ts';

function mailBuyer(
  work: Work,
  request: QuoteRequest,
  { seller, rounds }: Invited,
  round: Round,
): Promise<void> {
  const news = `${sellerName(seller)} ${roundDeed(round, rounds.at(-1))}`;
  const { taxable, total } = offerSums(request, seller, round).whole;
  const priced = round.lines.filter(({ regret }) => !regret).length;
  const terms = round.holdsUntil && [
    `Lines priced: ${priced} of ${request.lines.length}`,
    `With freight: ${formatRupees(taxable)} before GST, ${formatRupees(total)} with it`,
    `Holds until: ${formatDay(round.holdsUntil)}`,
  ];
  return queueMail(
    work,
    request.companyId,
    { uid: request.buyer.uid, spend: true },
    {
      kind: 'offer',
      subject: `${quoteName(request)}: ${news}`,
      lines: [`${news}.`, ...(terms || []), round.note && `Their note: ${round.note}`],
      link: recordLink('quote', request.id),
    },
  );
}

export async function answerRequest(
  { roundId, ...answer }: Answer & Pick<CommandInput<'bids.answer'>, 'roundId'>,
  work: Work,
): Promise<void> {
  const { seller: account, member } = await actAsSeller(work, 'sell');
  const id = answer.request;
  // The same words whether or not the request exists.
  const uninvited = new Refusal('not-found', 'You have no such request for quotes.');
  const companyId = readQuoteRequest(id, await work.read(quoteCopyPath(account.id, id)))?.companyId;
  if (!companyId) throw uninvited;
  await work.lock(counterOf(companyPath(companyId)));
  const request = await requireQuote(work, companyId, id);
  const invited = request.invited.find(({ accountId }) => accountId === account.id);
  if (!invited) throw uninvited;
  if (invited.rounds.some((round) => round.id === roundId && round.by === 'seller')) return;
  if (invited.rounds.some((round) => round.id === roundId))
    throw new Refusal('invalid', 'Another round has this id.');

  const { gstRates: rates } = await work.settings();
  const offer = checkedOffer(quoteForSeller(request, invited), answer, { now: work.now, rates });
  const round: Round = { id: roundId, by: 'seller', name: member.name, at: work.now, ...offer };
  work.write(roundUpdates(request, invited.seller.id, round));
  await mailBuyer(work, request, invited, round);
}
