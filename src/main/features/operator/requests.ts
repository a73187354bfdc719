import { isDatabaseKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Ticket } from '../../../domain/tickets.ts';
import {
  REGISTER,
  registerRecord,
  type RegisterEntry,
} from '../../../marketplace/register-record.ts';
import type { RestDatabase } from '../../../marketplace/rest.ts';
import { readTicket, storedTicketPath } from '../../../marketplace/ticket-record.ts';

type BuyerRequest = RegisterEntry & { id: string };

async function registered(rest: RestDatabase, id: string): Promise<BuyerRequest | null> {
  const entry =
    isDatabaseKey(id) && registerRecord.safeParse(await rest.get(`${REGISTER}/${id}`)).data;
  return entry ? { ...entry, id } : null;
}

export async function findRequest(
  rest: RestDatabase,
  kind: RegisterEntry['kind'],
  trackingId: string,
): Promise<BuyerRequest> {
  const request = await registered(rest, trackingId.trim().toUpperCase());
  if (request?.kind !== kind) throw new Refusal('not-found', `There is no ${kind} ${trackingId}.`);
  return request;
}

export async function fetchTicket(
  rest: RestDatabase,
  { id, uid }: Pick<BuyerRequest, 'id' | 'uid'>,
): Promise<Ticket> {
  const ticket = readTicket(id, await rest.get(storedTicketPath(uid, id)));
  if (!ticket) throw new Refusal('not-found', `There is no ticket ${id}.`);
  return ticket;
}
