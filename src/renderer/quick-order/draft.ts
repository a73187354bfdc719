// The list that is being worked on. It outlasts a sign-in, a reload and a restart.
import type { ListReading } from '../../domain/api/quick-order.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import {
  changedEntry,
  newEntry,
  PURCHASE_LIST_LIMITS,
  type Entry,
  type SkippedLine,
} from '../../domain/quick-order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { draftStore } from '../app/draft-store.ts';

const FEWEST_ROWS = 5;

interface Draft {
  /** What the grid shows: it always ends in a blank row to type in. */
  rows: Entry[];
  /** The rows that say anything. */
  entries: Entry[];
  /** Lines of the lists that were read which are no rows. They share the rows' numbering. */
  skipped: SkippedLine[];
  notes: string[];
  /** Grows when rows come or go wholesale, so that the grid starts at its top. */
  edition: number;
}

function isBlank({ item, size, quantity, words, chosenKey }: Entry): boolean {
  return item === '' && size === '' && quantity === '' && words === '' && chosenKey === null;
}

function lastNumber(rows: readonly Entry[], skipped: readonly SkippedLine[]): number {
  return Math.max(rows.at(-1)?.row ?? 0, skipped.at(-1)?.entry.row ?? 0);
}

function withRows(
  given: readonly Entry[],
  skipped: SkippedLine[],
): Pick<Draft, 'rows' | 'entries' | 'skipped'> {
  const rows = [...given];
  const entries = rows.filter((entry) => !isBlank(entry));
  const fewest = entries.length + skipped.length === 0 ? FEWEST_ROWS : 1;
  while (rows.length < fewest || !isBlank(rows.at(-1)!))
    rows.push(newEntry(lastNumber(rows, skipped) + 1));
  return { rows, entries, skipped };
}

export const useDraft = draftStore<Draft>(
  'quick-order',
  () => ({ ...withRows([], []), notes: [], edition: 0 }),
  {
    pack: ({ rows, skipped, notes, edition }) => ({ rows, skipped, notes, edition }),
    unpack: (saved) => ({ ...saved, ...withRows(saved.rows, saved.skipped) }),
    atStake: ({ entries }) =>
      entries.length > 0 ? `${countOf(entries.length, 'row')} of Quick Order` : null,
  },
);

/** What stands in the box for pasting and has not been read yet. */
export const usePasted = draftStore('quick-order-text', () => ({ text: '' }), {
  atStake: ({ text }) => (text.trim() ? 'the text pasted into Quick Order' : null),
});

/** Changes rows by their numbers. */
export function changeRows(
  changes: Iterable<readonly [row: number, fields: Partial<Entry>]>,
): void {
  const byRow = new Map(changes);
  const changed = (entry: Entry): Entry =>
    byRow.has(entry.row) ? changedEntry(entry, byRow.get(entry.row)!) : entry;
  useDraft.setState(({ rows, skipped }) => withRows(rows.map(changed), skipped));
}

/** Each row becomes one or more. The first keeps its place, and the others are added at the end. */
export function rewriteRows(rewrite: (entry: Entry) => Entry[]): void {
  useDraft.setState(({ entries, skipped }) => {
    const made = entries.map(rewrite);
    const last = lastNumber(entries, skipped);
    const added = made
      .flatMap((parts) => parts.slice(1))
      .map((entry, at) => ({ ...entry, row: last + 1 + at }));
    return withRows([...made.map(([first]) => first!), ...added], skipped);
  });
}

export function removeRow(row: number): void {
  useDraft.setState(({ rows, skipped }) =>
    withRows(
      rows.filter((entry) => entry.row !== row),
      skipped,
    ),
  );
}

/** Skipped lines and notes go with the last row. */
export function keepRows(keep: (entry: Entry) => boolean): void {
  useDraft.setState(({ entries, skipped, notes, edition }) => {
    const kept = entries.filter(keep);
    const isDone = kept.length === 0;
    return {
      ...withRows(kept, isDone ? [] : skipped),
      notes: isDone ? [] : notes,
      edition: edition + 1,
    };
  });
}

/** Turns skipped lines into rows, each in its place. */
export function makeRows(numbers: readonly number[]): void {
  const wanted = new Set(numbers);
  useDraft.setState(({ entries, skipped, edition }) => {
    const taken = skipped.map(({ entry }) => entry).filter(({ row }) => wanted.has(row));
    const rows = [...entries, ...taken].sort((a, b) => a.row - b.row);
    const left = skipped.filter(({ entry }) => !wanted.has(entry.row));
    return { ...withRows(rows, left), edition: edition + 1 };
  });
}

/** A first list keeps its own row numbers. Returns how far a later one's were moved. */
export function appendList(list: ListReading): number {
  const { entries, skipped, notes, edition } = useDraft.getState();
  const held = entries.length + skipped.length;
  if (held + list.entries.length + list.skipped.length > PURCHASE_LIST_LIMITS.rows) {
    throw new Refusal(
      'invalid',
      `A list has at most ${formatCount(PURCHASE_LIST_LIMITS.rows)} rows.`,
    );
  }
  const offset = lastNumber(entries, skipped);
  const moved = (entry: Entry): Entry => ({ ...entry, row: entry.row + offset });
  useDraft.setState({
    ...withRows(
      [...entries, ...list.entries.map(moved)],
      [...skipped, ...list.skipped.map((line) => ({ ...line, entry: moved(line.entry) }))],
    ),
    notes: [...new Set([...notes, ...list.notes])],
    edition: edition + 1,
  });
  return offset;
}
