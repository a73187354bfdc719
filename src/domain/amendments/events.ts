import { formatCount } from '../money.ts';
import type { OrderEvent } from '../order-events.ts';
import { AMENDMENT_MOVES, type Amendment } from './amendment.ts';

const SHOWN = 3;

export function summaryOf({ differences }: Amendment): string {
  const more = differences.length - SHOWN;
  return [
    ...differences.slice(0, SHOWN),
    ...(more > 0 ? [`and ${formatCount(more)} more`] : []),
  ].join('; ');
}

/** Their ids are `amendment/{id}/asked` and `amendment/{id}/{move}`. */
export function amendmentEvents(amendment: Amendment): OrderEvent[] {
  const { id, revision, askedBy, askedAt, steps } = amendment;
  if (amendment.bySeller) {
    const title = `Revision ${revision}: goods declined by the seller`;
    const detail = `${summaryOf(amendment)}. ${amendment.reason}`;
    return [{ id: `amendment/${id}/accept`, at: askedAt, title, detail }];
  }
  return [
    {
      id: `amendment/${id}/asked`,
      at: askedAt,
      title: `Revision ${revision} asked for by ${askedBy}`,
      detail: summaryOf(amendment),
      byBuyer: true,
    },
    ...steps.map(({ move, note, at }): OrderEvent => {
      const { event, byBuyer } = AMENDMENT_MOVES[move];
      return {
        id: `amendment/${id}/${move}`,
        at,
        title: `Revision ${revision} ${event}`,
        detail: note,
        ...(byBuyer && { byBuyer }),
      };
    }),
  ];
}
