// Indents as this desk has them: the marketplace's, with what waits in the outbox on top.
import type { IndentCard, IndentQuery } from '../../../domain/api/indents.ts';
import { askedWords, indentState, isOpen, type Indent } from '../../../domain/indent.ts';
import { ownIndentNumber } from '../../../domain/indent-links.ts';
import { takingsBefore, type PlacedTaking } from '../../../domain/indent-takings.ts';
import type { Paged } from '../../../domain/tables.ts';
import { INDENTS } from '../../../marketplace/history.ts';
import { indentCopyPath, indentPath, readIndent } from '../../../marketplace/indent-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import type { Command } from '../../platform/sync/command.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf } from '../paging.ts';
import { byText } from '../sort-terms.ts';

type IndentDesk = Pick<DeskContext, 'sync' | 'history'>;

interface IndentTables {
  indents: Record<'id' | 'state' | 'site_id' | 'required_by' | 'text', string> & {
    raised_at: number;
  };
}

const LINES_NAMED = 3;
const SORTS = {
  raisedAt: 'raised_at',
  number: 'raised_at',
  by: byText('by'),
  site: byText('site'),
  requiredBy: 'required_by',
};

export const INDENT_TABLES: Projection = {
  node: INDENTS,
  topics: ['indents'],
  schema: `
    CREATE TABLE indents (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, raised_at INTEGER NOT NULL, by TEXT NOT NULL,
      site_id TEXT NOT NULL, site TEXT NOT NULL, required_by TEXT NOT NULL, state TEXT NOT NULL,
      text TEXT NOT NULL
    );
    CREATE INDEX newest_indents ON indents (raised_at);
    CREATE INDEX indents_by_state ON indents (state, required_by, raised_at);
  `,
  rowsOf(id, value) {
    const indent = readIndent(id, value);
    if (!indent) return { indents: [] };
    const { number, raisedBy, siteName, costCentre, lines } = indent;
    const words = lines.flatMap(({ asked, goods, takings }) => [
      askedWords(asked),
      goods?.name,
      ...takings.map(({ poNumber }) => poNumber),
    ]);
    const row = {
      id,
      raised_at: indent.raisedAt,
      by: raisedBy.name,
      site_id: indent.siteId,
      site: siteName,
      required_by: indent.requiredBy,
      state: indentState(indent),
      text: [number, raisedBy.name, siteName, costCentre, ...words].join(' ').toLowerCase(),
    };
    return { indents: [row] };
  },
};

const takingsOfCommand = new WeakMap<Command, PlacedTaking[]>();

function readTakings({ kind, payload }: Command): PlacedTaking[] {
  const intent = 'intent' in kind ? kind.intent(payload) : null;
  if (intent?.name !== 'checkout.place' && intent?.name !== 'approvals.request') return [];
  const { checkoutId, orders } = intent.input;
  return takingsBefore(
    'unsent',
    checkoutId,
    orders.flatMap(({ lines }) => lines),
  );
}

/** So that a buyer who is offline does not order a line twice. */
function withUnsentOrders({ sync }: IndentDesk, indent: Indent): Indent {
  for (const command of sync.outbox.commands) {
    if (command.state === 'refused') continue;
    if (!takingsOfCommand.has(command)) takingsOfCommand.set(command, readTakings(command));
    for (const { indentId, line, ...taking } of takingsOfCommand.get(command)!) {
      const takings = indentId === indent.id ? indent.lines[line]?.takings : undefined;
      // An order's id starts with that of its checkout.
      if (takings && !takings.some(({ source }) => source.startsWith(taking.source)))
        takings.push(taking);
    }
  }
  return indent;
}

export function findIndent(desk: IndentDesk, id: string): Indent | null {
  const { data, session } = desk.sync;
  const companyId = session.uid && companyIdOf(data, session.uid);
  if (!companyId) return null;
  const indent =
    readIndent(id, data.get(indentPath(companyId, id))) ??
    readIndent(id, data.get(indentCopyPath(session.uid, id)));
  return indent?.companyId === companyId ? withUnsentOrders(desk, indent) : null;
}

/** Finds the company's indents by the numbers that a list gives, each once. */
export function indentFinder(desk: IndentDesk): (written: string) => Indent | null {
  const found = new Map<string, Indent | null>();
  return (written) => {
    const number = ownIndentNumber(written);
    if (number === null) return null;
    if (!found.has(number)) {
      const store = desk.history.tables<IndentTables>();
      // An indent's text starts with its number.
      const [row] = store.all(
        store.query
          .selectFrom('indents')
          .select('id')
          .where('text', 'like', `${number.toLowerCase()} %`),
      );
      found.set(number, row ? findIndent(desk, row.id) : null);
    }
    return found.get(number) ?? null;
  };
}

// A record keeps its identity until it changes, and Today asks at each change.
const cardOfCopy = new WeakMap<object, IndentCard | null>();

export function ownIndents({ sync: { data, session } }: IndentDesk): IndentCard[] {
  if (session.uid === null) return [];
  const companyId = companyIdOf(data, session.uid);
  const cards = data.children(indentCopyPath(session.uid)).flatMap(([id, raw]) => {
    if (typeof raw !== 'object' || raw === null) return [];
    if (!cardOfCopy.has(raw)) {
      const indent = readIndent(id, raw);
      cardOfCopy.set(raw, indent && cardOf(indent));
    }
    return cardOfCopy.get(raw) ?? [];
  });
  return cards
    .filter((card) => card.companyId === companyId)
    .sort((a, b) => b.raisedAt - a.raisedAt);
}

export function cardOf(indent: Indent): IndentCard {
  const { lines, ...terms } = indent;
  const named = lines.slice(0, LINES_NAMED).map(({ asked }) => asked.description || asked.item);
  const more = lines.length > LINES_NAMED ? ` and ${lines.length - LINES_NAMED} more` : '';
  const summary = named.join('; ') + more;
  return { ...terms, state: indentState(indent), lineCount: lines.length, summary };
}

/** Those with a line that a buyer has still to see to, the most pressing first. */
export function openIndents(desk: IndentDesk): Indent[] {
  const store = desk.history.tables<IndentTables>();
  const open = store.query.selectFrom('indents').select('id').where('state', '=', 'open');
  return store
    .all(open.orderBy('required_by').orderBy('raised_at'))
    .flatMap(({ id }) => findIndent(desk, id) ?? [])
    .filter((indent) => indent.lines.some((line) => isOpen(indent, line)));
}

export function listIndents(desk: IndentDesk, query: IndentQuery): Paged<IndentCard> {
  const store = desk.history.tables<IndentTables>();
  let found = store.query.selectFrom('indents').select('id').where(hasWords('text', query.text));
  if (query.state) found = found.where('state', '=', query.state);
  if (query.siteId) found = found.where('site_id', '=', query.siteId);
  const page = pageOf(store, found, query, SORTS);
  return { ...page, rows: page.rows.flatMap(({ id }) => findIndent(desk, id) ?? []).map(cardOf) };
}
