import { sql } from 'kysely';
import {
  AGES,
  type Account,
  type AccountPeriod,
  type AccountStatement,
  type StatementRow,
} from '../../../domain/api/payables.ts';
import type { TableQuery } from '../../../domain/api/tables.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { daysOverdue } from '../../../domain/invoices/due.ts';
import { LEDGER_KINDS } from '../../../domain/invoices/ledger.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { searchWords } from '../../../domain/tables.ts';
import { pagingOf, withinDays } from '../paging.ts';
import type { Books } from './books.ts';

const sum = (column: string) => sql<Paise>`coalesce(sum(${sql.ref(column)}), 0)`.as('sum');

/** Every party with a ledger row. Only what is still open is read. */
export function accountsIn({ store, documents, today }: Books): Account[] {
  const all = store.all(store.query.selectFrom('accounts').select(['partyId', 'party', 'balance']));
  const accounts = new Map(
    all.map((row): [string, Account] => [
      row.partyId,
      { ...row, ages: AGES.map(() => 0), advance: 0, disputed: 0, udyam: null, msmed: null },
    ]),
  );
  const advances = store.query.selectFrom('advances').select(['partyId', sum('amount')]);
  for (const row of store.all(advances.groupBy('partyId')))
    accounts.get(row.partyId)!.advance = row.sum;

  const unpaid = documents
    .where(sql<boolean>`outstanding > 0`)
    .select(['partyId', 'due', 'msmed', 'udyam', 'outstanding', 'disputed']);
  const now = parseIsoDate(today)!;
  for (const { partyId, due, msmed, udyam, outstanding, disputed } of store.all(unpaid)) {
    const account = accounts.get(partyId)!;
    const late = due === null ? 0 : daysOverdue(due, now);
    account.ages[AGES.findIndex(({ days }) => late <= days)]! += outstanding;
    account.disputed += Math.min(outstanding, disputed);
    account.udyam ??= udyam;
    if (msmed !== null && outstanding > disputed && msmed < (account.msmed ?? '9'))
      account.msmed = msmed;
  }
  return [...accounts.values()];
}

/** A search narrows the rows, and leaves their balances and the totals alone. */
export function statementIn(
  { store }: Books,
  query: Omit<AccountPeriod, 'as'> & Omit<TableQuery, 'sort'>,
): AccountStatement | null {
  const { partyId, from } = query;
  const account = store.first(
    store.query.selectFrom('accounts').select('party').where('partyId', '=', partyId),
  );
  if (!account) return null;
  const ofParty = store.query.selectFrom('ledger_rows').where('partyId', '=', partyId);
  const start = from ? parseIsoDate(from)! : 0;
  const opening = store.first(ofParty.select(sum('amount')).where('at', '<', start))!.sum;

  let balance = opening;
  // In an order that both sides have, though their payments' ids differ.
  const inTurn = ofParty
    .select(['id', 'orderId', 'poNumber', 'kind', 'at', 'reference', 'invoice', 'amount'])
    .where(withinDays('at', query))
    .orderBy(sql`at, orderId, amount DESC, kind`);
  const rows = store.all(inTurn).map((row) => ({ ...row, balance: (balance += row.amount) }));
  const words = searchWords(query.text);
  const isFound = ({ kind, reference, poNumber }: StatementRow): boolean => {
    const text = `${LEDGER_KINDS[kind]} ${reference ?? ''} ${poNumber}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = words.length > 0 ? rows.filter(isFound) : [...rows];
  if (query.descending) found.reverse();
  const { offset, size, ...paging } = pagingOf(found.length, query.page, query.pageSize);
  return {
    ...paging,
    total: found.length,
    rows: found.slice(offset, offset + size),
    party: account.party,
    opening,
    closing: balance,
    raised: sumOf(rows, ({ amount }) => Math.max(0, amount)),
    lowered: sumOf(rows, ({ amount }) => Math.max(0, -amount)),
  };
}
