// Fits the matcher's weights, and writes them: node bench/matching/fit.ts FOLDER…
import { writeFileSync } from 'node:fs';
import { sumOf } from '../../src/domain/money.ts';
import { scoreOf } from '../../src/main/platform/matching/judge.ts';
import { benchmarkExamples, sampleExamples } from './examples.ts';

const FILE = new URL('../../src/main/platform/matching/weights.json', import.meta.url);
const THRESHOLDS = { sureByCode: 0.9, sureByWords: 0.96, guessFrom: -1.5 };

/** Evidence that must never count the other way, whatever a list happens to hold. */
const AGAINST = /^(other|twin|spare|only)|Missing|Lacked|Spare/;

/** The lists have few of these, and a store cannot use the wrong one. */
const CONFLICTS = { otherVariety: -3, twinCode: -1.5 };

interface Choice {
  options: object[];
  /** Empty where none of them is right. */
  right: object[];
  weight: number;
}

/** A multinomial logit in which "none" scores 0, by Adam with a little shrinkage. */
function fit(choices: Choice[], limits = {}) {
  const names = [
    'bias',
    ...Object.keys(choices.find(({ options }) => options.length > 0)!.options[0]!),
  ];
  const rows = choices.map(({ options, right, weight }) => ({
    weight,
    vectors: options.map((evidence) => Float64Array.from(names, (name) => evidence[name] ?? 1)),
    isRight: options.map((evidence) => right.includes(evidence)),
  }));
  const [weights, speed, spread] = [0, 1, 2].map(() => new Float64Array(names.length));
  for (let step = 1; step <= 600; step++) {
    const slope = weights.map((weight, at) => (at === 0 ? 0 : 0.3 * weight));
    for (const { vectors, isRight, weight } of rows) {
      const odds = vectors.map((vector) =>
        Math.exp(vector.reduce((sum, value, at) => sum + value * weights[at], 0)),
      );
      const [all, right] = [
        1 + sumOf(odds, Number),
        sumOf(
          odds.filter((_, at) => isRight[at]),
          Number,
        ),
      ];
      vectors.forEach((vector, option) => {
        const error = weight * (odds[option] / all - (isRight[option] ? odds[option] / right : 0));
        for (let at = 0; at < vector.length; at++) slope[at] += error * vector[at];
      });
    }
    for (const [at, name] of names.entries()) {
      speed[at] = 0.9 * speed[at] + 0.1 * slope[at];
      spread[at] = 0.99 * spread[at] + 0.01 * slope[at] ** 2;
      weights[at] -= (0.08 * speed[at]) / (Math.sqrt(spread[at] / (1 - 0.99 ** step)) + 1e-8);
      if (at > 0)
        weights[at] = (AGAINST.test(name) ? Math.min : Math.max)(limits[name] ?? 0, weights[at]);
    }
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))]));
}

const evidenceOf = (candidates) => candidates.map(({ evidence }) => evidence);
const benchmarks = process.argv.slice(2).map(benchmarkExamples);
const sample = sampleExamples();
const answered = [...benchmarks.flatMap(({ examples }) => examples), ...sample.made].filter(
  ({ right }) => right.length > 0,
);

const choice = fit(
  answered.flatMap(({ candidates, right }) => [
    { options: evidenceOf(candidates), right: evidenceOf(right), weight: 1 },
    // The same line, in a catalogue that has only its near twins.
    {
      options: evidenceOf(candidates.filter((each) => !right.includes(each))),
      right: [],
      weight: 0.15,
    },
  ]),
  CONFLICTS,
);

const bestOf = (candidates) =>
  evidenceOf(candidates)
    .sort((a, b) => scoreOf(b, choice) - scoreOf(a, choice))
    .slice(0, 1);
const stocked =
  (weight) =>
  ({ right }) => ({ options: bestOf(right), right: bestOf(right), weight });
const lacked = (finder, weight) => (text) => ({
  options: bestOf(finder.find(text)),
  right: [],
  weight,
});
const kind = fit([
  ...answered.map(stocked(1)),
  ...sample.otherMakes.filter(({ right }) => right.length > 0).map(stocked(1)),
  ...sample.written.map(stocked(4)),
  ...[...sample.made, ...sample.otherMakes].flatMap(({ candidates, right: [first] }) => {
    const shelfOf = ({ product }) => product.categories.join();
    if (!first) return [];
    const others = candidates.filter((each) => shelfOf(each) !== shelfOf(first));
    const twins = candidates.filter((each) => shelfOf(each) === shelfOf(first) && each.conflicts);
    return [{ options: bestOf(others), right: [], weight: 0.5 }, stocked(0.5)({ right: twins })];
  }),
  ...sample.ofBrands.map(lacked(sample.finder, 1)),
  ...sample.lacking.map(lacked(sample.finder, 4)),
  ...benchmarks.flatMap(({ finder }) => sample.lacking.map(lacked(finder, 3))),
  ...benchmarks.flatMap(({ finder }) =>
    sample.written.map(({ text }) => text).map(lacked(finder, 1)),
  ),
  ...benchmarks.flatMap(({ examples }) =>
    examples.map(({ text }) => text).map(lacked(sample.finder, 0.3)),
  ),
]);

writeFileSync(FILE, `${JSON.stringify({ ...THRESHOLDS, choice, kind }, null, 2)}\n`);
