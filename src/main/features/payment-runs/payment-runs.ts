import type { Handlers } from '../../../domain/api/call.ts';
import type { runCalls } from '../../../domain/api/payment-runs.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import { bankSheet, findReferences } from '../../../domain/payment-runs/bank-files.ts';
import type { Run } from '../../../domain/payment-runs/run.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { readRun, readTds, runPath, TDS, tdsPath } from '../../../marketplace/run-record.ts';
import { settingsOf } from '../app/app.ts';
import { requireOperator, requireSeller } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import { makeFile } from '../documents/make-file.ts';
import type { Feature } from '../feature.ts';
import { runPiles } from './piles.ts';
import { candidates, findRun, listRemittances, listRuns, viewOf } from './read-runs.ts';
import { RUN_TABLES } from './tables.ts';

export const paymentRuns: Feature<Handlers<typeof runCalls>> = {
  watches: [{ owner: 'company', node: TDS, topics: ['runs'] }],
  projections: RUN_TABLES,
  piles: runPiles,
  open(desk) {
    const companyId = (): string => requireCompany(desk, 'approveRuns').id;

    /** Money is decided on what the marketplace has now, so none of this waits in the outbox. */
    async function ask({ name, input }: Intent): Promise<void> {
      await (await desk.link.reach()).office.run(name, input);
      await desk.sync.catchUp();
    }
    const asMember =
      (name: Extract<Intent['name'], `runs.${string}`>) =>
      (input: object): Promise<void> =>
        ask({ name, input: { ...input, companyId: companyId() } } as Intent);

    function required(run: Run | null): Run {
      if (!run) throw new Refusal('not-found', 'There is no such payment run.');
      return run;
    }

    return {
      'runs.list'(query) {
        requireCompany(desk, 'approveRuns');
        return listRuns(desk, query);
      },
      'runs.get'({ id }) {
        requireCompany(desk, 'approveRuns');
        const run = findRun(desk, id);
        return run && viewOf(desk, run);
      },
      'runs.candidates'() {
        requireCompany(desk, 'pay');
        return candidates(desk);
      },
      'runs.tds': () => readTds(desk.sync.data.get(tdsPath(companyId()))),
      async 'runs.readStatement'({ id, file }) {
        requireCompany(desk, 'pay');
        const { readBankStatement } =
          await import('../../platform/bank-statements/read-statement.ts');
        const { entries } = await readBankStatement(Buffer.from(file.base64, 'base64'));
        return findReferences(required(findRun(desk, id)), entries);
      },
      async 'runs.export'({ id, format }) {
        await asMember('runs.export')({ id });
        // A colleague may have paid a part of it a moment ago.
        const { rest } = await desk.link.reach();
        const run = required(readRun(id, await rest.get(runPath(companyId(), id))));
        const table = bankSheet(run, desk.link.now(), settingsOf(desk));
        return makeFile(`table-${format}`, table.title, table);
      },
      'runs.make': asMember('runs.make'),
      'runs.approve': asMember('runs.approve'),
      'runs.reject': asMember('runs.reject'),
      'runs.cancel': asMember('runs.cancel'),
      'runs.pay': asMember('runs.pay'),
      'runs.fail': asMember('runs.fail'),
      'runs.setTds': asMember('runs.setTds'),

      'remittances.list'({ as, ...query }) {
        (as === 'seller' ? requireSeller : requireOperator)(desk);
        return listRemittances(
          as === 'seller' ? desk.sellerHistory : desk.operationsHistory,
          query,
        );
      },
      'remittances.confirm': (input) => ask({ name: 'remittances.confirm', input }),
      'remittances.deny': (input) => ask({ name: 'remittances.deny', input }),
    };
  },
};
