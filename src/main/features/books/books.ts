import { z } from 'zod';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { booksCalls, BookStatus } from '../../../domain/api/books.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { MARKS_AT_ONCE, type Book, type Mark } from '../../../domain/books/exported.ts';
import type { BookNames } from '../../../domain/books/names.ts';
import { vouchersOf } from '../../../domain/books/vouchers.ts';
import { countOf } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isBilledTo, periodTest, type SpendScope } from '../../../domain/spend/period.ts';
import { ordersForBooks } from '../../../domain/spend/standing.ts';
import type { CellValue } from '../../../domain/tables.ts';
import {
  BOOK_MARKS,
  BOOK_NAMES,
  markUpdates,
  namesUpdates,
} from '../../../marketplace/books-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { requireCompany } from '../company/read-company.ts';
import type { XmlElement } from '../documents/books/tally-xml.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { titleOf } from '../spend/whole-orders.ts';
import { entriesOf, type Entry } from './entries.ts';
import { computersNote, namesInUse, namesOf, ordersOfPeriod } from './read-books.ts';
import { mastersOf } from './tally-masters.ts';
import { deletion } from './tally-parts.ts';
import { ZOHO_COLUMNS } from './zoho.ts';

const saveNames: OfficeKind<{ companyId: string; names: BookNames }> = {
  name: 'books.saveNames',
  topics: ['books'],
  describe: () => 'Save the names in your books',
  subject: ({ companyId }) => companyId,
  intent: (input) => ({ name: 'books.saveNames', input }),
  preview: ({ companyId, names }) => namesUpdates(companyId, names),
};

const markExported: OfficeKind<{ companyId: string; book: Book; marks: Mark[] }> = {
  name: 'books.markExported',
  topics: ['books'],
  describe: ({ marks }) => `Mark ${countOf(marks.length, 'voucher')} as exported`,
  intent: (input) => ({ name: 'books.markExported', input }),
  preview: ({ companyId, book, marks }) => markUpdates(companyId, book, marks),
};

function statusOf(entries: readonly Entry[]): BookStatus {
  const numbers = (state: Entry['state']): string[] =>
    entries.filter((entry) => entry.state === state).map(({ mark }) => mark.number);
  return {
    fresh: numbers('fresh').length,
    changed: numbers('changed'),
    deleted: numbers('deleted'),
    unchanged: numbers('unchanged').length,
  };
}

function fileOf(
  book: Book,
  entries: readonly Entry[],
  scope: SpendScope,
  company: string,
): Promise<BridgeFile> {
  if (book === 'zoho') {
    return makeFile('table-csv', titleOf('zoho-bills', scope), {
      title: 'Bills',
      columns: Object.entries(ZOHO_COLUMNS).map(([title, type]) => ({ title, type })),
      rows: entries.flatMap(({ content }) => (content ?? []) as CellValue[][]),
    });
  }
  const messages = entries.map(({ content, mark }) => (content ?? deletion(mark)) as XmlElement);
  const title = titleOf(book === 'tally' ? 'tally-vouchers' : book, scope);
  return makeFile('tally', title, { report: 'Vouchers', company, messages });
}

async function mastersIn(desk: DeskContext, scope: SpendScope) {
  const orders = await ordersOfPeriod(desk, scope);
  const inPeriod = periodTest(scope);
  const vouchers = vouchersOf(orders).filter(
    (voucher) => inPeriod(voucher.at) && isBilledTo(voucher.orders[0], scope),
  );
  const names = namesOf(desk);
  const note = `${computersNote(desk)}.masters.${names.company}`;
  return {
    note,
    company: names.company,
    masters: mastersOf(ordersForBooks(orders, scope), vouchers, names),
    exported: new Set(z.array(z.string()).safeParse(desk.notes.read(note)).data),
  };
}

/** Only those that the user confirmed as new: Create alters a master that Tally already has. */
async function exportMasters(desk: DeskContext, scope: SpendScope, keys: ReadonlySet<string>) {
  const { masters, exported, note, company } = await mastersIn(desk, scope);
  const confirmed = masters.filter(({ key }) => keys.has(key));
  if (confirmed.length === 0)
    throw new Refusal('invalid', 'Tick the masters that are new to Tally.');
  const messages = confirmed.map(({ element }) => element);
  const job = { report: 'All Masters', company, messages };
  const file = await makeFile('tally', titleOf('tally-masters', scope), job);
  desk.notes.write(note, [...new Set([...exported, ...confirmed.map(({ key }) => key)])]);
  desk.events.changed('books');
  return file;
}

export const books: Feature<Handlers<typeof booksCalls>> = {
  watches: [BOOK_NAMES, BOOK_MARKS].map((node) => ({ owner: 'company', node, topics: ['books'] })),
  commands: [saveNames, markExported],
  open: (desk) => ({
    'books.status': async ({ book, scope }) => statusOf(await entriesOf(desk, book, scope)),
    'books.export': async ({ book, scope, all }) => {
      const entries = await entriesOf(desk, book, scope);
      const wanted = entries.filter(({ state }) => all || state !== 'unchanged');
      if (wanted.length === 0) {
        const why = entries.length > 0 ? 'nothing new since the last export' : 'nothing to export';
        throw new Refusal('not-found', `This period has ${why}.`);
      }
      return {
        file: await fileOf(book, wanted, scope, namesOf(desk).company),
        marks: wanted.filter(({ state }) => state !== 'unchanged').map(({ mark }) => mark),
      };
    },
    'books.markExported': ({ book, marks }) => {
      const companyId = requireCompany(desk, 'keepBooks').id;
      for (let at = 0; at < marks.length; at += MARKS_AT_ONCE) {
        const some = marks.slice(at, at + MARKS_AT_ONCE);
        desk.sync.outbox.add(markExported, { companyId, book, marks: some });
      }
    },
    'books.names': (scope) => namesInUse(desk, scope),
    'books.saveNames': (names) => {
      desk.sync.outbox.add(saveNames, { companyId: requireCompany(desk, 'keepBooks').id, names });
    },
    'books.masters': async (scope) => {
      const { masters, exported } = await mastersIn(desk, scope);
      return masters.map(({ key, type, name }) => ({
        key,
        type,
        name,
        exported: exported.has(key),
      }));
    },
    'books.exportMasters': ({ scope, keys }) => exportMasters(desk, scope, new Set(keys)),
  }),
};
