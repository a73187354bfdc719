import { useCallback, useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { isReady, type ReviewedRow } from '../../domain/quick-order.ts';

export interface NextQuestion {
  /** The row that is to get the focus, until the grid calls `reached`. */
  row: number | null;
  reached(): void;
  /** Says that a row's question was answered. 0 stands for the top of the list. */
  decided(row: number): void;
}

/** From this row on, and then from the top. Unknown rows may have no answer, and are passed over. */
function firstOpen(rows: readonly ReviewedRow[], from: number): number | null {
  const open = rows.filter(({ outcome }) => !isReady(outcome) && outcome !== 'unknown');
  return (open.find(({ row }) => row >= from) ?? open[0])?.row ?? null;
}

/** Leads the focus from each decision to the next, and from the last one to `end`. */
export function useNextQuestion(
  rows: readonly ReviewedRow[],
  isOutdated: boolean,
  end: RefObject<HTMLElement | null>,
): NextQuestion {
  const [from, decided] = useState<number | null>(null);
  const [row, setRow] = useState<number | null>(null);
  const goOn = useEffectEvent((decidedRow: number) => {
    decided(null);
    // The buyer has begun something else while the review was on its way.
    if (document.activeElement?.closest('input, textarea, [role=dialog]')) return;
    const next = firstOpen(rows, decidedRow);
    if (next === null) end.current?.focus();
    else setRow(next);
  });
  useEffect(() => {
    if (from !== null && !isOutdated) goOn(from);
  }, [from, isOutdated]);
  return { row, decided, reached: useCallback(() => setRow(null), []) };
}
