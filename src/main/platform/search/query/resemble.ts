// Retrieval for a whole description: any of its terms will do, and rare ones count most.
import type { Segment } from '../segment/segment.ts';
import type { Clue, Resemblance } from '../types.ts';

/** Scores are integers. The part below this goes to short names, to break ties. */
const SCALE = 256;

/** How many products have a term, at most: one in several fields may count twice. */
export function frequencyOf(segments: readonly Segment[], term: string): number {
  return segments.reduce(
    (count, segment) => count + segment.countLive(segment.dictionary.postingsOf(term)),
    0,
  );
}

export function rarityOf(frequency: number, products: number): number {
  return Math.log(1 + (products + 1) / (frequency + 0.5));
}

/** Adds the clue's weight to each product that has any of its terms, once. */
function score(segment: Segment, clue: Clue, products: number, scores: Uint32Array): void {
  const { dictionary, live } = segment;
  const postings = [
    ...clue.terms.map((term) => dictionary.postingsOf(term)),
    ...(clue.starts ?? []).map((start) => dictionary.postingsStartingWith(start)),
  ];
  const found = segment.borrowBits();
  for (const { blocks, masks, from, to } of postings) {
    for (let at = from; at < to; at++) found[blocks[at]!]! |= masks[at]! & live[blocks[at]!]!;
  }
  const members = segment.membersOf(found, segment.whole);
  // A small segment of changed products would take every term for a rare one.
  const frequency = Math.max(members.length, clue.frequency ?? 0);
  const weight = Math.round(clue.weight * rarityOf(frequency, products) * 4) * SCALE;
  for (const product of members) scores[product]! += weight;
  segment.releaseBits();
}

/** Apart, so that the compiler makes a tight loop of it. */
function nextAbove(scores: Uint32Array, from: number, floor: number): number {
  for (let at = from; at < scores.length; at++) if (scores[at]! > floor) return at;
  return -1;
}

/** The products with the most weight, best first. */
export function resembling(
  segments: readonly Segment[],
  clues: readonly Clue[],
  limit: number,
): Resemblance[] {
  const products = segments.reduce((count, { liveCount }) => count + liveCount, 0);
  const best: { id: number; score: number }[] = [];
  let least = SCALE;
  for (const segment of segments) {
    const { scores, arrays } = segment;
    scores.fill(0);
    for (const clue of clues) score(segment, clue, products, scores);
    for (let product = -1; (product = nextAbove(scores, product + 1, least - SCALE)) >= 0;) {
      const own = scores[product]! + 255 - arrays.nameLength[product]!;
      if (own <= least) continue;
      best.splice(best.findLastIndex((other) => other.score >= own) + 1, 0, {
        id: arrays.id[product]!,
        score: own,
      });
      if (best.length > limit) least = best.pop()!.score;
    }
  }
  return best.map(({ id, score }) => ({ id, share: score / best[0]!.score }));
}
