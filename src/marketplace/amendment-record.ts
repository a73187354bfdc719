// `…/Orders/{orderId}/amendments/{trackingId}`: `request`, and under `steps` each move by its name.
import { z } from 'zod';
import {
  AMENDMENT_MOVES,
  canMove,
  type Amendment,
  type AmendmentMove,
  type AmendmentState,
} from '../domain/amendments/amendment.ts';
import { differencesOf, revise, type Revisable } from '../domain/amendments/revise.ts';
import type { Order } from '../domain/order.ts';
import { pathOfOrder, type OrderPlace } from './after-sales-updates.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { childFaults, listOf, maybe, readChildren, shipToRecord } from './schemas.ts';
import { count, quantity, text, time } from './stored-values.ts';

const MOVES = Object.keys(AMENDMENT_MOVES) as AmendmentMove[];

const amendmentRecord = z.object({
  request: z.object({
    revision: quantity,
    lines: listOf(
      z.object({ line: count, quantity: count, requiredBy: z.iso.date().nullable().default(null) }),
    ),
    shipTo: shipToRecord.nullable().default(null),
    reason: maybe(text),
    approvalId: maybe(text),
    bySeller: z.literal(true).optional(),
    uid: text,
    name: text,
    at: time,
  }),
  steps: z.partialRecord(z.enum(MOVES), z.object({ note: maybe(text), at: time })).default({}),
});
type AmendmentRecord = z.output<typeof amendmentRecord>;

export type AmendmentPlace = OrderPlace & { id: string };

export function amendmentPath(place: AmendmentPlace, below: string): string {
  return `${pathOfOrder(place)}/amendments/${place.id}/${below}`;
}

export function amendmentUpdates(
  place: AmendmentPlace,
  request: Omit<AmendmentRecord['request'], 'at'>,
): Updates {
  return { [amendmentPath(place, 'request')]: { ...request, at: SERVER_TIME } };
}

export function stepUpdates(
  place: AmendmentPlace,
  move: AmendmentMove,
  note: string | null,
): Updates {
  return { [amendmentPath(place, `steps/${move}`)]: { note, at: SERVER_TIME } };
}

/** In the table's order, so that an answer counts before a withdrawal that is still on its way. */
function progressOf({
  request,
  steps: stored,
}: AmendmentRecord): Pick<Amendment, 'state' | 'steps'> {
  let state: AmendmentState = request.approvalId === null ? 'with-seller' : 'with-approver';
  const steps: Amendment['steps'] = [];
  for (const move of MOVES) {
    const step = stored[move];
    if (!step || !canMove(state, move)) continue;
    state = AMENDMENT_MOVES[move].to;
    steps.push({ ...step, move });
  }
  return { state, steps };
}

const amountsOf = ({ totals, payable }: Revisable): Amendment['before'] => ({
  total: totals.total,
  payable,
});

/** What was frozen, with the amendments that were accepted up to revision `upTo`. */
export function withAmendments<Frozen extends Revisable>(
  frozen: Frozen,
  node: unknown,
  upTo: number,
): Frozen & Pick<Order, 'revision' | 'amendments'> {
  const records = readChildren(amendmentRecord, node)
    .filter(({ request }) => request.revision <= upTo)
    .sort((a, b) => a.request.revision - b.request.revision);
  let order = { ...frozen, revision: 0 };
  const amendments: Amendment[] = [];
  for (const record of records) {
    const { name, at, ...request } = record.request;
    const revised = { ...revise(order, request), revision: request.revision };
    const progress = progressOf(record);
    amendments.push({
      ...request,
      ...progress,
      id: record.id,
      askedBy: name,
      askedAt: at,
      differences: differencesOf(order, revised),
      before: amountsOf(order),
      after: amountsOf(revised),
    });
    if (progress.state === 'accepted') order = revised;
  }
  return { ...order, amendments };
}

export function amendmentFaults(node: unknown): string[] {
  return childFaults(amendmentRecord, node, 'amendments');
}
