// What makes two documents the same one, surest first.
import { isGstin, panOfGstin } from '../identifiers.ts';
import type { DocumentKind } from '../invoices/document.ts';
import type { Paise } from '../money.ts';
import { amountsAgree, datesAgree, isSoonAfter } from './differences.ts';
import { breakAlike, formsOf, mayShareSeries, type NumberForms } from './numbers.ts';
import type { Booked, Paper, Reported } from './papers.ts';

export interface Entry<P extends Paper> {
  paper: P;
  forms: NumberForms;
}
type Ours = Entry<Booked>;
type Theirs = Entry<Paper & Partial<Pick<Reported, 'amends'>>>;

export interface Rule {
  /** Why a pair is only suggested. Null for a rule that is sure. */
  doubt: string | null;
  /** Only documents that share a key are compared. */
  ourKeys(ours: Ours): string[];
  theirKeys(theirs: Theirs): string[];
  accepts(ours: Ours, theirs: Theirs): boolean;
  /** Neither document may have another that the rule accepts. */
  sole?: true;
}

type Form = 'exact' | 'parts' | 'squeezed' | 'serial';
type Keys = Pick<Rule, 'ourKeys' | 'theirKeys'>;

function keyOf({ paper, forms }: Theirs, form: Form, kind: DocumentKind = paper.kind): string {
  return `${paper.gstin}|${kind}|${forms.year}|${forms[form]}`;
}

function alike(key: (entry: Theirs) => string): Keys {
  return { ourKeys: (ours) => [key(ours)], theirKeys: (theirs) => [key(theirs)] };
}

const by = (form: Form): Keys => alike((entry) => keyOf(entry, form));

function byEitherKind(form: Form): Keys {
  const ourKeys = (ours: Ours): string[] =>
    [ours.paper.kind, ours.paper.orKind].flatMap((kind) => (kind ? keyOf(ours, form, kind) : []));
  return { ...by(form), ourKeys };
}

const ORIGINAL_NUMBER: Keys = {
  ...by('parts'),
  theirKeys({ paper }) {
    if (!paper.amends) return [];
    const original = { ...paper, ...paper.amends };
    return [keyOf({ paper: original, forms: formsOf(original) }, 'parts')];
  },
};

function amountKey({ gstin, kind, date }: Paper, amount: Paise, offset = 0): string {
  return `${gstin}|${kind}|${date}|${Math.floor(amount / 100) + offset}`;
}

/** An amount within a rupee is in the same whole rupee, or in one beside it. */
const DAY_AND_AMOUNT: Keys = {
  ourKeys({ paper }) {
    const amount = paper.taxable ?? paper.total ?? paper.amount ?? paper.tax ?? 0;
    return [0, -1, 1].map((offset) => amountKey(paper, amount, offset));
  },
  theirKeys: ({ paper }) => [
    ...new Set([paper.taxable, paper.total, paper.tax].map((each) => amountKey(paper, each ?? 0))),
  ],
};

/** Up to two characters are wrong, or dropped or added in one place. */
function isMistyped(typed: string, gstin: string): boolean {
  if (isGstin(typed)) return false;
  if (typed.length === gstin.length)
    return [...typed].filter((character, at) => character !== gstin[at]).length <= 2;
  const [short, long] = typed.length < gstin.length ? [typed, gstin] : [gstin, typed];
  const extra = long.length - short.length;
  return [...long].some((_, at) => long.slice(0, at) + long.slice(at + extra) === short);
}

const always = (): boolean => true;
const inAmounts = (ours: Ours, theirs: Theirs): boolean => amountsAgree(ours.paper, theirs.paper);
const inAll = (ours: Ours, theirs: Theirs): boolean =>
  datesAgree(ours.paper, theirs.paper) && inAmounts(ours, theirs);
const inSeries = (ours: Ours, theirs: Theirs): boolean => mayShareSeries(ours.forms, theirs.forms);
const inBreaks = (ours: Ours, theirs: Theirs): boolean => breakAlike(ours.forms, theirs.forms);
const SHORT_NUMBER = 'The serial number is the same.';

export const RULES: readonly Rule[] = [
  { doubt: null, ...by('exact'), accepts: inAll },
  { doubt: null, ...byEitherKind('parts'), accepts: inAll, sole: true },
  { doubt: null, ...by('exact'), accepts: (ours, theirs) => ours.paper.date === theirs.paper.date },
  { doubt: null, ...by('exact'), accepts: always },
  { doubt: null, ...by('parts'), accepts: inAll },
  { doubt: null, ...by('parts'), accepts: always, sole: true },
  {
    doubt: null,
    ...byEitherKind('squeezed'),
    sole: true,
    accepts: (ours, theirs) => inBreaks(ours, theirs) && inAll(ours, theirs),
  },
  {
    doubt: null,
    ...byEitherKind('serial'),
    sole: true,
    accepts: (ours, theirs) => inSeries(ours, theirs) && inAll(ours, theirs),
  },
  { doubt: 'The supplier amended its number or its date.', ...ORIGINAL_NUMBER, accepts: always },
  { doubt: SHORT_NUMBER, ...by('serial'), accepts: inAll },
  {
    doubt: SHORT_NUMBER,
    ...by('serial'),
    accepts: (ours, theirs) => inSeries(ours, theirs) && inAmounts(ours, theirs),
  },
  {
    doubt: 'The number and the amounts are the same.',
    ...alike(({ paper, forms }) => `${paper.gstin}|${forms.parts}`),
    accepts: (ours, theirs) =>
      (isSoonAfter(ours.paper.date, theirs.paper.date) ||
        isSoonAfter(theirs.paper.date, ours.paper.date)) &&
      inAmounts(ours, theirs),
  },
  {
    doubt: 'The GSTIN in the books has a typing mistake.',
    ...alike(({ paper, forms }) => `${paper.kind}|${paper.date}|${forms.parts}`),
    accepts: (ours, theirs) =>
      isMistyped(ours.paper.gstin, theirs.paper.gstin) && inAmounts(ours, theirs),
  },
  {
    doubt: 'It is under another GSTIN of the same PAN.',
    ...alike(({ paper, forms }) =>
      [panOfGstin(paper.gstin) ?? paper.gstin, paper.kind, forms.year, forms.parts].join('|'),
    ),
    accepts: inAmounts,
  },
  { doubt: 'The date and the amounts are the same.', ...DAY_AND_AMOUNT, accepts: inAll },
  { doubt: 'The number is nearly the same.', ...byEitherKind('squeezed'), accepts: inBreaks },
  { doubt: SHORT_NUMBER, ...by('serial'), accepts: inSeries },
];
