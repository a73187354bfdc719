// The filters that a narrow result offers from its products' specifications.

import { sumOf } from '../../../../domain/money.ts';
import { MOST_SPEC_VALUES, type SpecFacet } from '../../../../domain/search.ts';
import { amountIn, specKey, type Measure } from '../../../../domain/specifications.ts';
import { countBits, type Bits } from '../segment/bits.ts';
import type { IndexQuery } from '../types.ts';
import { passedWithout, type Counted } from './facets.ts';
import type { Goods } from './goods.ts';

/** Among more products than this, counting is slow and they are seldom of one kind. */
const MOST_PRODUCTS = 20_000;
const MOST_LABELS = 10;
/** A label is offered when this share of the goods state it. */
const LEAST_SHARE = 0.3;
/** A range is offered when this share of a label's values are numbers in one kind of unit. */
const LEAST_MEASURED = 0.8;
const FEWEST_FOR_RANGE = 3;
/** These have a filter or a place of their own, or tell of the seller and not of the goods. */
const NOT_OFFERED =
  /^(?:brand|manufacturer|packsize|packer|importer|leadtime|leaddays|sku|hsn(?:code)?)$/;

interface Choice {
  value: string;
  measure: Measure | null;
  count: number;
}

interface Label {
  label: string;
  count: number;
  /** By key. */
  choices: Map<string, Choice>;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** By key, every label in the sets, with its values. */
function labelsIn(parts: readonly Counted[], sets: readonly Bits[]): Map<string, Label> {
  const found = new Map<string, Label>();
  parts.forEach(({ filters: { segment }, candidates: { span } }, at) => {
    const { specs, labels, arrays } = segment;
    const { specStarts, specPairs, pairLabels } = arrays;
    const counters = new Map<number, { label: Label; choice: Choice; last: { product: number } }>();
    const lastOfChoice = new Map<Choice, { product: number }>();
    function counterOf(pair: number): NonNullable<ReturnType<typeof counters.get>> {
      const name = labels.specs[pairLabels[pair]!]!;
      const labelKey = specs.labelKey(pairLabels[pair]!);
      const { text, key, measure } = specs.valueOf(pair);
      const label: Label = found.get(labelKey) ?? { label: name, count: 0, choices: new Map() };
      const choice = label.choices.get(key) ?? { value: text, measure, count: 0 };
      const last = lastOfChoice.get(choice) ?? { product: -1 };
      // Of several spellings the same one is shown, in whichever order they come.
      if (name < label.label) label.label = name;
      if (text < choice.value) Object.assign(choice, { value: text, measure });
      found.set(labelKey, label);
      label.choices.set(key, choice);
      lastOfChoice.set(choice, last);
      const counter = { label, choice, last };
      counters.set(pair, counter);
      return counter;
    }
    for (const product of segment.membersOf(sets[at]!, span)) {
      for (let own = specStarts[product]!; own < specStarts[product + 1]!; own++) {
        const { label, choice, last } = counters.get(specPairs[own]!) ?? counterOf(specPairs[own]!);
        if (last.product === product) continue;
        last.product = product;
        choice.count++;
        label.count++;
      }
    }
  });
  return found;
}

/** The unit that most products use, if nearly all of the values convert into it. */
function unitOf(choices: readonly Choice[]): string | null {
  const uses = new Map<string, number>();
  for (const { measure, count } of choices)
    if (measure) uses.set(measure.unit, (uses.get(measure.unit) ?? 0) + count);
  const [unit] = [...uses].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0] ?? [];
  if (unit === undefined) return null;
  const measured = choices.filter(({ measure }) => amountIn(measure, unit) !== null);
  return measured.length >= choices.length * LEAST_MEASURED ? unit : null;
}

function facetOf(
  { label, choices }: Label,
  left: Label | undefined,
  chosen: readonly string[],
): SpecFacet {
  const unit = unitOf([...choices.values()]);
  const wanted = new Set(chosen.map(specKey));
  const all = [...choices].map(([key, { value, measure }]) => ({
    value,
    count: left?.choices.get(key)?.count ?? 0,
    isChosen: wanted.has(key),
    amount: unit === null ? null : amountIn(measure, unit),
  }));
  const byAmount = (a: (typeof all)[number], b: typeof a): number =>
    (a.amount ?? Infinity) - (b.amount ?? Infinity) || collator.compare(a.value, b.value);
  const amounts = all.sort(byAmount).flatMap(({ amount }) => amount ?? []);
  return {
    label,
    values: all
      .sort((a, b) => Number(b.isChosen) - Number(a.isChosen) || b.count - a.count)
      .slice(0, MOST_SPEC_VALUES)
      .sort(byAmount)
      .map(({ value, count }) => ({ value, count })),
    range:
      unit === null || amounts.length < FEWEST_FOR_RANGE
        ? null
        : { min: amounts[0]!, max: amounts.at(-1)!, unit },
  };
}

/**
 * What is offered follows from the text and the category alone, so that it stays put while filters
 * are chosen. Only the counts follow the filters.
 */
export function countSpecs(
  parts: readonly Counted[],
  goods: Goods | null,
  query: IndexQuery,
): SpecFacet[] {
  const candidates = parts.map((part) => part.candidates);
  const sizeOf = (sets: readonly Bits[]): number =>
    sumOf(
      sets.map((bits, at) => countBits(bits, candidates[at]!.span)),
      (count) => count,
    );
  const oneEach = (sets: typeof candidates): Bits[] =>
    goods?.best(sets) ?? sets.map(({ bits }) => bits);
  // A seller's filters are those of what they sell.
  const scope = oneEach(
    parts.map(({ filters, candidates: own }) => ({ ...own, bits: filters.ofSeller(own) })),
  );
  const size = sizeOf(scope);
  if (size > MOST_PRODUCTS) return [];

  const chosen = new Map(query.specs?.map(({ label, values }) => [specKey(label), values]));
  const stated = labelsIn(parts, scope);
  const offered = [...stated]
    .filter(
      ([key, { count, choices }]) =>
        chosen.has(key) ||
        (count >= size * LEAST_SHARE && choices.size > 1 && !NOT_OFFERED.test(key)),
    )
    .sort(
      ([a, left], [b, right]) =>
        right.count - left.count || right.choices.size - left.choices.size || (a < b ? -1 : 1),
    )
    .filter(([key], rank) => rank < MOST_LABELS || chosen.has(key));
  if (offered.length === 0) return [];

  const shown = parts.map(({ bits }) => bits);
  const passed = parts.every(({ passed: bits }, at) => bits === candidates[at]!.bits)
    ? stated
    : labelsIn(parts, shown);
  return offered.map(([key, label]) => {
    const left = chosen.has(key)
      ? labelsIn(parts, oneEach(passedWithout(parts, `spec ${key}`)))
      : passed;
    return facetOf(label, left.get(key), chosen.get(key) ?? []);
  });
}
