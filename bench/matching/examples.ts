// What the matcher's weights are fitted to. Only the odd lines of each list are read.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { seededDice } from '../../src/sandbox/samples/dice.ts';
import { LACKING, STOCKED } from '../../tests/matching/lines.ts';
import { finderOver, productNamed, samples } from '../../tests/matching/support.ts';
import { isTunedOn, labelledLines } from './labelled.ts';

export function benchmarkExamples(folder: string) {
  const rows = parse(readFileSync(join(folder, 'products.csv')), { columns: true });
  const finder = finderOver(
    rows.map(({ productName, productId }) => productNamed(productName, { productId })),
  );
  const examples = labelledLines(folder)
    .filter(isTunedOn)
    .map(({ text, right }) => {
      const candidates = finder.find(text);
      return {
        text,
        candidates,
        right: candidates.filter(({ product }) => right.includes(product.productId)),
      };
    });
  return { finder, examples };
}

/** A sample product as a store would ask for it: some of its words, in any order, and its sizes. */
export function untidyLine(product, dice, make = '') {
  const [, brand, series, title] = /^(\S+) (\S+ \d+) (.*)$/.exec(product.name) ?? [];
  if (!title) return null;
  const stated = product.specifications
    .map(({ value }) => value)
    .filter((value) => /\d./.test(value) && title.includes(value));
  const words =
    stated
      .reduce((rest, value) => rest.replace(value, ''), title)
      .split(',')[0]!
      .match(/\p{L}{2,}/gu) ?? [];
  const kept = words.filter((_, at) => at === words.length - 1 || dice.chance(0.6));
  const said = [
    ...stated,
    ...(!make && dice.chance(0.7) ? [brand] : []),
    ...(!make && dice.chance(0.5) ? [series] : []),
    ...(dice.chance(0.6) ? [product.color] : []),
  ];
  const parts = [
    kept.join(' '),
    make,
    ...said.map((part) => (dice.chance(0.5) ? part.replace(/(?<=\d) /, '') : part)),
  ];
  const text = parts
    .map((part) => [dice.fraction(), part])
    .sort(([a], [b]) => a - b)
    .map(([, part]) => part)
    .join(' ')
    .trim();
  const hasAll = ({ name, color, categories }) =>
    categories.join() === product.categories.join() &&
    said.every((part) =>
      new RegExp(`(?<![\\d.])${RegExp.escape(part)}(?!\\d)`).test(`${name} ${color}`),
    );
  return { text, hasAll };
}

export function sampleExamples() {
  const products = samples(12_000);
  const finder = finderOver(products);
  const dice = seededDice(1);
  const made = Array.from({ length: 500 }, () => untidyLine(dice.pick(products), dice)).filter(
    Boolean,
  );
  // A make that the catalogue lacks leaves the kind of goods as it is.
  const otherMakes = Array.from({ length: 120 }, () =>
    untidyLine(dice.pick(products), dice, 'Quorvex'),
  ).filter(Boolean);
  const examplesOf = (lines) =>
    lines.map(({ text, hasAll }) => {
      const candidates = finder.find(text);
      return { text, candidates, right: candidates.filter(({ product }) => hasAll(product)) };
    });
  const lacking = LACKING.filter(isTunedOn);
  // Nor does a make that it has turn other goods into its own.
  const ofBrands = lacking.map(
    (text) => `${dice.pick(products).brand} ${text} ${dice.pick(products).color}`,
  );
  const written = STOCKED.filter(isTunedOn).map(([text, part]) => ({
    text,
    hasAll: ({ name }) => name.includes(part),
  }));
  return {
    finder,
    made: examplesOf(made),
    otherMakes: examplesOf(otherMakes),
    written: examplesOf(written),
    lacking,
    ofBrands,
  };
}
