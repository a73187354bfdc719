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

/** The lines that cannot be counted on by their own required-by dates, if ordered now. */
export function LateLinesWarning({ lines }: { lines: readonly OrderLine[] }): ReactNode {
  const [now] = useState(Date.now);
  const late = lines
    .flatMap(({ requiredBy, ...line }) => {
      const day = expectedDay(line, now);
      return requiredBy && day > requiredBy ? { name: line.name, day, requiredBy } : [];
    })
    .sort((a, b) => b.day.localeCompare(a.day));
  const [slowest] = late;
  if (!slowest) return null;
  const isOneDay = late.every(({ requiredBy }) => requiredBy === slowest.requiredBy);
  const by = isOneDay ? formatDay(slowest.requiredBy) : 'their required-by dates';
  return (
    <Notice tone="warning" title={`${countOf(late.length, 'line')} may not arrive by ${by}`}>
      {slowest.name} can take until {formatDay(slowest.day)}. It can still be ordered, and the
      seller sees the date.
    </Notice>
  );
}

export function LeadTimeWarning({ lines }: { lines: readonly OrderLine[] }): ReactNode {
  const [{ requiredBy }] = useDraft();
  const [now] = useState(Date.now);
  if (parseIsoDate(requiredBy) === null || requiredBy < isoDate(now)) return null;
  return <LateLinesWarning lines={lines.map((line) => ({ ...line, requiredBy }))} />;
}
