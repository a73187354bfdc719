import type { ReactNode } from 'react';
import { QUOTE_STATES, type QuoteState } from '../../domain/quotes/states.ts';
import { Badge, type Tone } from '../ui/index.ts';

const TONES: Record<QuoteState, Tone> = {
  unsent: 'neutral',
  asked: 'brand',
  answered: 'warning',
  approval: 'brand',
  awarded: 'success',
  closed: 'neutral',
};

export function QuoteBadge({ state }: { state: QuoteState }): ReactNode {
  return <Badge tone={TONES[state]}>{QUOTE_STATES[state].label}</Badge>;
}
