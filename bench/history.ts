// What years of orders cost a desk, now and at the released commit:
// npm run bench -- history [--orders N…] [--no-released] [--json]
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import rules from '../firebase/database.rules.json' with { type: 'json' };
import { note, print, printJson, printTable } from '../src/cli/output.ts';
import { SANDBOX_ACCOUNTS } from '../src/domain/sandbox-accounts.ts';
import { budgetPath } from '../src/marketplace/team-record.ts';
import { Database, mergeWrites } from '../src/sandbox/database/database.ts';
import { Rules } from '../src/sandbox/database/rules.ts';
import { TreeStore } from '../src/sandbox/database/store.ts';
import { openRecords } from '../src/sandbox/records.ts';
import { startSandbox } from '../src/sandbox/server.ts';
import { pastOrders } from '../tests/history/years.ts';
import { openFaultyLine } from '../tests/support/faulty-line.ts';
import { RELEASED_COMMIT, releasedCheckout } from './released-checkout.ts';

const { uid } = SANDBOX_ACCOUNTS.demo;
const companyId = 'sample-demo-company';

const { values } = parseArgs({
  allowNegative: true,
  options: {
    orders: { type: 'string', multiple: true, default: ['500', '5000', '50000'] },
    released: { type: 'boolean', default: true },
    json: { type: 'boolean' },
  },
});
const sizes = values.orders.map(Number);
if (!sizes.every((size) => size >= 200)) throw new Error('--orders takes a number from 200 up.');

/** Straight into a stopped sandbox's store, in place of the demo company's own three orders. */
function storeOrders(folder: string, count: number) {
  const records = openRecords(folder);
  const database = new Database(new TreeStore(records.connection), new Rules(rules));
  const write = (updates: object) => database.write('owner', mergeWrites([], updates));
  records.transaction(() => {
    write({
      [`Company/${companyId}/Orders`]: null,
      [budgetPath(companyId, 'Stores')]: { costCentre: 'Stores', period: 'year', amount: 1e12 },
    });
    for (const updates of pastOrders({ companyId, uid, count, version: 1_000 })) write(updates);
  });
  records.close();
}

async function measureDesk(root: string, dataDir: string, { address }, orders: number) {
  let bytes = 0;
  const line = await openFaultyLine(address.emulators.database, (chunk) => (bytes += chunk.length));
  const emulators = Object.fromEntries(
    Object.keys(address.emulators).map((name) => [
      name,
      address.emulators[name].replace(address.emulators.database, line.origin),
    ]),
  );
  async function run(task: string) {
    const job = { root, dataDir, address: { ...address, emulators }, uid, orders, task };
    const script = join(import.meta.dirname, 'history/desk-process.ts');
    const args = ['--max-old-space-size=8000', script, JSON.stringify(job)];
    bytes = 0;
    return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  }
  try {
    const first = await run('firstSync');
    const warm = { ...(await run('warmStart')), warmStartBytes: bytes };
    return { orders, ...warm, ...(await run('calls')), ...first };
  } finally {
    line.close();
  }
}

const results = { history: [], released: [] };
for (const orders of sizes) {
  note(`${orders} orders…`);
  const scratch = mkdtempSync(join(tmpdir(), 'wholesale-history-'));
  const options = { folder: join(scratch, 'sandbox'), products: 0 };
  await (await startSandbox(options)).stop();
  storeOrders(options.folder, orders);
  const sandbox = await startSandbox(options);
  try {
    const root = join(import.meta.dirname, '..');
    results.history.push(await measureDesk(root, join(scratch, 'now'), sandbox, orders));
    if (values.released)
      results.released.push(
        await measureDesk(releasedCheckout(), join(scratch, 'then'), sandbox, orders),
      );
  } finally {
    await sandbox.stop();
    rmSync(scratch, { recursive: true });
  }
}

if (values.json) printJson(results);
else {
  const shown = (value: number) =>
    value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 0 });
  for (const [title, rows] of [
    ['This checkout', results.history],
    [RELEASED_COMMIT, results.released],
  ]) {
    if (rows.length === 0) continue;
    print(title);
    printTable(
      Object.keys(rows[0]).map((key) => [key, ...rows.map((row) => shown(row[key]))]),
      rows.map((_, column) => column + 1),
    );
  }
}
process.exit();
