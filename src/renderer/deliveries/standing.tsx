import type { ReactNode } from 'react';
import type { ComingLine } from '../../domain/api/deliveries.ts';
import { lateness } from '../../domain/delivery-dates.ts';
import { Badge, type Tone } from '../ui/index.ts';

/** The worst that can be said of a line. */
export function standingOf(line: ComingLine, today: string): { label: string; tone: Tone } {
  const { promised, requiredBy, confirmed, onItsWay, quantity } = line;
  const late = promised && lateness(promised, today);
  if (late) return { label: late, tone: 'danger' };
  if (promised && requiredBy && promised > requiredBy)
    return { label: 'After required', tone: 'warning' };
  if (onItsWay > 0)
    return { label: onItsWay < quantity ? 'Part on its way' : 'On its way', tone: 'brand' };
  return { label: confirmed ? 'Confirmed' : 'Not confirmed', tone: 'neutral' };
}

export function StandingBadge({ line, today }: { line: ComingLine; today: string }): ReactNode {
  const { label, tone } = standingOf(line, today);
  return <Badge tone={tone}>{label}</Badge>;
}
