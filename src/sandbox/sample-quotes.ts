import type { CommandInput, CommandName } from '../domain/commands/index.ts';
import { DAY, isoDate } from '../domain/dates.ts';
import { pushKey } from '../domain/ids.ts';
import type { Item } from '../domain/pricing.ts';
import { sampleAnswer } from '../domain/quotes/sample-answer.ts';
import { SAMPLE_OWNERS, sampleSellerId, type SandboxAccount } from '../domain/sandbox-accounts.ts';
import { quotePath, readQuoteRequest } from '../marketplace/quote-record.ts';
import type { Work } from '../office/core/work.ts';
import { TEAM_COMPANY as companyId } from './sample-team.ts';

interface Player {
  now: number;
  run<Name extends CommandName>(
    account: 'buyer' | SandboxAccount,
    name: Name,
    input: CommandInput<Name>,
  ): Promise<unknown>;
  look<Found>(read: (work: Work) => Promise<Found>): Promise<Found>;
}

/** An open request for ten times these `items` and one line in words, which three sellers have answered. */
export async function playSampleQuotes(desk: Player, items: readonly Item[]): Promise<void> {
  const id = pushKey(desk.now);
  const listed = items.map(({ product: { key, categories, name }, size, quantity }) => ({
    productKey: key,
    path: [...categories, key].join('/'),
    text: name,
    size,
    quantity: quantity * 10,
  }));
  await desk.run('buyer', 'quotes.ask', {
    companyId,
    id,
    siteId: 'primary',
    costCentre: 'Production',
    note: 'A sample request for quotes',
    lines: [...listed, { text: 'Wooden pallet, 1200 × 1000 mm, four-way', quantity: 40 }],
    sellers: [0, 1, 2].map(sampleSellerId),
    answerBy: isoDate(desk.now + 3 * DAY),
    requiredBy: isoDate(desk.now + 21 * DAY),
  });

  const request = readQuoteRequest(
    id,
    await desk.look((work) => work.read(quotePath(companyId, id))),
  )!;
  const { gstRates: rates } = await desk.look((work) => work.settings());
  for (const invited of request.invited) {
    const answer = sampleAnswer(request, invited, {
      rates,
      now: desk.now,
      guide: ({ productKey }) => items.find(({ product }) => product.key === productKey)?.product,
    });
    await desk.run(SAMPLE_OWNERS.get(invited.accountId)!, 'bids.answer', {
      ...answer,
      roundId: pushKey(desk.now),
    });
  }
}
