import type { Handlers } from '../../../domain/api/call.ts';
import type { outboxCalls } from '../../../domain/api/outbox.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { OUTBOX_ROUTE } from '../../../domain/routes.ts';
import type { DeskContext, Feature } from '../feature.ts';

function heldPile({ sync }: Pick<DeskContext, 'sync'>): Pile[] {
  const held = sync.outbox.commands.filter(({ state }) => state !== 'waiting');
  const path = OUTBOX_ROUTE;
  const items = held.slice(0, PILE_TOP).map(({ id, kind, payload, reason }) => ({
    id,
    title: kind.describe(payload),
    detail: reason,
    amount: null,
    path,
  }));
  return [
    { id: 'held', title: 'Held for your decision', rank: 5, count: held.length, path, items },
  ];
}

export const outbox: Feature<Handlers<typeof outboxCalls>> = {
  piles: heldPile,
  open: ({ sync }) => ({
    'outbox.list': () =>
      sync.outbox.commands.map(({ id, kind, payload, state, reason, createdAt }) => ({
        id,
        kind: kind.name,
        description: kind.describe(payload),
        about: kind.about?.(payload) ?? [],
        state,
        reason,
        typed: state === 'waiting' ? null : (kind.typed?.(payload) ?? null),
        createdAt,
      })),
    'outbox.retry': ({ id }) => sync.retry(id),
    'outbox.discard': ({ id }) => sync.discard(id),
  }),
};
