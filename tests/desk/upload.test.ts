import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { USUAL_SSO_RULES } from '../../src/domain/sso.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { OfficeClient } from '../../src/marketplace/office-client.ts';
import { ssoPath } from '../../src/marketplace/sso-record.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller, writing } from '../support/rules.ts';
import { idToken, startTestSandbox, type Identity } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const officeAs = (user: Identity) => new OfficeClient(sandbox.address, async () => idToken(user));
const operator = officeAs(sandbox.operator());
const sellerId = await sandbox.read(`User/${SANDBOX_ACCOUNTS.seller.uid}/Selling/sellerId`);
const { gstin } = await sandbox.read(`Seller/${sellerId}/Profile`);

const address = join(sandbox.folder, 'address.json');
writeFileSync(address, JSON.stringify(sandbox.address));
async function wholesale(...args: string[]) {
  const where = ['--marketplace', address, '--data-dir', join(sandbox.folder, 'cli')];
  const command = [entryFile('cli'), ...where, ...args, '--json'];
  const ended = await promisify(execFile)(process.execPath, command).catch((error) => error);
  return { status: ended.code ?? 0, said: ended.stderr, ...JSON.parse(ended.stdout || '{}') };
}
const csv = (text: string) => ({ name: 'goods.csv', mediaType: 'text/csv', base64: btoa(text) });

test('an upload is checked, changes only the seller’s own goods, and adds nothing twice', async () => {
  await listProduct(sandbox, { productId: 'OWN-1', gstNo: gstin });
  const foreign = await listProduct(sandbox, { productId: 'NEW-1', gstNo: GSTIN.karnataka });
  await sandbox.publishCatalogue();
  const text = [
    'SKU,name,category,price,stock,colour,GSTIN,seller,approved',
    'OWN-1,Test spanner,Industrial,90,1000,Red,,,',
    'NEW-1,Test spanner,Industrial,50,5,,,,yes',
    `THEIRS,Hammer,Industrial,50,5,,${GSTIN.karnataka},,`,
    'NAMED,Hammer,Industrial,50,5,,,Other Traders,',
  ].join('\n');
  const run = { file: csv(text), prices: 'inclusive', defaultStock: 100, rename: false } as const;
  await expect(desk.call('upload.run', { ...run, dryRun: true })).rejects.toThrow(/logged in/);
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.seller.uid });
  await eventually(async () => expect((await desk.call('capacities.get')).seller).not.toBeNull());

  const preview = await desk.call('upload.preview', {
    file: run.file,
    map: { color: '', brand: 'F' },
  });
  expect(preview.tables[0]![5]).toMatchObject({ heading: 'colour', field: 'brand' });
  for (const dryRun of [true, false]) {
    const { outcomes, problemFile } = await desk.call('upload.run', { ...run, dryRun });
    const rows = Object.values(outcomes).map((outcome) => outcome.rows.map(({ row }) => row));
    expect(rows).toEqual([[3], [2], [2], [4, 5]]);
    expect(Buffer.from(problemFile!.base64, 'base64').toString()).toMatch(/another seller.*THEIRS/);
  }
  const stored = await sandbox.read('Admin/ProductDetails/Industrial/Power Tools/Spanners');
  expect(stored[foreign.productKey]).toEqual(foreign);
  const own = Object.values(stored).find((each) => each.productId === 'OWN-1');
  expect([own.kPrice, own.color, own.productAuth]).toEqual([90, undefined, true]);

  const file = join(sandbox.folder, 'goods.csv');
  writeFileSync(file, text);
  const required = { ...USUAL_SSO_RULES, provider: 'oidc.a', isRequired: true };
  await sandbox.update({
    [ssoPath('strict')]: required,
    [`User/${SANDBOX_ACCOUNTS.finance.uid}/Membership/companyId`]: 'strict',
  });
  const [again, orders, buyer, shutOut] = await Promise.all([
    wholesale('seller', 'import', file, '--as', 'seller'),
    wholesale('seller', 'orders', '--as', 'seller'),
    wholesale('seller', 'import', file, '--as', 'demo'),
    wholesale('seller', 'orders', '--as', 'finance'),
  ]);
  expect(shutOut.said).toContain('requires single sign-on');
  expect(again).toMatchObject({
    status: 0,
    imported: 0,
    duplicates: 2,
    problems: [{ row: 4 }, { row: 5 }],
  });
  expect(orders).toMatchObject({ status: 0, orders: [] });
  expect(buyer).toMatchObject({
    status: 1,
    said: expect.stringContaining('not a member of a seller'),
  });
}, 120_000);

test('only an operator sets the marketplace up', async () => {
  const { owner } = await newSeller(sandbox, GSTIN.karnataka);
  const words = { id: 'a', title: 'Sale', text: '', link: '/' };
  const commands = [
    ['operator.saveSettings', { changes: { name: 'Mine' } }],
    ['operator.addCategory', { levels: ['A', 'B'] }],
    ['operator.removeCategory', { levels: ['A'] }],
    ['operator.saveBanner', words],
    ['operator.moveBanner', { id: 'a', position: 0 }],
    ['operator.removeBanner', { id: 'a' }],
  ] as const;
  for (const user of [owner, sandbox.user()])
    for (const [name, input] of commands)
      await expect(officeAs(user).run(name, input as never)).rejects.toMatchObject({
        code: 'forbidden',
      });
  await writing(owner, { 'Admin/Banners/a': words });
  expect(await sandbox.read('Admin/Banners')).toBeNull();
});

test('settings are checked, and a new payee is confirmed', async () => {
  const upi = { address: 'new@example', name: 'New', category: '5085' };
  const save = (changes: object, confirmsPayee = false) =>
    operator.run('operator.saveSettings', { changes, confirmsPayee });
  await expect(save({ upi })).rejects.toThrow(/Confirm/);
  await expect(save({ sellerSite: 'http://example.com' })).rejects.toThrow(/https/);
  await save({ upi, phone: null }, true);
  await eventually(async () =>
    expect(await desk.call('app.settings')).toMatchObject({ upi, phone: null, name: 'Wholesale' }),
  );
});

test('a category is added once, and removed only when empty', async () => {
  const before = await sandbox.read('Admin/L2');
  const levels = ['Marine', 'Ropes', 'Mooring'];
  await operator.run('operator.addCategory', { levels });
  await expect(
    operator.run('operator.addCategory', { levels: ['marine', 'ropes'] }),
  ).rejects.toThrow(/already/);
  await listProduct(sandbox, { L1: 'Marine', L2: 'Ropes', L3: 'Mooring', productAuth: false });
  await expect(operator.run('operator.removeCategory', { levels })).rejects.toThrow(
    /holds products/,
  );
  await sandbox.set('Admin/ProductDetails/Marine', null);
  await operator.run('operator.removeCategory', { levels: ['Marine'] });
  expect(await sandbox.read('Admin/L2')).toEqual(before);
});

test('banners reach a desk in order, and lead nowhere outside the app', async () => {
  const picture = PNG.sync.write(new PNG({ width: 4, height: 2 })).toString('base64');
  const save = (id: string, more = {}) =>
    operator.run('operator.saveBanner', {
      id,
      title: id,
      text: '',
      link: '/spend',
      picture,
      ...more,
    });
  for (const link of ['https://example.com', '//example.com', '/\\example.com'])
    await expect(save('a', { link })).rejects.toThrow(/page of this app/);
  await expect(save('a', { picture: btoa('<svg >') })).rejects.toThrow(/PNG/);
  for (const id of ['a', 'b', 'c', 'c']) await save(id);
  await operator.run('operator.moveBanner', { id: 'c', position: 0 });
  await operator.run('operator.removeBanner', { id: 'b' });
  await eventually(async () =>
    expect(await desk.call('banners.list')).toMatchObject(
      ['c', 'a'].map((id) => ({ id, picture: `data:image/png;base64,${picture}` })),
    ),
  );
  expect(Object.keys(await sandbox.read('Admin/BannerPictures'))).toHaveLength(2);
});
