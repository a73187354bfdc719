// `Company/{id}/Indents/{key}`, and the office's copy of it at `User/{uid}/Indents/{key}`.
import { z } from 'zod';
import type { CommandInput } from '../domain/commands/index.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Indent } from '../domain/indent.ts';
import type { PlacedTaking } from '../domain/indent-takings.ts';
import { INDENTS } from './history.ts';
import { companyPath, userPath } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { listOf, maybe } from './schemas.ts';
import { count, quantity, text, time } from './stored-values.ts';

export function indentPath(companyId: string, id: string, ...below: string[]): string {
  return companyPath(companyId, INDENTS, id, ...below);
}

export function indentCopyPath(uid: string, ...below: string[]): string {
  return userPath(uid, INDENTS, ...below);
}

/** The last number that the company's indents took in a financial year. */
export function indentSerialPath(companyId: string, year: number): string {
  return `Office/Versions/indents/${companyId}/FY${year}`;
}

export function takingsPath(companyId: string, id: string, source: string): string {
  return indentPath(companyId, id, 'takings', source);
}

const keyed = <Each>(list: readonly Each[]): Record<string, Each> =>
  Object.fromEntries(list.map((each, at) => [`L${at}`, each]));

export function newIndentRecord(
  { id: _id, cartLines: _cartLines, lines, ...terms }: CommandInput<'indents.raise'>,
  given: Pick<Indent, 'number' | 'raisedBy' | 'siteName'>,
): object {
  const numbered = lines.map((line, n) => ({ n, ...line }));
  return { ...terms, ...given, raisedAt: SERVER_TIME, lines: keyed(numbered) };
}

export function choiceUpdates(
  { companyId, id, line, goods }: CommandInput<'indents.choose'>,
  by: string,
): Updates {
  const path = indentPath(companyId, id, 'lines', `L${line}`);
  return { [`${path}/goods`]: goods, [`${path}/chosenBy`]: by };
}

export function declineUpdates(
  { companyId, id, line, reason }: CommandInput<'indents.decline'>,
  by: string,
): Updates {
  return { [indentPath(companyId, id, 'lines', `L${line}`, 'declined')]: { by, reason } };
}

/** What one order or request holds of one indent. */
export function takingsRecord(takings: readonly PlacedTaking[]): object | null {
  return takings.length > 0 ? keyed(takings.map(({ indentId: _id, ...taking }) => taking)) : null;
}

const lineRecord = z.object({
  n: count,
  asked: z.object({
    item: text,
    description: text,
    size: text,
    quantity: text,
    note: text,
    doubt: maybe(text),
  }),
  goods: maybe(z.object({ productKey: text, name: text, size: maybe(text), unit: text, quantity })),
  chosenBy: maybe(text),
  declined: maybe(z.object({ by: text, reason: text })),
});

const takingRecord = z.object({
  line: count,
  source: text,
  kind: z.enum(['approval', 'order']),
  poNumber: maybe(text),
  quantity,
  shipped: count,
  delivered: count,
  promised: maybe(text),
  divertedTo: text.optional(),
  revision: count.optional(),
});

export const indentRecord = z.object({
  companyId: text,
  number: maybe(text),
  raisedBy: z.object({ uid: text, name: text }),
  raisedAt: time,
  siteId: text,
  siteName: text,
  costCentre: maybe(text),
  requiredBy: z.iso.date(),
  note: maybe(text),
  withdrawnAt: maybe(time),
  // Orders name a line by its place, so one that is missing must not move the others up.
  lines: listOf(lineRecord).refine((lines) => lines.every(({ n }) => n < lines.length)),
  takings: listOf(listOf(takingRecord)),
});

export function readIndent(id: string, raw: unknown): Indent | null {
  const stored = indentRecord.safeParse(raw).data;
  if (!stored) return null;
  const { lines, takings, withdrawnAt, ...terms } = stored;
  const byLine = groupBy(takings.flat(), ({ line }) => line);
  return {
    id,
    ...terms,
    withdrawn: withdrawnAt !== null,
    lines: lines
      .sort((a, b) => a.n - b.n)
      .map(({ n, ...line }) => ({
        ...line,
        takings: (byLine.get(n) ?? []).map(({ line: _line, ...taking }) => taking),
      })),
  };
}
