// `Register/{trackingId}` says for good where a buyer's request is. `OperatorQueue/{trackingId}`
// exists for as long as it is open. The inbox has those whose next step is an operator's.
import { z } from 'zod';
import { readableCode } from '../domain/ids.ts';
import { REQUEST_KINDS } from '../domain/inbox.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { maybe } from './schemas.ts';

export const REGISTER = 'Register';
export const OPERATOR_QUEUE = 'OperatorQueue';

export const TRACKING_PREFIXES = {
  return: 'RT',
  claim: 'RC',
  ticket: 'TK',
  amendment: 'AM',
} as const;

export const registerRecord = z.object({
  kind: z.enum(REQUEST_KINDS),
  uid: z.string(),
  /** Both null for a ticket, which is kept under its user. */
  companyId: maybe(z.string()),
  orderId: maybe(z.string()),
});
export type RegisterEntry = z.output<typeof registerRecord>;

export function newTrackingId(kind: keyof typeof TRACKING_PREFIXES): string {
  return `${TRACKING_PREFIXES[kind]}-${readableCode(8)}`;
}

export function queueUpdates(id: string, waiting: boolean): Updates {
  return { [`${OPERATOR_QUEUE}/${id}`]: waiting ? SERVER_TIME : null };
}

export function registerUpdates(id: string, entry: RegisterEntry): Updates {
  return { [`${REGISTER}/${id}`]: { ...entry, at: SERVER_TIME }, ...queueUpdates(id, true) };
}
