import { useState, type ReactNode } from 'react';
import { isoDate, parseIsoDate } from '../../domain/dates.ts';
import { expectedDay, formatDay, requiredByProblem } from '../../domain/delivery-dates.ts';
import { countOf } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/order.ts';
import { DateField, Notice } from '../ui/index.ts';
import { useDraft } from './draft.ts';

export function RequiredByField(): ReactNode {
  const [{ requiredBy }, change] = useDraft();
  const [now] = useState(Date.now);
  return (
    <DateField
      label="Required by"
      optional
      value={requiredBy}
      error={parseIsoDate(requiredBy) === null ? null : requiredByProblem(requiredBy, now)}
      onChange={(typed) => change({ requiredBy: typed })}
    />
  );
}

export function LeadTimeWarning({ lines }: { lines: readonly OrderLine[] }): ReactNode {
  const [{ requiredBy }] = useDraft();
  const [now] = useState(Date.now);
  if (parseIsoDate(requiredBy) === null || requiredBy < isoDate(now)) return null;
  const [slowest, ...others] = lines
    .map((line) => ({ name: line.name, day: expectedDay(line, now) }))
    .filter(({ day }) => day > requiredBy)
    .sort((a, b) => b.day.localeCompare(a.day));
  if (!slowest) return null;
  return (
    <Notice
      tone="warning"
      title={`${countOf(others.length + 1, 'line')} may not arrive by ${formatDay(requiredBy)}`}
    >
      {slowest.name} can take until {formatDay(slowest.day)}. You can still order, and the seller
      sees your date.
    </Notice>
  );
}
