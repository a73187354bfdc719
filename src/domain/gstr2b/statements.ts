// The files of one or more months, as one list.
import { groupBy } from '../group-by.ts';
import { countOf } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { monthName, paperKey, type Reported, type Gstr2bStatement } from './papers.ts';

const SECTION_NAMES = new Map([
  ['impg', 'imports (impg)'],
  ['impgsez', 'imports from an SEZ (impgsez)'],
  ['isd', 'input service distributors (isd)'],
  ['ecom', 'e-commerce operators (ecom)'],
  ['docRejdata', 'rejected documents (docRejdata)'],
]);

export function checkRegistration(
  gstin: string,
  registrations: readonly { gstin: string }[],
): void {
  const own = registrations.map((each) => each.gstin);
  if (own.includes(gstin)) return;
  const hint = own.length > 0 ? `Yours: ${own.join(', ')}.` : 'Add yours under My Address.';
  throw new Refusal(
    'invalid',
    `This GSTR-2B is of the GSTIN ${gstin}, which is not one of your company’s. ${hint}`,
  );
}

/** Oldest first. */
export function monthsOf(statements: readonly Pick<Gstr2bStatement, 'month'>[]): string[] {
  return [...new Set(statements.map(({ month }) => month))].sort();
}

type Named = Parameters<typeof paperKey>[0];

/** A supplier may use a number again, and then the date tells the two apart. */
const datedKey = (paper: Named): string => `${paperKey(paper)}:${paper.date}`;

/** Each document once, as it was last reported. An amendment takes the place of its original. */
export function standingDocuments(statements: readonly Gstr2bStatement[]): Reported[] {
  /** By number, then by date. */
  const standing = new Map<string, Map<string, Reported[]>>();
  /** A second amendment may name the first one's original. */
  const renamed = new Map<string, Named>();
  const enter = (documents: Reported[]): void => {
    for (const same of groupBy(documents, datedKey).values()) {
      const [key, { date, month, amends }] = [paperKey(same[0]!), same[0]!];
      const byDate = standing.get(key) ?? new Map<string, Reported[]>();
      const before = amends ? undefined : byDate.get(date)?.[0];
      const alsoIn = before?.month === month ? before.alsoIn : before?.month;
      const distinct = new Map(
        same.map((each) => [each.taxable, alsoIn ? { ...each, alsoIn } : each]),
      );
      standing.set(key, byDate.set(date, [...distinct.values()]));
    }
  };
  const remove = (paper?: Named): boolean =>
    paper !== undefined && standing.get(paperKey(paper))?.delete(paper.date) === true;
  /** For an amendment that gives its original's date wrongly, or not at all. */
  const soleEarlier = (original: Reported): Named | undefined => {
    const byDate = standing.get(paperKey(original));
    const sole = byDate?.size === 1 ? [...byDate.values()][0]![0]! : undefined;
    return sole && sole.month < original.month ? sole : undefined;
  };
  for (const month of monthsOf(statements)) {
    const files = statements.filter((each) => each.month === month);
    for (const { documents } of files) enter(documents.filter(({ amends }) => !amends));
    const amended = files.map(({ documents }) => documents.filter(({ amends }) => amends));
    for (const each of amended.flat()) {
      const original = { ...each, ...each.amends };
      if (!remove(original)) remove(renamed.get(datedKey(original)) ?? soleEarlier(original));
      renamed.set(datedKey(original), each);
    }
    amended.forEach(enter);
  }
  return [...standing.values()].flatMap((byDate) => [...byDate.values()].flat());
}

function disagreementNotes(statements: readonly Gstr2bStatement[]): string[] {
  return [...groupBy(statements, ({ month }) => month)].flatMap(([month, files]) => {
    if (files.length === 1) return [];
    const versions = files.flatMap(({ documents }) => [
      ...groupBy(documents, (each) => `${datedKey(each)}:${each.amends !== null}`),
    ]);
    const figures = ([, same]: [string, Reported[]]): string =>
      same.map((each) => [each.taxable, each.tax, each.total]).join();
    const differing = [...groupBy(versions, ([key]) => key).values()].filter(
      (same) => new Set(same.map(figures)).size > 1,
    );
    if (differing.length === 0) return [];
    const { number, gstin } = differing[0]![0]![1][0]!;
    return `The files of ${monthName(month)} disagree on ${countOf(differing.length, 'document')}, such as ${number} of ${gstin}. The last file counts. If the portal computed the month again, use only the new file.`;
  });
}

export function otherSections(statements: readonly Gstr2bStatement[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const [section, count] of statements.flatMap(({ others }) => Object.entries(others)))
    counts.set(section, (counts.get(section) ?? 0) + count);
  return Object.fromEntries(counts);
}

function monthAfter(month: string): string {
  const [year, number] = month.split('-').map(Number) as [number, number];
  return new Date(Date.UTC(year, number)).toISOString().slice(0, 7);
}

/** What the files hold that is not matched, and the months that are missing between them. */
export function statementNotes(statements: readonly Gstr2bStatement[]): string[] {
  const months = monthsOf(statements);
  const gaps = months.slice(0, -1).filter((month, at) => monthAfter(month) !== months[at + 1]);
  const others = Object.entries(otherSections(statements)).map(
    ([section, count]) =>
      `${countOf(count, 'document')} under ${SECTION_NAMES.get(section) ?? section}`,
  );
  return [
    ...statements.flatMap(({ problems }) => problems),
    ...disagreementNotes(statements),
    ...gaps.map(
      (month) =>
        `The month ${monthName(monthAfter(month))} is not loaded, so what it reports counts as missing.`,
    ),
    ...(others.length > 0 ? [`Counted and not matched: ${others.join(', ')}.`] : []),
  ];
}
