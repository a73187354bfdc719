import type { CommandInput } from '../../../domain/commands/index.ts';
import { countOf, formatRupees } from '../../../domain/money.ts';
import { closedOutcome, newInvitations, type Supplier } from '../../../domain/quotes/asking.ts';
import {
  invitedOf,
  quoteLineName,
  type QuoteRequest,
  type Round,
} from '../../../domain/quotes/request.ts';
import { canMove } from '../../../domain/quotes/states.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import {
  invitationUpdates,
  outcomeUpdates,
  quotePath,
  readQuoteRequest,
  roundUpdates,
  storedQuote,
} from '../../../marketplace/quote-record.ts';
import type { CommandContext, OfficeKind } from '../../platform/sync/command.ts';
import { uploadNext } from '../orders/evidence-store.ts';

function requestIn(
  { data }: CommandContext,
  { companyId, id }: { companyId: string; id: string },
): QuoteRequest | null {
  return readQuoteRequest(id, data.get(quotePath(companyId, id)));
}

export const askForQuotes: OfficeKind<{
  input: CommandInput<'quotes.ask'> & Pick<QuoteRequest, 'attachments'>;
  request: QuoteRequest;
}> = {
  name: 'quotes.ask',
  topics: ['quotes'],
  describe: ({ request: { lines, invited } }) =>
    `Ask ${countOf(invited.length, 'seller')} to quote for ${countOf(lines.length, 'line')}`,
  typed: ({ request: { lines, note } }) => {
    const written = lines.map((line) => `${quoteLineName(line)} - ${line.quantity} ${line.unit}`);
    return { form: null, words: [...written, note].filter(Boolean).join('\n') };
  },
  intent: ({ input }) => ({ name: 'quotes.ask', input }),
  preview: ({ input: { companyId, id, attachments }, request }) => ({
    [quotePath(companyId, id)]: storedQuote({ ...request, attachments }),
  }),
  proof: ({ input }) => quotePath(input.companyId, input.id),
  files: ({ input }) => input.attachments,
  async upload({ input, request }, context) {
    const attachments = await uploadNext(input.attachments, context);
    return attachments && { request, input: { ...input, attachments } };
  },
};

/** `name` is the request's number, here and below. */
export const sendCounter: OfficeKind<{
  input: CommandInput<'quotes.counter'>;
  name: string;
  seller: string;
  round: Round;
}> = {
  name: 'quotes.counter',
  about: ({ input }) => [input.id, input.roundId],
  topics: ['quotes'],
  describe: ({ name, seller }) => `Counter to ${seller} in ${name}`,
  typed: ({ input: { lines, note } }) => {
    const written = lines.map(({ line, price }) => `Line ${line + 1}: ${formatRupees(price)}`);
    return { form: null, words: [...written, note].filter(Boolean).join('\n') };
  },
  intent: ({ input }) => ({ name: 'quotes.counter', input }),
  preview({ input, round }, context) {
    const request = requestIn(context, input);
    const isNext = request && invitedOf(request, input.sellerId)?.rounds.at(-1)?.id === input.after;
    return isNext && canMove(request, 'counter')
      ? roundUpdates(request, input.sellerId, round)
      : {};
  },
};

export const inviteSellers: OfficeKind<{
  input: CommandInput<'quotes.invite'>;
  name: string;
  suppliers: Supplier[];
}> = {
  name: 'quotes.invite',
  about: ({ input, suppliers }) => [input.id, ...suppliers.map(({ id }) => `${input.id}/${id}`)],
  topics: ['quotes'],
  describe: ({ name, suppliers }) => `Ask ${countOf(suppliers.length, 'more seller')} in ${name}`,
  intent: ({ input }) => ({ name: 'quotes.invite', input }),
  preview({ input, suppliers }, context) {
    const request = requestIn(context, input);
    try {
      return request
        ? invitationUpdates(request, newInvitations(request, suppliers, context.now))
        : {};
    } catch (error) {
      // A colleague has closed or filled it meanwhile. The office will say so.
      if (isRefusal(error)) return {};
      throw error;
    }
  },
};

export const closeRequest: OfficeKind<{
  input: CommandInput<'quotes.close'>;
  name: string;
  by: string;
}> = {
  name: 'quotes.close',
  about: ({ input }) => [input.id],
  topics: ['quotes'],
  describe: ({ name }) => `Close ${name}`,
  typed: ({ input }) => ({ form: null, words: input.reason }),
  intent: ({ input }) => ({ name: 'quotes.close', input }),
  preview({ input, by }, context) {
    const request = requestIn(context, input);
    if (!request || !canMove(request, 'close')) return {};
    return outcomeUpdates(request, closedOutcome(by, input.reason, context.now));
  },
};
