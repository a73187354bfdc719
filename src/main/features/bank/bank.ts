import { hash } from 'node:crypto';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { bankCalls } from '../../../domain/api/bank.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import {
  describeShares,
  stateOf,
  type BankCredit,
  type BankStatementPlan,
} from '../../../domain/bank/credit.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { decimalRupees } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { readBankCredit } from '../../../marketplace/bank-record.ts';
import { BANK_CREDITS } from '../../../marketplace/history.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';
import { requireOperator } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { hasWords, pageOf, withinDays } from '../paging.ts';

interface CreditTables {
  credits: { id: string; day: number; amount: number; state: string; text: string };
}

const CREDIT_TABLES: Projection = {
  party: 'operations',
  node: BANK_CREDITS,
  topics: ['console'],
  schema: `
    CREATE TABLE credits (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, day INTEGER NOT NULL, amount INTEGER NOT NULL,
      state TEXT NOT NULL, text TEXT NOT NULL
    );
    CREATE INDEX credits_by_day ON credits (day);
    CREATE INDEX credits_by_state ON credits (state, day);
  `,
  rowsOf(id, value) {
    const credit = readBankCredit(id, value);
    if (!credit) return { credits: [] };
    const { amount, narration, reference, transfer, aside, shares } = credit;
    const text = [
      narration,
      reference,
      transfer,
      aside,
      describeShares(shares),
      decimalRupees(amount),
    ]
      .join(' ')
      .toLowerCase();
    return {
      credits: [{ id, day: parseIsoDate(credit.date) ?? 0, amount, state: stateOf(credit), text }],
    };
  },
};

const digestOf = ({ credits }: BankStatementPlan): string =>
  hash('sha256', JSON.stringify(credits));

export const bank: Feature<Handlers<typeof bankCalls>> = {
  projections: [CREDIT_TABLES],
  open(desk) {
    const creditOf = (id: string): BankCredit | null =>
      readBankCredit(id, desk.operationsHistory.get(BANK_CREDITS, id));

    /** Money is decided on what the marketplace has now, so none of this waits in the outbox. */
    function reach(): Promise<Marketplace> {
      requireOperator(desk);
      return desk.link.reach();
    }

    async function plan({ name, base64 }: BridgeFile): Promise<BankStatementPlan> {
      const { rest } = await reach();
      const { readBankStatement } =
        await import('../../platform/bank-statements/read-statement.ts');
      const { planStatement } = await import('./load-statement.ts');
      return planStatement(rest, await readBankStatement(Buffer.from(base64, 'base64')), name);
    }

    return {
      'bank.credits'(query) {
        requireOperator(desk);
        const store = desk.operationsHistory.tables<CreditTables>();
        let found = store.query
          .selectFrom('credits')
          .select('id')
          .where(hasWords('text', query.text))
          .where(withinDays('day', query));
        if (query.state) found = found.where('state', '=', query.state);
        const page = pageOf(store, found, query, { date: 'day', amount: 'amount' });
        return { ...page, rows: page.rows.map(({ id }) => creditOf(id)!) };
      },
      'bank.credit'({ id }) {
        requireOperator(desk);
        return creditOf(id);
      },
      async 'bank.preview'({ file }) {
        const planned = await plan(file);
        return { ...planned, digest: digestOf(planned) };
      },
      async 'bank.load'({ file, seen }) {
        const planned = await plan(file);
        if (digestOf(planned) !== seen)
          throw new Refusal(
            'conflict',
            'Orders or payments have changed since the preview. Look at it again.',
          );
        const { recordStatement } = await import('./load-statement.ts');
        const { totals } = await recordStatement((await reach()).office, planned, desk.closing);
        await desk.sync.catchUp();
        return totals;
      },
      async 'bank.assign'(input) {
        await (await reach()).office.run('bank.assign', input);
        await desk.sync.catchUp();
      },
      async 'bank.setAside'(input) {
        await (await reach()).office.run('bank.setAside', input);
        await desk.sync.catchUp();
      },
    };
  },
};
