import type { IndentCard } from '../../../domain/api/indents.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { formatLongDate, isoDate, parseIsoDate } from '../../../domain/dates.ts';
import { INDENT_STATES, indentName, isUnderWay } from '../../../domain/indent.ts';
import { may } from '../../../domain/roles.ts';
import { indentRoute, INDENTS_ROUTE } from '../../../domain/routes.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { cardOf, openIndents, ownIndents } from '../indent-records/read-indents.ts';

export function indentPiles(desk: Pick<DeskContext, 'sync' | 'history' | 'link'>): Pile[] {
  const role = companyOf(desk)?.role;
  if (!role) return [];
  const today = isoDate(desk.link.now());
  const pile = (cards: IndentCard[], lead: (card: IndentCard) => string) => ({
    count: cards.length,
    items: cards.slice(0, PILE_TOP).map((card) => ({
      id: card.id,
      title: `${indentName(card)} · ${card.siteName}`,
      detail: `${lead(card)} · by ${formatLongDate(parseIsoDate(card.requiredBy)!)} · ${card.summary}`,
      amount: null,
      late: card.requiredBy < today,
      path: indentRoute(card.id),
    })),
  });

  if (may(role, 'order')) {
    const open = pile(openIndents(desk).map(cardOf), ({ raisedBy }) => raisedBy.name);
    return [{ id: 'indents', title: 'Indents to order', rank: 20, path: INDENTS_ROUTE, ...open }];
  }
  const underWay = ownIndents(desk)
    .filter(({ state }) => isUnderWay(state))
    .sort((a, b) => a.requiredBy.localeCompare(b.requiredBy));
  const own = pile(underWay, ({ state }) => INDENT_STATES[state]);
  return [
    { id: 'own-indents', title: 'Your indents under way', rank: 25, path: INDENTS_ROUTE, ...own },
  ];
}
