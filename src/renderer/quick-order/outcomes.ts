import type { Outcome } from '../../domain/quick-order.ts';
import type { Tone } from '../ui/index.ts';

export const OUTCOMES: Record<Outcome, { label: string; tone: Tone }> = {
  matched: { label: 'Matched', tone: 'success' },
  merged: { label: 'Merged', tone: 'brand' },
  unconfirmed: { label: 'Best guess', tone: 'warning' },
  'needs-size': { label: 'Needs a size', tone: 'warning' },
  'short-of-stock': { label: 'Short of stock', tone: 'danger' },
  'bad-quantity': { label: 'Bad quantity', tone: 'danger' },
  'bad-detail': { label: 'Check the details', tone: 'danger' },
  unknown: { label: 'Unknown', tone: 'danger' },
};

/** An unconfirmed row that needs no more than a glance. */
export const SURE = { label: 'Sure', tone: 'brand' } as const;
