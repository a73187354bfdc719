// Turns a line's candidates into an answer, and says how sure that is.
import { sumOf } from '../../../domain/money.ts';
import type { Candidate } from './candidates.ts';
import type { Evidence } from './evidence.ts';
import { LIKENESS } from './likeness.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

export type Weights = Record<keyof Evidence | 'bias', number>;

interface Model {
  /** A candidate's log odds against "none of them". */
  choice: Weights;
  /** The log odds that a candidate is even the same kind of goods. */
  kind: Weights;
  /** The least chance that makes an answer sure, with a model number and without, and the least odds that make a guess. */
  sureByCode: number;
  sureByWords: number;
  guessFrom: number;
}

const MODEL: Model = WEIGHTS;

export interface Judgement {
  /** Best first. Empty when the catalogue has no such goods. */
  ranked: Candidate[];
  sure: boolean;
}

export function scoreOf(evidence: Evidence, weights: Weights): number {
  let score = weights.bias;
  for (const name in evidence)
    score += evidence[name as keyof Evidence] * weights[name as keyof Evidence];
  return score;
}

/** The line says nothing that would tell the two apart, however much better one of them reads. */
function fitsAsWell(rival: Candidate, first: Candidate): boolean {
  const isNamedInFull =
    first.evidence.nameCovered > 0.9 && rival.evidence.nameCovered < first.evidence.nameCovered;
  const hasOwnCode = first.evidence.sameCode > rival.evidence.sameCode;
  return (
    !rival.conflicts &&
    !isNamedInFull &&
    !hasOwnCode &&
    rival.evidence.lineCovered >= first.evidence.lineCovered
  );
}

/** No two of the candidates may be the same goods. */
export function judge(candidates: readonly Candidate[]): Judgement {
  const scored = candidates
    .map((candidate) => {
      const kind = scoreOf(candidate.evidence, MODEL.kind);
      // The right goods in a wrong colour come before other goods in the right one.
      const odds = Math.exp(scoreOf(candidate.evidence, MODEL.choice)) / (1 + Math.exp(-kind));
      const hasItAll = candidate.evidence.lineCovered >= LIKENESS.within;
      return { candidate, odds, isOfKind: hasItAll || kind >= MODEL.guessFrom };
    })
    .sort((a, b) => Number(b.isOfKind) - Number(a.isOfKind) || b.odds - a.odds);
  const ranked = scored.map(({ candidate }) => candidate);
  const [first] = ranked;
  if (!first || !scored[0]!.isOfKind) return { ranked: [], sure: false };

  const rivals = scored.filter(
    ({ candidate }) => candidate !== first && (first.conflicts || !candidate.conflicts),
  );
  const { odds } = scored[0]!;
  const isItsName = first.evidence.nameCovered === 1 && first.evidence.lineCovered === 1;
  const chance = isItsName ? 1 : odds / (1 + odds + sumOf(rivals, (rival) => rival.odds));
  const least = first.evidence.codeWithin > 0 ? MODEL.sureByCode : MODEL.sureByWords;
  const isContested = rivals.some(({ candidate }) => fitsAsWell(candidate, first));
  return {
    ranked,
    sure:
      chance >= least &&
      !first.conflicts &&
      !first.evidence.otherGoods &&
      !first.isDoubtful &&
      !isContested,
  };
}
