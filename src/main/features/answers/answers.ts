import type { answerCalls } from '../../../domain/api/answers.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { caseIn } from '../../../domain/case-moves.ts';
import { appealId, appealProblem } from '../../../domain/case-parties.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import { isDatabaseKey, pushKey } from '../../../domain/ids.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { figuresOf } from '../../../domain/seller-figures.ts';
import { figuresPath, readShownFigures, SHOWN } from '../../../marketplace/figure-record.ts';
import { TICKETS } from '../../../marketplace/history.ts';
import { readSellerTicket } from '../../../marketplace/ticket-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { requireSentOrder } from '../orders/read-orders.ts';
import { listRequests, REQUEST_TABLES, requestPiles } from './request-tables.ts';

const READ_TIMEOUT = 10_000;

const answerTicket: OfficeKind<CommandInput<'seller.answerTicket'>> = {
  name: 'seller.answerTicket',
  topics: ['selling'],
  describe: ({ id, kind }) => `${kind === 'reply' ? 'Reply to' : 'Resolve'} ticket ${id}`,
  typed: ({ text }) => ({ form: null, words: text }),
  intent: (input) => ({ name: 'seller.answerTicket', input }),
  preview: () => ({}),
};

const appeal: OfficeKind<CommandInput<'orders.appeal'>> = {
  name: 'orders.appeal',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ id }) => `Take ${id} to the marketplace`,
  typed: ({ reason }) => ({ form: null, words: reason }),
  intent: (input) => ({ name: 'orders.appeal', input }),
  preview: () => ({}),
};

/** With the answers that wait in the outbox. */
function ticketOf(
  { sync, sellerHistory }: Pick<DeskContext, 'sync' | 'sellerHistory'>,
  id: string,
) {
  const ticket = readSellerTicket(id, sellerHistory.get(TICKETS, id));
  if (!ticket) return null;
  const { name: seller } = requireSeller({ sync });
  const waiting = sync.outbox
    .ofKind(answerTicket)
    .filter(({ state, payload }) => state === 'waiting' && payload.id === id)
    .map(({ payload: { entryId, kind, text }, createdAt: at }) => ({
      id: entryId,
      kind,
      text,
      at,
      seller,
    }))
    .filter((entry) => !ticket.entries.some((each) => each.id === entry.id));
  const entries = [...ticket.entries, ...waiting];
  return { ...ticket, entries, unsent: waiting.map((entry) => entry.id) };
}

export const answers: Feature<Handlers<typeof answerCalls>> = {
  projections: REQUEST_TABLES,
  commands: [answerTicket, appeal],
  piles: requestPiles,
  open: (desk) => ({
    'answers.list'(query) {
      requireSeller(desk);
      return listRequests(desk, query);
    },
    'answers.ticket'({ id }) {
      requireSeller(desk);
      return ticketOf(desk, id);
    },
    'answers.answerTicket'(answer) {
      requireSeller(desk, 'fulfil');
      if (!ticketOf(desk, answer.id))
        throw new Refusal('not-found', `You have no ticket ${answer.id}.`);
      desk.sync.outbox.add(answerTicket, { ...answer, entryId: `seller${pushKey()}` });
    },
    'orders.appeal'(asked) {
      const order = requireSentOrder(desk, asked.orderId);
      const problem = appealProblem(order, caseIn(order, asked.id), desk.link.now());
      if (problem) throw new Refusal('conflict', problem);
      const companyId = requireCompany(desk).id;
      desk.sync.outbox.add(appeal, { ...asked, companyId }, appealId(asked.id));
    },
    async 'sellers.figures'({ id }) {
      if (!isDatabaseKey(id)) return figuresOf({}, desk.link.now());
      try {
        const { rest } = await desk.link.reach();
        const signal = AbortSignal.timeout(READ_TIMEOUT);
        const shown = await rest.get(figuresPath(id, SHOWN), {}, signal);
        return readShownFigures(shown, desk.link.now());
      } catch (error) {
        if (isRefusal(error)) return null;
        throw error;
      }
    },
  }),
};
