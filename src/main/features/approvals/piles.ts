import type { ApprovalCard } from '../../../domain/api/approvals.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { DAY } from '../../../domain/dates.ts';
import { countOf } from '../../../domain/money.ts';
import { approvalRoute, APPROVALS_ROUTE } from '../../../domain/routes.ts';
import type { PileSource } from '../feature.ts';
import { waitingApprovals } from './list-approvals.ts';

export const approvalPiles: PileSource = (desk) => {
  const oldestFirst = waitingApprovals(desk).reverse();
  const pile = (id: string, title: string, rank: number, cards: ApprovalCard[]): Pile => ({
    id,
    title,
    rank,
    count: cards.length,
    path: APPROVALS_ROUTE,
    items: cards.slice(0, PILE_TOP).map((card) => ({
      id: card.id,
      title:
        card.revision ??
        (card.lineCount > 1
          ? `${card.firstProduct} and ${countOf(card.lineCount - 1, 'other line')}`
          : card.firstProduct),
      detail: card.canDecide
        ? [card.requestedBy, card.site, card.costCentre].filter(Boolean).join(' · ')
        : card.next,
      amount: card.total,
      late: card.canDecide && desk.link.now() - card.requestedAt > DAY,
      path: approvalRoute(card.id),
    })),
  });
  return [
    pile(
      'approvals',
      'Waiting for your approval',
      10,
      oldestFirst.filter(({ mine }) => !mine),
    ),
    pile(
      'answered',
      'Your requests that need you',
      15,
      oldestFirst.filter(({ mine }) => mine),
    ),
  ];
};
