import type { ReactNode } from 'react';
import { formatDate, parseIsoDate } from '../../domain/dates.ts';
import { daysOverdue } from '../../domain/invoices/due.ts';
import { MATCH_STATES, type MatchState } from '../../domain/invoices/match.ts';
import type { Side } from '../../domain/invoices/sides.ts';
import { countOf } from '../../domain/money.ts';
import { orderRoute, sellerOrderRoute } from '../../domain/routes.ts';
import { Badge, type Tone } from '../ui/index.ts';

/** What each side calls the other, and where it finds an order. */
export const OTHER_PARTY: Record<Side, string> = { buyer: 'Seller', seller: 'Buyer' };
export const ORDER_ROUTES: Record<Side, (id: string) => string> = {
  buyer: orderRoute,
  seller: sellerOrderRoute,
};

export const UDYAM_LABELS = { micro: 'Micro', small: 'Small' } as const;

const TONES: Record<MatchState, Tone> = {
  uncounted: 'warning',
  paid: 'neutral',
  disputed: 'danger',
  differs: 'neutral',
  cleared: 'success',
  accepted: 'success',
};

export function MatchBadge({ state }: { state: MatchState }): ReactNode {
  return <Badge tone={TONES[state]}>{MATCH_STATES[state]}</Badge>;
}

interface DueMarkProps {
  due: string;
  today: string;
  /** A micro or small seller's day stands out before it has passed. */
  udyam: keyof typeof UDYAM_LABELS | null;
}

export function DueMark({ due, today, udyam }: DueMarkProps): ReactNode {
  const late = daysOverdue(due, parseIsoDate(today)!);
  const when = late > 0 ? `${countOf(late, 'day')} late` : formatDate(parseIsoDate(due)!);
  if (late === 0 && !udyam) return when;
  return (
    <Badge tone={late > 0 ? 'danger' : 'warning'}>
      {udyam ? `${UDYAM_LABELS[udyam]}: ${when}` : when}
    </Badge>
  );
}
