import type { Award } from '../../domain/quotes/award.ts';
import {
  awardOf,
  unexplainedLines,
  type Comparison,
  type Picks,
} from '../../domain/quotes/comparison.ts';
import { draftStore } from '../app/draft-store.ts';

/** By request. */
const useStore = draftStore('award', () => ({ picks: {} as Record<string, Picks | undefined> }));

export interface Choosing {
  award: Award;
  unexplained: number[];
  /** Whether the buyer has changed what was proposed. */
  touched: boolean;
  reasonOf(line: number): string;
  choose(lines: readonly number[], sellerId: string | null): void;
  explain(lines: readonly number[], reason: string): void;
  reset(): void;
}

export function useChoosing({ request: { id }, statement }: Comparison): Choosing {
  const picks = useStore((state) => state.picks[id]) ?? {};
  const keep = (next: Picks | undefined): void =>
    useStore.setState((state) => ({ picks: { ...state.picks, [id]: next } }));
  const change = (lines: readonly number[], changes: Picks[number]): void =>
    keep({
      ...picks,
      ...Object.fromEntries(lines.map((line) => [line, { ...picks[line], ...changes }])),
    });
  const award = awardOf(statement, picks);
  return {
    award,
    unexplained: unexplainedLines(statement, award),
    touched: Object.keys(picks).length > 0,
    reasonOf: (line) => picks[line]?.reason ?? '',
    choose: (lines, sellerId) => change(lines, { sellerId }),
    explain: (lines, reason) => change(lines, { reason }),
    reset: () => keep(undefined),
  };
}
