import type { ReactNode } from 'react';
import type { BidRow } from '../../../domain/api/bids.ts';
import { isoDate } from '../../../domain/dates.ts';
import { BID_STATES, type BidState } from '../../../domain/quotes/bid.ts';
import { Badge, type Tone } from '../../ui/index.ts';

type Standing = Pick<BidRow, 'state' | 'holdsUntil' | 'waiting'>;

const TONES: Partial<Record<BidState, Tone>> = {
  asked: 'warning',
  countered: 'warning',
  offered: 'brand',
  deciding: 'brand',
  won: 'success',
};

export function bidStatus({ state, holdsUntil, waiting }: Standing): { label: string; tone: Tone } {
  if (waiting) return { label: 'Answer waiting to be sent', tone: 'neutral' };
  if (state === 'offered' && holdsUntil !== null && holdsUntil < isoDate(Date.now()))
    return { label: 'Quote ended: you may renew', tone: 'neutral' };
  return { label: BID_STATES[state], tone: TONES[state] ?? 'neutral' };
}

export function BidBadge(standing: Standing): ReactNode {
  const { label, tone } = bidStatus(standing);
  return <Badge tone={tone}>{label}</Badge>;
}
