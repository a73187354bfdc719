// One desk, from this checkout or another, in a process of its own so that its costs stand alone.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { percentile } from '../app/report.ts';

const { root, dataDir, address, uid, orders, task } = JSON.parse(process.argv[2]!);
const load = (file: string) => import(pathToFileURL(join(root, 'src/main', file)).href);
const [{ openDesk }, { fileVault }] = await Promise.all(
  ['desk.ts', 'hosts/file-vault.ts'].map(load),
);

const quiet = () => {};
const host = {
  log: { info: quiet, warn: quiet, error: console.error },
  vault: fileVault(dataDir),
  managed: {},
};

function open(locate: () => Promise<unknown>) {
  const desk = openDesk({ dataDir, host, marketplace: { id: 'sandbox', sandbox: true, locate } });
  async function call(name: string, input?: unknown) {
    const result = await desk.call(name, input);
    if (!result.ok) throw new Error(`${name}: ${result.error.message}`);
    return result.value;
  }
  return { call, close: () => desk.close() };
}

/** The median of several rounds, in milliseconds of processor time for one call. */
async function cost(work: () => unknown, rounds: number, calls: number, after = () => {}) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = process.cpuUsage();
    for (let call = 0; call < calls; call++) await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000 / calls);
    await after();
  }
  return percentile(times, 0.5);
}

/** Enough calls that the compiler has settled, unless one takes long. */
async function steadyCost(work: () => unknown) {
  const once = await cost(work, 2, 1);
  return cost(work, once > 500 ? 3 : 9, Math.ceil(Math.min(200, 200 / once)));
}

const TASKS = {
  async firstSync() {
    const desk = open(async () => address);
    const start = performance.now();
    await desk.call('account.login', { method: 'sample', uid });
    const has = async (count: number) => {
      while ((await desk.call('orders.list', { pageSize: 1 })).total < count) await pause(50);
      return performance.now() - start;
    };
    const [firstPageMs, firstSyncMs] = [await has(20), await has(orders)];
    while ((await desk.call('app.historyIsWhole').catch(() => true)) === false) await pause(50);
    await desk.close();
    return { firstPageMs, firstSyncMs };
  },

  /** Until a change has gone out, which waits for all that a start downloads. */
  async warmStart() {
    const desk = open(async () => address);
    await desk.call('wishlist.set', { productKey: 'none', wished: false });
    while ((await desk.call('app.status')).waiting > 0) await pause(50);
    await desk.call('orders.list', {});
    await pause(1_000);
    await desk.close();
    return { rssMb: process.resourceUsage().maxRSS / 1024 };
  },

  async calls() {
    const offline = () => open(() => new Promise(() => {}));
    let desk = offline();
    await desk.close();
    const reopen = async () => (desk = offline()).call('account.session');
    const slow = (await cost(reopen, 1, 1, () => desk.close())) > 500;
    const openMs = await cost(reopen, slow ? 1 : 15, 1, () => desk.close());
    desk = offline();
    const { id } = (await desk.call('orders.list', { page: 10 })).orders[0];
    const year = { from: isoDate(Date.now() - 365 * DAY), to: isoDate(Date.now()) };
    const figures = {
      openMs,
      listMs: await steadyCost(() => desk.call('orders.list', {})),
      orderMs: await steadyCost(() => desk.call('orders.get', { id })),
      budgetMs: await steadyCost(() =>
        desk.call('approvals.clearance', { total: 100, costCentre: 'Stores' }),
      ),
      searchMs: await steadyCost(() => desk.call('orders.list', { text: 'safety helmet' })),
      spendMs: await steadyCost(() => desk.call('spend.report', year)),
      spendTotal: (await desk.call('spend.report', year)).totals.total,
    };
    await desk.close();
    return figures;
  },
};

console.log(JSON.stringify(await TASKS[task as keyof typeof TASKS]()));
process.exit();
