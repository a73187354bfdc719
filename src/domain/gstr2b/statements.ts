// The files of one or more months, as one list.
import { groupBy } from '../group-by.ts';
import { countOf } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { monthName, paperKey, type Reported, type Statement } from './papers.ts';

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
export function monthsOf(statements: readonly Pick<Statement, 'month'>[]): string[] {
  return [...new Set(statements.map(({ month }) => month))].sort();
}

/** Each document once, as it was last reported. An amendment takes the place of its original. */
export function standingDocuments(statements: readonly Statement[]): Reported[] {
  const standing = new Map<string, Reported[]>();
  /** A second amendment may name the first one's original. */
  const renamed = new Map<string, string>();
  const enter = (documents: Reported[]): void => {
    for (const [key, same] of groupBy(documents, paperKey)) {
      const distinct = new Map(same.map((each) => [`${each.date} ${each.taxable}`, each]));
      standing.set(key, [...distinct.values()]);
    }
  };
  for (const month of monthsOf(statements)) {
    const files = statements.filter((each) => each.month === month);
    for (const { documents } of files) enter(documents.filter(({ amends }) => !amends));
    const amended = files.map(({ documents }) => documents.filter(({ amends }) => amends));
    for (const each of amended.flat()) {
      const original = paperKey({ ...each, ...each.amends });
      if (!standing.delete(original)) standing.delete(renamed.get(original) ?? '');
      renamed.set(original, paperKey(each));
    }
    amended.forEach(enter);
  }
  return [...standing.values()].flat();
}

export function otherSections(statements: readonly Statement[]): Record<string, number> {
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
export function statementNotes(statements: readonly Statement[]): string[] {
  const months = monthsOf(statements);
  const gaps = months.slice(0, -1).filter((month, at) => monthAfter(month) !== months[at + 1]);
  const others = Object.entries(otherSections(statements)).map(
    ([section, count]) =>
      `${countOf(count, 'document')} under ${SECTION_NAMES.get(section) ?? section}`,
  );
  return [
    ...statements.flatMap(({ problems }) => problems),
    ...gaps.map(
      (month) =>
        `The month ${monthName(monthAfter(month))} is not loaded, so what it reports counts as missing.`,
    ),
    ...(others.length > 0 ? [`Counted and not matched: ${others.join(', ')}.`] : []),
  ];
}
