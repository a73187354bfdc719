import { groupBy } from '../group-by.ts';
import { bankCreditId, type BankCredit } from './credit.ts';
import { looksLikeUtr, readsAlike, referencesIn } from './narration.ts';
import type { BankEntry } from './statement.ts';

export interface Identity {
  id: string;
  /** The stored credit that this entry is. */
  earlier: BankCredit | null;
  /** A stored credit of its day and amount is not in this file, and nothing tells the two apart. */
  mayRepeat: boolean;
}

type Seen = Omit<BankEntry, 'row'> & { utrs: string[] };
type Likeness = (a: Seen, b: Seen) => boolean;

const sameUtrs: Likeness = (a, b) => a.utrs.length > 0 && a.utrs[0] === b.utrs[0];
const otherUtrs: Likeness = (a, b) =>
  a.utrs.some((utr) => !b.utrs.includes(utr)) && b.utrs.some((utr) => !a.utrs.includes(utr));
const sameBalance: Likeness = (a, b) => a.balance !== null && a.balance === b.balance;

/** The surest first. Exports differ in their wording, and in the order of a day's rows. */
const LIKENESSES: Likeness[] = [
  (a, b) => sameBalance(a, b) && readsAlike(a, b),
  sameUtrs,
  (a, b) => readsAlike(a, b) && (a.balance === null || b.balance === null),
];

const seen = <Entry extends Omit<BankEntry, 'row'>>(entry: Entry) => ({
  ...entry,
  entry,
  utrs: referencesIn(entry).filter(looksLikeUtr),
});

/** Pairs entries with stored credits one to one, so that two equal credits stay two. */
export function identify(
  entries: readonly BankEntry[],
  stored: readonly BankCredit[],
): Map<BankEntry, Identity> {
  const kindOf = (each: Pick<BankCredit, 'date' | 'amount'>): string => bankCreditId(each, 0);
  const known = groupBy(stored, kindOf);
  const identities = new Map<BankEntry, Identity>();
  for (const [kind, group] of groupBy(entries, kindOf)) {
    const free = (known.get(kind) ?? []).map(seen);
    let places = free.length;
    let rest = group.map(seen);
    for (const isSame of LIKENESSES) {
      rest = rest.filter((each) => {
        const at = free.findIndex((other) => isSame(each, other) && !otherUtrs(each, other));
        if (at < 0) return true;
        const earlier = free.splice(at, 1)[0]!.entry;
        identities.set(each.entry, { id: earlier.id, earlier, mayRepeat: false });
        return false;
      });
    }
    for (const each of rest) {
      const mayRepeat = free.some((other) => !otherUtrs(each, other));
      identities.set(each.entry, { id: bankCreditId(each, ++places), earlier: null, mayRepeat });
    }
  }
  return identities;
}
