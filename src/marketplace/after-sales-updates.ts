// What a buyer adds to an order. The office writes it, and a desk shows the same while it waits.
import type { Case } from '../domain/cases.ts';
import type { Paise } from '../domain/money.ts';
import type { Receipt } from '../domain/receipt.ts';
import type { CaseRequestRecord } from './case-record.ts';
import { entryId } from './entry-id.ts';
import { companyPath } from './paths.ts';
import { queueUpdates } from './register-record.ts';
import { SERVER_TIME, type Updates } from './rest.ts';

export interface OrderPlace {
  companyId: string;
  orderId: string;
}

export const pathOfOrder = ({ companyId, orderId }: OrderPlace): string =>
  companyPath(companyId, 'Orders', orderId);

export const cancellationPath = (place: OrderPlace): string => `${pathOfOrder(place)}/cancellation`;

export const caseRequestPath = (place: OrderPlace, id: string): string =>
  `${pathOfOrder(place)}/cases/${id}/request`;

export const receiptPath = (place: OrderPlace, id: string): string =>
  `${pathOfOrder(place)}/receipts/${id}`;

export const reminderPath = (place: OrderPlace, day: string): string =>
  `${pathOfOrder(place)}/reminders/${day}`;

export function cancellationUpdates(place: OrderPlace, reason: string, uid: string): Updates {
  return { [cancellationPath(place)]: { reason, uid, at: SERVER_TIME } };
}

export function caseRequestUpdates(
  place: OrderPlace,
  id: string,
  request: CaseRequestRecord,
  uid: string,
): Updates {
  return { [caseRequestPath(place, id)]: { ...request, uid, at: SERVER_TIME } };
}

export function receiptUpdates(
  place: OrderPlace,
  { id, ...receipt }: Omit<Receipt, 'at'>,
  uid: string,
): Updates {
  return { [receiptPath(place, id)]: { ...receipt, uid, at: SERVER_TIME } };
}

export function withdrawalUpdates(place: OrderPlace, { id, steps }: Case, note: string): Updates {
  const step = `${pathOfOrder(place)}/cases/${id}/steps/${entryId(steps.length)}`;
  return { [step]: { state: 'Withdrawn', note, at: SERVER_TIME }, ...queueUpdates(id, false) };
}

export function referenceUpdates(
  place: OrderPlace,
  reference: string,
  paid: Paise | null,
): Updates {
  const order = pathOfOrder(place);
  return { [`${order}/paymentReference`]: reference, [`${order}/declaredPaid`]: paid };
}
