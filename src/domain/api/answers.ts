import { z } from 'zod';
import { keyField, keyOf, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { SellerFigures } from '../seller-figures.ts';
import { REQUEST_KINDS, REQUEST_TURNS, type SellerRequest } from '../seller-requests.ts';
import type { Paged } from '../tables.ts';
import type { SellerTicket } from '../tickets.ts';
import { call } from './call.ts';
import { tableQuerySchema } from './tables.ts';

const text = requiredText(LIMITS.longText);

export const ticketAnswerSchema = z.object({
  id: keyField,
  kind: z.enum(['reply', 'resolution']),
  text,
});
export const appealSchema = z.object({ orderId: keyField, id: keyField, reason: text });

const requestQuerySchema = tableQuerySchema.extend({
  kind: keyOf(REQUEST_KINDS).optional(),
  turn: keyOf(REQUEST_TURNS).optional(),
  orderId: keyField.optional(),
});
export type RequestQuery = z.output<typeof requestQuerySchema>;

export type ListedRequest = SellerRequest & { late: boolean };

export const answerCalls = {
  'answers.list': call(requestQuerySchema, 'selling').returns<Paged<ListedRequest>>(),
  /** `unsent` are the ids of its entries that wait in the outbox. */
  'answers.ticket': call(z.object({ id: keyField }), 'selling', 'outbox').returns<
    (SellerTicket & { unsent: string[] }) | null
  >(),
  'answers.answerTicket': call(ticketAnswerSchema).returns(),
  'orders.appeal': call(appealSchema).returns(),
  /** By the catalogue's id of the seller. Null when the marketplace cannot be reached. */
  'sellers.figures': call(
    z.object({ id: requiredText() }),
    'status',
  ).returns<SellerFigures | null>(),
};
