// GSTR-2B against the books: an outcome for each document on either side.
import { countOf } from '../money.ts';
import { joinBooks } from './books.ts';
import { differencesInAmounts, differencesInFacts } from './differences.ts';
import { claimed, shortfall, sideOf, unreversed, type Decision, type Outcome } from './outcome.ts';
import { pairUp, type Partner } from './pair.ts';
import {
  monthName,
  paperKey,
  taxOf,
  type Booked,
  type Reported,
  type Gstr2bStatement,
} from './papers.ts';
import { joinLines, repeatHints } from './repeats.ts';
import { monthsOf, standingDocuments, statementNotes } from './statements.ts';

export interface Sources {
  /** At least one, all of one GSTIN. */
  statements: readonly Gstr2bStatement[];
  company: readonly Booked[];
  register: readonly Booked[];
  decisions: readonly Decision[];
}

type Finding = Pick<Outcome, 'status' | 'atRisk'> & Partial<Outcome>;

const monthOf = ({ date }: { date: string }): string => date.slice(0, 7);

function remarksOn(reported: Reported): (string | false | null)[] {
  const { amends, noCredit, reverseCharge, month, alsoIn } = reported;
  return [
    noCredit !== null && `No input credit: ${noCredit}.`,
    reverseCharge && 'Reverse charge: you pay this tax.',
    amends && `Amends ${amends.number}.`,
    alsoIn !== undefined &&
      `Reported twice, in ${monthName(alsoIn)} and ${monthName(month)}. Take its credit once.`,
    !amends && !alsoIn && monthOf(reported) < month && `Reported late, in ${monthName(month)}.`,
  ];
}

function outcomeOf(books: Booked | null, reported: Reported | null, found: Finding): Outcome {
  const { gstin, number, date } = (books ?? reported)!;
  const { kind } = (reported ?? books)!;
  const remarks = [
    ...(found.remarks ?? []),
    books?.remark,
    ...(reported ? remarksOn(reported) : []),
  ];
  return {
    id: `${books ? 'books' : '2b'}:${gstin}:${kind}:${number}:${date}`,
    gstin,
    number,
    date,
    kind,
    supplier: books?.supplier || reported?.supplier || '',
    differences: [],
    decision: null,
    chase: false,
    ...found,
    remarks: remarks.filter((remark) => typeof remark === 'string'),
    books: books && {
      ...sideOf(books, books.orKind === kind ? kind : books.kind),
      row: books.row ?? null,
      orderId: books.orderId ?? null,
    },
    reported: reported && {
      ...sideOf(reported, kind),
      month: reported.month,
      itcAvailable: reported.noCredit === null,
      reverseCharge: reported.reverseCharge,
    },
  };
}

function ofPair(books: Booked, { other, doubt }: Partner<Reported>, isConfirmed: boolean): Outcome {
  const amounts = differencesInAmounts(books, other);
  const facts = differencesInFacts(books, other);
  const differences = [...amounts, ...facts];
  const keys = (): Omit<Decision, 'verdict'> => ({
    books: paperKey(books),
    reported: paperKey(other),
  });
  if (doubt !== null) {
    const atRisk = claimed(books) + unreversed(books, other);
    const decision = { ...keys(), verdict: null };
    const found = { differences, decision, atRisk, remarks: [doubt] };
    return outcomeOf(books, other, { status: 'suggested', ...found });
  }
  // Who confirms a pair has seen its dates. The amounts may have been amended since.
  const isMatched = (isConfirmed ? amounts : differences).length === 0;
  return outcomeOf(books, other, {
    status: isMatched ? 'matched' : 'mismatch',
    differences,
    chase: !isMatched,
    atRisk: shortfall(books, other, amounts.length === 0),
    ...(isConfirmed && { decision: { ...keys(), verdict: 'confirmed' }, remarks: ['Confirmed.'] }),
  });
}

function notReported(
  books: Booked,
  lastMonth: string,
  rejected?: Decision,
  hint?: string,
): Outcome {
  const month = monthOf(books);
  const isDue = month <= lastMonth;
  return outcomeOf(books, null, {
    status: 'missing-in-2b',
    chase: isDue,
    decision: rejected ?? null,
    atRisk: isDue ? claimed(books) : 0,
    remarks: [
      ...(hint ? [hint] : []),
      ...(isDue ? [] : [`Dated after ${monthName(lastMonth)}, so it is not due yet.`]),
      ...(month < lastMonth ? [`Carried over from ${monthName(month)}.`] : []),
      ...(rejected ? ['A suggestion was rejected.'] : []),
    ],
  });
}

/** A credit note takes credit away whether the books have it or not. */
function notBooked(reported: Reported): Outcome {
  const atRisk = reported.kind === 'credit' && reported.noCredit === null ? taxOf(reported) : 0;
  return outcomeOf(null, reported, { status: 'missing-in-books', atRisk });
}

function confirmedPairs(
  books: readonly Booked[],
  reported: readonly Reported[],
  decisions: readonly Decision[],
): Map<Booked, Partner<Reported>> {
  const pairs = new Map<Booked, Partner<Reported>>();
  const confirmed = decisions.filter(({ verdict }) => verdict === 'confirmed');
  if (confirmed.length === 0) return pairs;
  const ours = new Map(books.toReversed().map((each) => [paperKey(each), each]));
  const theirs = new Map(reported.map((each) => [paperKey(each), each]));
  for (const decision of confirmed) {
    const [one, other] = [ours.get(decision.books), theirs.get(decision.reported)];
    if (!one || !other || pairs.has(one)) continue;
    pairs.set(one, { other, doubt: null });
    theirs.delete(decision.reported);
  }
  return pairs;
}

function withUniqueIds(outcomes: readonly Outcome[]): Outcome[] {
  const seen = new Map<string, number>();
  return outcomes.map((outcome) => {
    const copies = seen.get(outcome.id) ?? 0;
    seen.set(outcome.id, copies + 1);
    return copies === 0 ? outcome : { ...outcome, id: `${outcome.id}:${copies}` };
  });
}

function wrongMonthNote(register: readonly Booked[], months: readonly string[]): string[] {
  const days = register.map(monthOf).sort();
  if (days.length === 0 || days.some((month) => months.includes(month))) return [];
  const span = [...new Set([days[0]!, days.at(-1)!])].map(monthName).join(' to ');
  return [
    `The register is of ${span}, and has nothing of ${months.map(monthName).join(' or ')}, the month of the GSTR-2B. One of them may be the wrong month.`,
  ];
}

export function reconcile(sources: Sources): { documents: Outcome[]; notes: string[] } {
  const { statements, company, register, decisions } = sources;
  const months = monthsOf(statements);
  const [first, last] = [months[0]!, months.at(-1)!];
  const reported = standingDocuments(statements);
  const books = joinBooks(company, joinLines(register, reported));

  const confirmed = confirmedPairs(books, reported, decisions);
  const rejected = decisions.filter(({ verdict }) => verdict === 'rejected');
  const rejectedPairs = new Set(rejected.map((each) => `${each.books} ${each.reported}`));
  const rejectedOf = new Map(rejected.map((each) => [each.books, each]));
  const taken = new Set([...confirmed.values()].map(({ other }) => other));
  const found = pairUp(
    books.filter((each) => !confirmed.has(each)),
    reported.filter((each) => !taken.has(each)),
    (one, other) => rejected.length > 0 && rejectedPairs.has(`${paperKey(one)} ${paperKey(other)}`),
    [...confirmed.keys()],
  );
  for (const { other } of found.values()) taken.add(other);

  const hints = repeatHints(books, (each) => confirmed.has(each) || found.has(each));
  let earlier = 0;
  const documents = books.flatMap((each) => {
    const partner = confirmed.get(each) ?? found.get(each);
    if (partner) return ofPair(each, partner, confirmed.has(each));
    // The company has documents of every month, and only those of the loaded ones can be missed.
    if (each.row === undefined && monthOf(each) < first) earlier++;
    if (each.row === undefined && (monthOf(each) < first || monthOf(each) > last)) return [];
    return notReported(each, last, rejectedOf.get(paperKey(each)), hints.get(each));
  });
  const unbooked = reported.filter((each) => !taken.has(each)).map(notBooked);
  const leftOut = `Left out: ${countOf(earlier, 'document')} of the company from before ${monthName(first)}. Load those months to check them.`;
  return {
    documents: withUniqueIds([...documents, ...unbooked]),
    notes: [
      ...wrongMonthNote(register, months),
      ...statementNotes(statements),
      ...(earlier > 0 ? [leftOut] : []),
    ],
  };
}
