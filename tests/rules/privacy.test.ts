import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { databaseRules } from '../../firebase/rules/index.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { registrationUpdates } from '../../src/marketplace/registration-record.ts';
import { listProduct, SITE } from '../support/desk.ts';
import { newCompany, reading, writing } from '../support/rules.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

test('database.rules.json is what firebase/rules builds', () => {
  expect(readFileSync('firebase/database.rules.json', 'utf8')).toBe(databaseRules());
});

test('what no rule names is denied, to an operator too', async () => {
  for (const client of [sandbox.visitor(), sandbox.user(), sandbox.operator()]) {
    expect(await reading(client, '')).toBe('denied');
    expect(await reading(client, 'Admin')).toBe('denied');
    expect(await writing(client, { Elsewhere: 1 })).toBe('denied');
  }
});

test("a buyer reads their own data and their company's, and writes only their own", async () => {
  const { admin: owner, path } = await newCompany(sandbox);
  const { admin: other } = await newCompany(sandbox);
  const user = `User/${owner.uid}`;
  for (const own of [user, `${user}/AddToCart`, `${path}/Budgets`, `${path}/Orders`]) {
    expect([own, await reading(other, own), await reading(sandbox.visitor(), own)]).toEqual([
      own,
      'denied',
      'denied',
    ]);
    expect([own, await reading(owner, own)]).toEqual([own, 'allowed']);
  }
  for (const updates of [
    { [`${user}/WishList/p`]: true },
    { [`${user}/AddToCart/p`]: { prdQuantity: 1, size: 'S' } },
    { [`${user}/Registration/name`]: 'A name' },
    { [`User/UserRegistrationDetails/${owner.uid}`]: { name: 'A', emailID: 'a', phone: '1' } },
  ]) {
    expect([updates, await writing(other, updates), await writing(owner, updates)]).toEqual([
      updates,
      'denied',
      'allowed',
    ]);
  }
});

test('a requester reads no spend, and only admins and finance the audit log', async () => {
  const { admin, path, member } = await newCompany(sandbox);
  const readable = async (user: Parameters<typeof reading>[0]) => {
    const nodes = ['', 'Sites', 'Members', 'Orders', 'Approvals', 'Budgets', 'Indents', 'Audit'];
    const answers = await Promise.all(nodes.map((node) => reading(user, `${path}/${node}`)));
    return nodes.filter((_, at) => answers[at] === 'allowed').join(' ');
  };
  const all = 'Sites Members Orders Approvals Budgets Indents';
  expect(await readable(await member('requester'))).toBe('Sites Members');
  expect(await readable(await member('buyer'))).toBe(all);
  expect(await readable(await member('approver'))).toBe(all);
  expect(await readable(await member('finance'))).toBe(`${all} Audit`);
  expect(await readable(admin)).toBe(`${all} Audit`);
  for (const user of [admin, sandbox.operator()])
    expect(await writing(user, { [`${path}/Audit/a`]: { action: 'Added' } })).toBe('denied');
});

test('only an operator lists users, companies and orders, and nobody reads who has another number', async () => {
  const [buyer, operator] = [sandbox.user(), sandbox.operator()];
  for (const list of [
    'User',
    'User/UserRegistrationDetails',
    'Company',
    'OrderIndex',
    'Enquiries',
    'Register',
    'OperatorQueue',
  ]) {
    expect([list, await reading(buyer, list), await reading(operator, list)]).toEqual([
      list,
      'denied',
      'allowed',
    ]);
  }
  expect(await reading(buyer, `Claims/${sandbox.user().phone}`)).toBe('denied');
  expect(await reading(buyer, `Claims/${buyer.phone}`)).toBe('allowed');
  expect(await reading(buyer, 'Admin/Operators')).toBe('denied');
});

test('anybody reads the catalogue, and only an operator changes it', async () => {
  const product = `Admin/ProductDetails/${recordPath(await listProduct(sandbox))}`;
  const [buyer, operator] = [sandbox.user(), sandbox.operator()];
  expect(await reading(sandbox.visitor(), product)).toBe('allowed');
  for (const updates of [
    { [`${product}/kPrice`]: 1 },
    { 'Admin/L2/New/Child': true },
    { 'Admin/Settings/rupeesPerPoint': 1 },
    { 'Admin/CatalogueFeed/p/at': 1 },
  ]) {
    expect([updates, await writing(buyer, updates), await writing(operator, updates)]).toEqual([
      updates,
      'denied',
      'allowed',
    ]);
  }
  for (const client of [buyer, operator])
    expect(await writing(client, { [`Admin/Operators/${buyer.uid}`]: true })).toBe('denied');
});

test('an invitation is read by its verified contact, and a former member reads only that they are gone', async () => {
  const { id, path, member } = await newCompany(sandbox);
  const invited = sandbox.user();
  const unverified = sandbox.user({ email: invited.email }, { email_verified: false });
  for (const key of [invited.phone, invited.email.replaceAll('.', ',')]) {
    for (const place of [`Invitations/${key}/${id}`, `${path}/Invitations/${key}`]) {
      const readers = [invited, unverified, sandbox.user(), sandbox.visitor()];
      const outcomes = await Promise.all(readers.map((client) => reading(client, place)));
      expect([place, ...outcomes]).toEqual([place, 'allowed', 'denied', 'denied', 'denied']);
    }
  }
  const removed = await member('admin');
  await sandbox.set(`${path}/Members/${removed.uid}`, null);
  for (const node of ['Members', 'Departures'])
    expect(await reading(removed, `${path}/${node}/${removed.uid}`)).toBe('allowed');
  for (const node of ['Members', 'Orders', 'Lists', 'Invitations'])
    for (const client of [removed, invited])
      expect(await reading(client, `${path}/${node}`)).toBe('denied');
  expect(await reading(sandbox.visitor(), 'Reviews/p')).toBe('allowed');
});

test('only the office writes what it decides, and only it reads its own notes', async () => {
  const { id, path, admin } = await newCompany(sandbox);
  const [stranger, operator] = [sandbox.user(), sandbox.operator()];
  // A token's own claims are under `auth.token`, so these do not make it the office.
  const pretender = sandbox.user({ uid: 'wholesale-office' }, { office: true });
  const writes = {
    'Company/fresh/Profile': { name: 'Mine' },
    [`${path}/Profile/name`]: 'A name',
    [`${path}/Sites/primary`]: { ...SITE, id: null },
    [`${path}/Budgets/_b`]: { costCentre: 'b', period: 'year' },
    [`${path}/Lists/l/name`]: 'A list',
    [`${path}/Orders/o/status`]: 'Shipped',
    [`${path}/Members/${stranger.uid}`]: { role: 'admin', name: 'x', joinedAt: 1 },
    [`${path}/Members/${admin.uid}`]: null,
    [`${path}/Invitations/${stranger.phone}`]: { role: 'admin', contact: stranger.phone },
    [`Invitations/${stranger.phone}/${id}`]: null,
    [`User/${stranger.uid}/Membership`]: { companyId: id },
    [`User/${admin.uid}/Membership`]: null,
    [`Reviews/p/${admin.uid}`]: { stars: 5 },
    'OrderIndex/o': { companyId: id },
    'Register/r': 1,
    'OperatorQueue/q': 1,
    'Enquiries/e': { message: 'Hello' },
    'Office/format': 1,
    [`Office/Outcomes/${admin.uid}/command`]: { json: '{}' },
    [`Office/Tallies/${id}`]: null,
  };
  for (const client of [admin, stranger, operator, pretender, sandbox.visitor()]) {
    for (const [place, value] of Object.entries(writes))
      expect([place, await writing(client, { [place]: value })]).toEqual([place, 'denied']);
    for (const place of ['Office', `Office/Outcomes/${admin.uid}`])
      expect([place, await reading(client, place)]).toEqual([place, 'denied']);
  }
});

test("a stranger cannot take a user's address", async () => {
  const [admin, stranger] = [sandbox.user(), sandbox.user()];
  const contact = ({ email, phone }: typeof admin) => ({ name: 'x', email, phone });
  expect(await writing(admin, registrationUpdates(admin.uid, contact(admin), 'mobile', 0))).toBe(
    'allowed',
  );
  expect(
    await writing(stranger, registrationUpdates(stranger.uid, contact(admin), 'mobile', 0)),
  ).toBe('denied');
  expect(await writing(stranger, { 'Claims/somebody@example,com': stranger.uid })).toBe('denied');
});

test('sizes and types are bounded, and there is no place for a password', async () => {
  const { admin, path } = await newCompany(sandbox);
  const user = `User/${admin.uid}`;
  const cases: [string, unknown, ...unknown[]][] = [
    [`${user}/AddToCart/p/prdQuantity`, 100_000, 100_001, 0, -1, 1.5, '3', { a: 1 }],
    [`${user}/AddToCart/p/size`, 'x'.repeat(60), 'x'.repeat(61), 7],
    [`${user}/WishList/p`, true, false, 'yes', { a: true }],
    [`${user}/Registration/name`, 'x'.repeat(5_000), 'x'.repeat(5_001), { a: 'b' }],
    [`${user}/Registration/typeOfUser`, 'User', 'Admin'],
  ];
  for (const [place, good, ...bad] of cases) {
    expect([place, await writing(admin, { [place]: good })]).toEqual([place, 'allowed']);
    for (const value of bad)
      expect([place, await writing(admin, { [place]: value })]).toEqual([place, 'denied']);
  }
  for (const place of [
    `${user}/Registration/password`,
    `${user}/AddToCart/p/other`,
    `${user}/Other`,
    `${path}/Other`,
    `${user}/WishList`,
  ]) {
    expect([place, await writing(admin, { [place]: 'text' })]).toEqual([place, 'denied']);
  }
});
