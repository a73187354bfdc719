import type { ReactNode } from 'react';
import { formatDate, isoDate, parseIsoDate } from '../../domain/dates.ts';
import { INDENT_STATES, type IndentState } from '../../domain/indent.ts';
import { Badge, type Tone } from '../ui/index.ts';

const TONES: Partial<Record<IndentState, Tone>> = {
  unsent: 'warning',
  ordering: 'warning',
  approval: 'warning',
  ordered: 'brand',
  shipped: 'brand',
  delivered: 'success',
  declined: 'danger',
};

export function IndentBadge({ state }: { state: IndentState }): ReactNode {
  return <Badge tone={TONES[state]}>{INDENT_STATES[state]}</Badge>;
}

/** A `yyyy-mm-dd` day, marked if it has passed while something is `awaited`. */
export function Day({ day, awaited }: { day: string; awaited: boolean }): ReactNode {
  return (
    <>
      {formatDate(parseIsoDate(day)!)}{' '}
      {awaited && day < isoDate(Date.now()) && <Badge tone="danger">Late</Badge>}
    </>
  );
}
