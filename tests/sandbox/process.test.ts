import { spawn as spawnProcess, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { readQuoteRequest } from '../../src/marketplace/quote-record.ts';
import { RestDatabase } from '../../src/marketplace/rest.ts';
import { Office } from '../../src/office/office.ts';
import { useSandbox } from '../../src/sandbox/client.ts';
import { TEAM_COMPANY } from '../../src/sandbox/sample-team.ts';
import { startSandbox } from '../../src/sandbox/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'wholesale-sandbox-'));
const children: ChildProcess[] = [];
function spawn(file: string, args: string[]) {
  children.push(spawnProcess(process.execPath, [file, ...args]));
  return children.at(-1)!;
}
const alive = () => children.filter((child) => child.exitCode === null && !child.signalCode);
const options = { folder, products: 0, spawn };

afterAll(() => {
  for (const child of alive()) child.kill();
  rmSync(folder, { recursive: true, force: true });
});

test('users share one sandbox, which survives kill -9 and ends with the last of them', async () => {
  const [first, second] = await Promise.all([useSandbox(options), useSandbox(options)]);
  expect(second.address).toEqual(first.address);
  await expect.poll(() => alive().length).toBe(1);
  await first.release();

  const owner = new RestDatabase(second.address, async () => 'owner');
  await owner.update({ acknowledged: true });
  const killed = alive()[0]!;
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  await expect.poll(() => owner.get('acknowledged')).toBe(true);

  // The last user is a process that dies without a word.
  const client = new URL('../../src/sandbox/client.ts', import.meta.url).href;
  const crashing = spawn('--input-type=module', [
    '-e',
    `const { useSandbox } = await import(${JSON.stringify(client)});
     await useSandbox(${JSON.stringify(options)});
     console.log('joined');
     process.stdin.resume();`,
  ]);
  await once(crashing.stdout!, 'data');
  await second.release();
  expect(await owner.get('acknowledged')).toBe(true);
  crashing.kill('SIGKILL');
  await expect.poll(() => alive().length).toBe(0);
});

test('a sandbox that cannot start says why', async () => {
  writeFileSync(join(folder, 'sandbox.sqlite'), 'This is not a database, whatever its name says.');
  await expect(useSandbox(options)).rejects.toThrow(/could not start: file is not a database/);
});

test('a history that fails stops every start, and is then played whole, on 1 April too', async () => {
  const start = () => startSandbox({ folder: join(folder, 'history'), products: 1000 });
  const [now, serve] = [Date.now, Office.prototype.serve];
  const shift = Date.parse('2027-04-01T00:30+05:30') - now();
  onTestFinished(() => {
    Date.now = now;
    vi.restoreAllMocks();
  });
  Date.now = () => now() + shift;
  const failing = vi.spyOn(Office.prototype, 'serve').mockImplementation(function (
    request,
    ...rest
  ) {
    if (request.name === 'operator.ship') throw new Error('No carrier');
    return serve.call(this, request, ...rest);
  });
  await expect(start()).rejects.toThrow('The sample history failed: No carrier');
  await expect(start()).rejects.toThrow('The sample history failed: No carrier');
  failing.mockRestore();

  const sandbox = await start();
  const owner = new RestDatabase(sandbox.address, async () => 'owner');
  const [orders, quotes] = await Promise.all([
    owner.keys(`Company/${TEAM_COMPANY}/Orders`),
    owner.get(`Company/${TEAM_COMPANY}/Quotes`),
  ]).finally(sandbox.stop);
  expect(orders).toHaveLength(28);
  const [request] = Object.entries(quotes!).map(([id, raw]) => readQuoteRequest(id, raw));
  expect(request!.invited.map(({ rounds }) => rounds.length)).toEqual([1, 1, 1]);
}, 60_000);
