// Pairs two lists one to one. Each rule looks documents up by key, so the time grows with their number.
import { groupBy } from '../group-by.ts';
import { formsOf } from './numbers.ts';
import type { Booked, Paper } from './papers.ts';
import { entryKey } from './repeats.ts';
import { RULES, type Entry, type Rule } from './rules.ts';

/** How many documents with one key are compared. */
const MOST_RIVALS = 30;

export interface Partner<Other> {
  other: Other;
  /** Null for a pair that is sure. */
  doubt: string | null;
}

function entriesOf<P extends Paper>(papers: readonly P[]): Entry<P>[] {
  return papers.map((paper) => ({ paper, forms: formsOf(paper) }));
}

function applyRule<Other extends Paper>(
  rule: Rule,
  ours: readonly Entry<Booked>[],
  theirs: readonly Entry<Other>[],
  isRejected: (books: Booked, other: Other) => boolean,
): Map<Entry<Booked>, Entry<Other>> {
  // Reversed, so that the earliest are taken off the end.
  const keyed = theirs.flatMap((entry) => rule.theirKeys(entry).map((key) => ({ key, entry })));
  const index = groupBy(keyed.reverse(), ({ key }) => key);
  const pairs = new Map<Entry<Booked>, Entry<Other>>();
  const claims = new Map<Entry<Other>, number>();
  for (const one of ours) {
    const groups = rule.ourKeys(one).map((key) => index.get(key) ?? []);
    const accepted = new Set<Entry<Other>>();
    for (const group of groups) {
      for (let at = group.length - 1, seen = 0; at >= 0 && seen < MOST_RIVALS; at--) {
        const { entry } = group[at]!;
        if (!rule.sole && claims.has(entry)) {
          group.splice(at, 1);
          continue;
        }
        seen++;
        if (!rule.accepts(one, entry) || isRejected(one.paper, entry.paper)) continue;
        accepted.add(entry);
        if (!rule.sole) break;
      }
    }
    const claimed = rule.sole ? [...accepted] : [...accepted].slice(0, 1);
    for (const entry of claimed) claims.set(entry, (claims.get(entry) ?? 0) + 1);
    const hasUnseen = rule.sole && groups.some(({ length }) => length > MOST_RIVALS);
    if (claimed.length === 1 && !hasUnseen) pairs.set(one, claimed[0]!);
  }
  return new Map([...pairs].filter(([, entry]) => claims.get(entry) === 1));
}

/** A second entry of a document is not suggested for another one. */
function withoutRepeats(
  ours: readonly Entry<Booked>[],
  paired: readonly Booked[],
): Entry<Booked>[] {
  const seen = new Set(paired.map((paper) => entryKey(paper)));
  return ours.filter(({ paper, forms }) => {
    const key = entryKey(paper, forms);
    return !seen.has(key) && seen.add(key);
  });
}

/** `settled` are the books' documents that have a partner already. */
export function pairUp<Other extends Paper>(
  books: readonly Booked[],
  others: readonly Other[],
  isRejected: (books: Booked, other: Other) => boolean = () => false,
  settled: readonly Booked[] = [],
): Map<Booked, Partner<Other>> {
  const partners = new Map<Booked, Partner<Other>>();
  let [ours, theirs] = [entriesOf(books), entriesOf(others)];
  const firstDoubtful = RULES.find(({ doubt }) => doubt !== null);
  for (const rule of RULES) {
    if (rule === firstDoubtful) ours = withoutRepeats(ours, [...settled, ...partners.keys()]);
    const pairs = applyRule(rule, ours, theirs, isRejected);
    for (const [one, { paper }] of pairs)
      partners.set(one.paper, { other: paper, doubt: rule.doubt });
    const taken = new Set(pairs.values());
    ours = ours.filter((entry) => !pairs.has(entry));
    theirs = theirs.filter((entry) => !taken.has(entry));
  }
  return partners;
}
