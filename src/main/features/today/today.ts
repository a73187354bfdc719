import type { Handlers } from '../../../domain/api/call.ts';
import type { todayCalls } from '../../../domain/api/today.ts';
import type { DeskContext, PileSource } from '../feature.ts';

export function todayHandlers(
  desk: DeskContext,
  sources: readonly PileSource[],
): Handlers<typeof todayCalls> {
  return {
    'today.piles': () =>
      (desk.sync.session.uid === null ? [] : sources)
        .flatMap((source) => source(desk))
        .filter(({ count }) => count > 0)
        .sort((a, b) => a.rank - b.rank),
  };
}
