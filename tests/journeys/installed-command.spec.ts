import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import manifest from '../../package.json' with { type: 'json' };
import { SAMPLE_OPERATOR } from '../../src/main/features/operator/sign-in.ts';
import { expect, test } from './support/fixtures.ts';

const packaged = { tag: '@packaged' };
const SCRIPTS = { win32: 'resources/bin/wholesale.cmd', darwin: '../Resources/bin/wholesale' };
const onWindows = process.platform === 'win32';

/** Starts the installed app's command, with no display. */
function start(...args: string[]) {
  const folder = dirname(process.env.WHOLESALE_PACKAGED_APP);
  const script = join(folder, SCRIPTS[process.platform] ?? 'resources/bin/wholesale');
  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const line = [script, ...args].map((word) => `"${word}"`).join(' ');
  const child = onWindows ? spawn(line, { env, shell: true }) : spawn(script, args, { env });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    // On Windows, Electron itself prints an empty line first.
    ([[status], out, messages]) => ({ status, out: out.replace(/^\r\n/, ''), messages }),
  );
  return { child, ended };
}

const wholesale = (...args: string[]) => start(...args).ended;

test('the command prints its result alone, and ends with its status', packaged, async () => {
  const version = await wholesale('--version');
  expect(version).toEqual({ status: 0, out: `${manifest.version}\n`, messages: '' });
  expect(await wholesale('fly')).toMatchObject({
    status: 2,
    out: '',
    messages: expect.stringContaining("unknown command 'fly'"),
  });
});

test('it orders as the user of the open app', packaged, async ({ desk, sandbox, scratch }) => {
  const place = [`--data-dir=${desk.dataDir}`, `--marketplace=${sandbox.file}`];
  const { items } = await desk.call('catalogue.search', { stock: { min: 100 } });
  const product = items.find(({ sizes }) => sizes.length === 0);
  const list = join(scratch, 'सूची 1.csv');
  writeFileSync(list, `SKU,Quantity\n${product.productId},${product.minOrderQty}\n`);
  expect(await wholesale('order', list, ...place)).toMatchObject({
    status: 1,
    out: '',
    messages: expect.stringContaining('Nobody is signed in'),
  });

  await desk.logInAsSample();
  await desk.allSent();
  const placed = await wholesale('order', list, '--json', ...place);
  expect(placed.status, placed.messages).toBe(0);
  const { outcome, orders } = JSON.parse(placed.out);
  expect(outcome).toBe('placed');
  await desk.goto(`/order/${orders[0].id}`);
  await expect(desk.page.getByText(orders[0].poNumber).first()).toBeVisible();
});

test('commands share a sandbox of their own, and read input', packaged, async ({ scratch }) => {
  const place = [`--data-dir=${mkdtempSync(join(scratch, 'commands-'))}`, '--products=50'];
  const login = start('operator', 'login', SAMPLE_OPERATOR.email, ...place);
  login.child.stdin.end(SAMPLE_OPERATOR.password);
  const search = wholesale('search', 'steel', '--json', ...place);
  expect(await login.ended).toMatchObject({ status: 0, out: expect.stringContaining('Signed in') });
  expect(await search).toMatchObject({ status: 0, out: expect.stringMatching(/^{"query".*}\n$/) });
});
