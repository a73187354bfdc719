// What the catalogue costs a desk, beside the last release, with bytes counted on the wire.
//
//   npm run bench -- catalogue [--products N] [--rounds N] [--json]

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { DEFAULT_PRODUCTS } from '../src/main/hosts/launch.ts';
import type * as sandboxModule from '../src/sandbox/server.ts';
import { percentile, report } from './app/report.ts';
import type { DeskRun } from './catalogue/desk.ts';
import { countTraffic, type Traffic } from './catalogue/wire.ts';
import { RELEASED_COMMIT, releasedCheckout } from './released-checkout.ts';

type Run = DeskRun & Traffic;

const { values: options } = parseArgs({
  options: {
    products: { type: 'string', default: String(DEFAULT_PRODUCTS) },
    rounds: { type: 'string', default: '3' },
    json: { type: 'boolean', default: false },
  },
});
const products = Number(options.products);
const rounds = Number(options.rounds);
if (![products, rounds].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--products and --rounds take a whole number above zero.');

const scratch = mkdtempSync(join(tmpdir(), 'wholesale-bench-'));

/** Each version's desk has its own version's sandbox, and a process of its own. */
async function open(root: string, name: string) {
  const server = pathToFileURL(join(root, 'src/sandbox/server.ts')).href;
  const { startSandbox } = (await import(server)) as typeof sandboxModule;
  const sandbox = await startSandbox({ folder: join(scratch, name), products });
  const scans: number[] = [];
  async function scan(): Promise<void> {
    const start = performance.now();
    await sandbox.catalogue.publishNow();
    scans.push((performance.now() - start) / 1000);
  }
  const desk = (folder: string, task: 'sync' | 'idle'): Promise<Run> =>
    countTraffic(sandbox.address, async (address) => {
      const args = [root, JSON.stringify(address), join(scratch, `${name}-${folder}`), task];
      const child = fork(join(import.meta.dirname, 'catalogue/desk.ts'), args);
      let run: DeskRun | undefined;
      child.on('message', (message) => {
        if (message === 'scan') void scan().then(() => child.send('done'));
        else run = message as DeskRun;
      });
      await once(child, 'close');
      if (!run) throw new Error(`The ${name} desk failed.`);
      return run;
    });
  return { sandbox, desk, scans, syncs: [] as Run[] };
}

const released = await open(releasedCheckout(), 'released');
const current = await open(join(import.meta.dirname, '..'), 'current');
try {
  for (let round = 0; round < rounds; round++)
    for (const { desk, syncs } of [released, current]) syncs.push(await desk(`${round}`, 'sync'));
  if (new Set([...released.syncs, ...current.syncs].map((run) => run.products)).size > 1)
    throw new Error('The desks did not get the same number of products.');
  const idle = await current.desk('0', 'idle');

  const median = ({ syncs }: typeof current, key: keyof Run): number =>
    percentile(
      syncs.map((run) => run[key]),
      0.5,
    );
  const limit = (value: number) => (products === DEFAULT_PRODUCTS ? { limit: value } : {});
  const figures = (name: string, key: keyof Run, unit: string, per = 1, most?: number) => [
    { name: `${name}, ${RELEASED_COMMIT}`, value: median(released, key) / per, unit },
    { name, value: median(current, key) / per, unit, ...(most && limit(most)) },
  ];
  const share = median(current, 'seconds') / median(released, 'seconds');
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`;
  report(options.json, machine, [
    ...figures('first sync, downloaded', 'bytes', 'MB', 1e6, 10),
    ...figures('first sync, time', 'seconds', 's'),
    {
      name: `first sync, share of ${RELEASED_COMMIT}'s time`,
      value: share,
      unit: '',
      ...limit(0.5),
    },
    ...figures("first sync, the desk's processor time", 'cpuSeconds', 's'),
    ...figures("first sync, the desk's peak RSS", 'peakMegabytes', 'MB'),
    {
      name: 'a start and an idle day, downloaded',
      value: idle.bytes / 1e3,
      unit: 'KB',
      limit: 100,
    },
    { name: 'a start and an idle day, connections', value: idle.connections, unit: '' },
    {
      name: "the office's scan, with its comparison",
      value: percentile(current.scans, 0.5),
      unit: 's',
    },
  ]);
} finally {
  await Promise.all([released.sandbox.stop(), current.sandbox.stop()]);
  rmSync(scratch, { recursive: true, force: true });
}
