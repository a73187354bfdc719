import { execFile } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { writeGstr2b } from '../../src/domain/gstr2b/write-gstr2b.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { operate, toDelivered } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { BUYER, paper, supplier } from './support.ts';

const companyId = 'sample-team-company';
const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const logIn = (role) =>
  desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS[role].uid });
const fileOf = (name, text) => ({
  name,
  mediaType: '',
  base64: Buffer.from(text).toString('base64'),
});
function saved(name, text) {
  writeFileSync(join(sandbox.folder, name), text);
  return join(sandbox.folder, name);
}
async function wholesale(...args) {
  const command = [entryFile('cli'), 'gstr2b', '--data-dir', join(sandbox.folder, 'cli'), ...args];
  const ended = await promisify(execFile)(process.execPath, [...command, '--json']).catch((e) => e);
  return { status: ended.code ?? 0, said: ended.stderr, ...JSON.parse(ended.stdout || '{}') };
}

test('finance loads a month, chases the seller and confirms a match, which outlasts the files', async () => {
  const product = await listProduct(sandbox);
  await logIn('admin');
  await desk.sees(product);
  await desk.add(product, 3);
  const orderId = `${await desk.checkOut({ costCentre: 'Production' })}-1`;
  await desk.allSent();
  await operate(sandbox, orderId, ...toDelivered());
  await desk.call('account.logout');
  await logIn('finance');

  const sample = await eventually(async () => {
    const { data } = JSON.parse(Buffer.from((await desk.call('gstr2b.sample')).base64, 'base64'));
    expect(data.docdata.b2b.map(({ ctin }) => ctin)).toContain(GSTIN.maharashtra);
    return data;
  });
  const load = (fields) =>
    desk.call('gstr2b.load', { file: fileOf('a.json', JSON.stringify({ ...sample, ...fields })) });
  await expect(load({ gstin: supplier(5) })).rejects.toThrow(/a\.json: .*not one of your company/);
  const { gstin, month } = await load({ docdata: {} });
  const own = async () =>
    (await desk.call('gstr2b.documents', { gstin, month })).rows.find(
      ({ books }) => books?.orderId === orderId,
    );
  const missing = await own();
  expect(missing).toMatchObject({ status: 'missing-in-2b', atRisk: missing.books.tax });

  const chase = () => desk.call('gstr2b.chase', { gstin, month, supplier: missing.gstin });
  await sandbox.update({ 'Mail/isOn': true });
  expect(await chase()).toMatchObject({ unmailed: expect.stringContaining('cannot mail') });
  await newSeller(sandbox, missing.gstin);
  expect(await chase()).toEqual({
    message: expect.stringContaining(missing.number),
    unmailed: null,
  });
  expect((await chase()).unmailed).toMatch(/today/);
  const { mails } = await desk.call('mail.list');
  expect(mails.filter(({ subject }) => subject.startsWith('GSTR-2B'))).toHaveLength(1);

  const { taxable, igst, cgst, sgst, total } = missing.books;
  const heads = { igst, cgst, sgst };
  const other = paper('ZZ/9', 0, {
    gstin: missing.gstin,
    date: missing.date,
    taxable,
    total,
    heads,
  });
  const text = writeGstr2b(gstin, month, [other]);
  const file = fileOf('b.json', text);
  expect(await desk.call('gstr2b.load', { file })).toMatchObject({ documents: 1, isRepeat: false });
  expect(await desk.call('gstr2b.load', { file })).toMatchObject({ isRepeat: true });
  const decisions = [{ ...(await own()).decision, verdict: 'confirmed' }];
  for (const user of [sandbox.user(), sandbox.user(SANDBOX_ACCOUNTS.buyer)])
    await expect(user.office.run('gstr2b.decide', { companyId, decisions })).rejects.toMatchObject({
      code: 'forbidden',
    });
  await desk.call('gstr2b.decide', { decisions });
  expect(await own()).toMatchObject({ status: 'matched', atRisk: 0 });
  await desk.allSent();

  await desk.call('account.logout');
  await logIn('finance');
  expect(await eventually(() => desk.call('gstr2b.months'))).toEqual([]);
  const marketplace = saved('address.json', JSON.stringify(sandbox.address));
  const run = await wholesale(
    saved('b.json', text),
    '--marketplace',
    marketplace,
    '--as',
    'finance',
  );
  expect(run.documents).toContainEqual(
    expect.objectContaining({ number: missing.number, status: 'matched' }),
  );
});

test('with a register the command needs no sign-in and starts no sandbox', async () => {
  const statement = saved('c.json', writeGstr2b(BUYER, '2026-11', [paper('INV/26-27/0042')]));
  const books = saved('r.csv', `GSTIN,Bill No,Date,Amount\n${supplier(1)},42,5/11/2026,1180`);
  expect(await wholesale(statement, statement, '--register', books)).toMatchObject({
    ...{ status: 0, said: expect.stringContaining('counts once') },
    documents: [{ gstin: supplier(1), number: '42', status: 'matched' }],
  });
  expect(existsSync(join(sandbox.folder, 'cli', 'sandbox'))).toBe(false);
  expect(await wholesale(statement, '--register', books, '--month', '102026')).toMatchObject({
    ...{ status: 1, said: expect.stringContaining('Nov 2026, not of Oct 2026') },
  });
});
