import type { AuthBlockingEvent } from 'firebase-functions/identity';
import { afterAll, expect, test, vi } from 'vitest';
import { checkDirectorySignIn } from '../../firebase/functions/directory-gate.ts';
import { PROTOCOL } from '../../src/domain/commands/command.ts';
import { HOUR } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { SIGN_IN_OLDER_ACCOUNT, SIGN_IN_RETURN_PATH } from '../../src/domain/sign-in-page.ts';
import { domainProof, USUAL_SSO_RULES } from '../../src/domain/sso.ts';
import { REGISTRATION } from '../../src/marketplace/registration-record.ts';
import { linkAllowedPath } from '../../src/marketplace/sso-record.ts';
import { askingDns } from '../../src/office/core/dns.ts';
import { Office } from '../../src/office/office.ts';
import { eventually, newPerson, openTestDesk, unreachable } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newCompany, newSeller } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';
import { startDirectory, startDns } from './directory.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const operator = sandbox.operator().office;
const GSTIN = '27AAPFU0939F1ZV';
const REQUIRED = { ...USUAL_SSO_RULES, isRequired: true };

async function companyWithDirectory(name: string) {
  const company = await newCompany(sandbox);
  const [companyId, provider, domain] = [company.id, `oidc.${name}`, `${name}.example`];
  await operator.run('operator.tieProvider', { companyId, provider });
  await company.admin.office.run('sso.proveDomain', { companyId, domain });
  /** The token that Firebase gives after a sign-in through this directory. */
  const signIn = (known: { uid?: string; email: string }, hoursAgo = 0, subject = known.email) =>
    sandbox.user(known, {
      phone_number: undefined,
      auth_time: Math.floor((Date.now() - hoursAgo * HOUR) / 1000),
      firebase: { sign_in_provider: provider, identities: { [provider]: [subject] } },
    });
  return { ...company, companyId, provider, domain, signIn };
}

const enter = (user: TestUser) => user.office.run('sso.enter', {});
const reads = (user: TestUser, path: string) =>
  user.rest.get(path).then(
    () => true,
    () => false,
  );

test('a domain is proved by its TXT record, by an admin, for one company', async () => {
  const dns = await startDns();
  const database = officeDatabase(sandbox.address);
  const office = new Office(database, console.error, undefined, null, askingDns([dns.server]));
  const [ours, theirs] = [await companyWithDirectory('a'), await companyWithDirectory('b')];
  async function prove(user: TestUser, companyId: string, domain: string) {
    const input = { companyId, domain };
    const request = { protocol: PROTOCOL, id: pushKey(), name: 'sso.proveDomain', input };
    const outcome = await office.serve(request, user, '');
    return outcome.status === 'refused' ? outcome.error.message : outcome.status;
  }
  const { name, value } = domainProof('works.example', ours.id);
  expect(await prove(ours.admin, ours.id, 'works.example')).toMatch('no TXT record');
  dns.records.set(name, value);
  expect(await prove(theirs.admin, theirs.id, 'works.example')).toMatch('no TXT record');
  expect(await prove(theirs.admin, ours.id, 'works.example')).toMatch('no longer a member');
  expect(await prove(await ours.member('buyer'), ours.id, 'works.example')).toMatch('Your role');
  expect(await prove(ours.admin, ours.id, ' @Works.Example')).toBe('done');
  expect(await prove(theirs.admin, theirs.id, 'works.example')).toMatch('Another company');
  expect(await prove(ours.admin, ours.id, 'gmail.com')).toMatch('no company can claim it');
  expect(await prove(ours.admin, ours.id, 'co.in')).toMatch('many domains share');
  dns.close();

  const tie = { companyId: theirs.id, provider: ours.provider };
  await expect(operator.run('operator.tieProvider', tie)).rejects.toThrow('another company');
  await expect(theirs.admin.office.run('operator.tieProvider', tie)).rejects.toThrow('operator');
});

test('a directory never signs in as another company’s person', async () => {
  const [ours, theirs] = [await companyWithDirectory('c'), await companyWithDirectory('d')];
  const { uid } = ours.admin;
  await sandbox.set(`User/${uid}/Membership`, { companyId: ours.id });
  const stranger = theirs.signIn({ uid, email: 'admin@c.example' });
  await expect(enter(stranger)).rejects.toThrow('not at a domain');
  await expect(enter(theirs.signIn({ uid, email: 'admin@d.example' }))).rejects.toThrow(
    'directory of its own',
  );
  await ours.member('buyer');
  await expect(enter(theirs.signIn({ uid, email: 'admin@d.example' }))).rejects.toThrow('team');
  expect(await reads(stranger, `${ours.path}/Orders`)).toBe(false);
  expect(await reads(stranger, `User/${uid}`)).toBe(false);
  await expect(stranger.office.run('team.repairMembership', {})).rejects.toThrow('expired');

  const gate = (providerId: string, named: string, email = named) =>
    checkDirectorySignIn(officeDatabase(sandbox.address), {
      data: { uid, email },
      additionalUserInfo: { providerId, profile: { email: named } },
    } as unknown as AuthBlockingEvent);
  await expect(gate('oidc.d', 'admin@c.example')).rejects.toThrow('does not speak');
  await expect(gate('oidc.d', 'own@d.example', 'admin@c.example')).rejects.toThrow(
    'does not speak',
  );
  expect(await gate('oidc.c', 'admin@c.example')).toEqual({ emailVerified: true });
  await sandbox.set(`User/${uid}/${REGISTRATION}`, { emailID: 'admin@c.example' });
  await expect(gate('oidc.c', 'admin@c.example')).rejects.toThrow(SIGN_IN_OLDER_ACCOUNT);
  await ours.admin.office.run('sso.allowLink', {});
  expect(await gate('oidc.c', 'admin@c.example')).toEqual({ emailVerified: true });
  await sandbox.set(linkAllowedPath(uid), Date.now() - HOUR);
  await expect(gate('oidc.c', 'admin@c.example')).rejects.toThrow(SIGN_IN_OLDER_ACCOUNT);
  await sandbox.set(`Admin/Operators/${uid}`, true);
  await expect(gate('oidc.c', 'admin@c.example')).rejects.toThrow('An operator’s account');
  expect(await gate('google.com', 'admin@c.example')).toBeUndefined();
});

test('it is required without locking an admin out, and a sign-in lasts its hours', async () => {
  const { companyId, path, provider, domain, admin, member, signIn } =
    await companyWithDirectory('e');
  await member('admin');
  const require = ({ office }: TestUser) => office.run('sso.setRules', { companyId, ...REQUIRED });
  await expect(require(admin)).rejects.toThrow('lock you out');
  const person = { uid: admin.uid, email: 'admin@e.example' };
  const [fresh, stale] = [signIn(person, 167), signIn(person, 169)];
  await enter(fresh);
  await require(fresh);

  const orders = `${path}/Orders`;
  const whoReads = () => Promise.all([fresh, stale, admin].map((user) => reads(user, orders)));
  expect(await whoReads()).toEqual([true, false, false]);
  for (const user of [stale, admin]) await expect(require(user)).rejects.toThrow('expired');
  await expect(fresh.office.run('sso.removeDomain', { companyId, domain })).rejects.toThrow(
    'Your own address is at e.example',
  );
  const invite = (contact: string) =>
    fresh.office.run('team.invite', { companyId, contact, role: 'finance', limit: null });
  await expect(invite('new@other.example')).rejects.toThrow('has not proved other.example');
  await invite('new@e.example');
  await expect(fresh.office.run('team.remove', { companyId, uid: admin.uid })).rejects.toThrow(
    'no other admin has signed in',
  );

  await operator.run('operator.tieProvider', { companyId, provider });
  expect(await whoReads()).toEqual([true, false, true]);
  await operator.run('operator.untieProvider', { companyId });
  expect(await whoReads()).toEqual([false, false, true]);
});

test('a newcomer gets the chosen role, and once removed needs an invitation', async () => {
  const { companyId, path, admin, signIn } = await companyWithDirectory('f');
  await admin.office.run('sso.setRules', { companyId, ...USUAL_SSO_RULES, role: 'buyer' });
  const email = 'new@f.example';
  const user = signIn({ email });
  const standing = () => sandbox.read(`${path}/Members/${user.uid}`);
  await enter(user);
  expect(await standing()).toMatchObject({ role: 'buyer', limit: 0, email });

  await admin.office.run('team.remove', { companyId, uid: user.uid });
  const renamed = signIn({ email: 'renamed@f.example' }, 0, email);
  for (const again of [user, renamed, signIn({ email }, 0, 'new-subject')])
    await expect(enter(again)).rejects.toThrow('no longer a member');
  await admin.office.run('team.invite', {
    companyId,
    contact: email,
    role: 'finance',
    limit: null,
  });
  await enter(user);
  expect(await standing()).toMatchObject({ role: 'finance' });
});

test('a desk signs in through a real provider, and is emptied when that ends', async () => {
  const { companyId, domain } = await companyWithDirectory('g');
  const directory = await startDirectory();
  const address = { ...sandbox.address, signInPage: 'http://127.0.0.1/sign-in/' };
  const source = { ...sandbox.source, locate: async () => address };
  const desk = openTestDesk(source, { managed: { SignInDomain: domain } });

  expect(await desk.call('account.signInSteps')).toMatchObject({ domain });
  const loggedIn = desk.call('account.login', { method: 'sso', email: `new@${domain}` });
  await eventually(() => expect(desk.opened).toHaveLength(1));
  const asked = new URLSearchParams(new URL(desk.opened[0]!).hash.slice(1));
  expect(asked.get('provider')).toBe('oidc.g');
  const proof = JSON.stringify({ idToken: await directory.idTokenOf('new@g.example') });
  await fetch(`http://127.0.0.1:${asked.get('port')}${SIGN_IN_RETURN_PATH}`, {
    method: 'POST',
    body: new URLSearchParams({ proof, state: asked.get('state')! }),
  });
  await loggedIn;
  directory.close();
  expect(await desk.call('company.get')).toMatchObject({ id: companyId, role: 'requester' });
  expect(await desk.call('profile.get')).toMatchObject({ name: 'Sample Colleague', phone: null });

  const { endsAt } = (await desk.call('sso.signIn'))!;
  await desk.restart(unreachable(source), () => vi.setSystemTime(endsAt + HOUR));
  const after = [await desk.call('account.session'), await desk.call('company.get')];
  vi.useRealTimers();
  expect(after).toEqual([null, null]);
  await desk.close();
});

test('only the browser tells of an older account, whose address is then verified', async () => {
  const { domain } = await companyWithDirectory('k');
  const address = { ...sandbox.address, signInPage: 'http://127.0.0.1/sign-in/' };
  const [plain, desk] = [
    openTestDesk(sandbox.source),
    openTestDesk({ ...sandbox.source, locate: async () => address }),
  ];
  const person = { ...newPerson(), email: `early@${domain}` };
  const [{ email }, password] = [person, 'first secret'];
  const proof = { ...(await plain.otpFor(person.phone)), password };
  const business = { companyName: 'Own Works', gstin: GSTIN };
  await plain.call('account.register', { person, business, proof });

  const login = desk.call('account.login', { method: 'sso', email });
  const refused = expect(login).rejects.toThrow('You have an account here already');
  await eventually(() => expect(desk.opened).toHaveLength(1));
  const asked = new URLSearchParams(new URL(desk.opened[0]!).hash.slice(1));
  await fetch(`http://127.0.0.1:${asked.get('port')}${SIGN_IN_RETURN_PATH}`, {
    method: 'POST',
    body: new URLSearchParams({ error: SIGN_IN_OLDER_ACCOUNT, state: asked.get('state')! }),
  });
  await refused;
  await expect(desk.call('account.login', { method: 'password', email, password })).rejects.toThrow(
    'Open the link that we have mailed',
  );
  const { uid } = (await plain.call('account.session'))!;
  expect(await sandbox.read(linkAllowedPath(uid))).toBeNull();
  await Promise.all([plain.close(), desk.close()]);
});

test('an older account is linked, and other logins end once it is required', async () => {
  const [desk, other] = [openTestDesk(sandbox.source), openTestDesk(sandbox.source)];
  const person = await other.register({ ...newPerson(), email: 'founder@h.example' });
  const { uid, email, companyId } = person;
  await operator.run('operator.tieProvider', { companyId, provider: 'oidc.h' });
  await other.call('sso.proveDomain', { domain: 'h.example' });

  const bySso = (typed: string) => desk.call('account.login', { method: 'sso', email: typed });
  await expect(bySso('a@unknown.example')).rejects.toThrow('No company has single sign-on');
  await expect(bySso(email)).rejects.toThrow('You have an account here already');
  await desk.logIn(person);
  await bySso(email);
  expect(await desk.call('account.session')).toEqual({ uid, expired: false });
  expect(await desk.call('company.get')).toMatchObject({ id: companyId, role: 'admin' });

  await desk.call('sso.setRules', REQUIRED);
  await expect(
    desk.call('team.invite', { contact: '9876500001', role: 'finance', limit: null }),
  ).rejects.toThrow('a mobile number cannot use it');
  await eventually(async () => expect(await other.call('account.session')).toBeNull());
  expect(await other.call('company.get')).toBeNull();
  await expect(other.logIn(person)).rejects.toThrow('requires single sign-on');
  await Promise.all([desk.close(), other.close()]);
});

test('an unverified address keeps its OTP and password, whether refused or let in', async () => {
  const { companyId, path, domain } = await companyWithDirectory('i');
  const desk = openTestDesk(sandbox.source);
  const person = { ...newPerson(), email: `early@${domain}` };
  const { email } = person;
  const proof = { ...(await desk.otpFor(person.phone)), password: 'first secret' };
  await desk.call('account.register', {
    person,
    business: { companyName: 'Own Works', gstin: GSTIN },
    proof,
  });
  const { uid } = (await desk.call('account.session'))!;
  const own = (await desk.call('company.get'))!.id;
  await desk.call('account.logout');
  const bySso = () => desk.call('account.login', { method: 'sso', email });
  const byOtp = () => desk.logIn(person);
  const byPassword = () =>
    desk.call('account.login', { method: 'password', email, password: proof.password });
  async function expectEachWorks(...ways: (() => Promise<unknown>)[]) {
    for (const way of ways) {
      await way();
      expect(await desk.call('account.session')).toMatchObject({ uid });
      await desk.call('account.logout');
    }
  }

  await operator.run('operator.tieProvider', { companyId: own, provider: 'oidc.own' });
  await expect(bySso()).rejects.toThrow('You have an account here already');
  await expect(byOtp()).rejects.toThrow('has a directory of its own');
  await expectEachWorks(byOtp, byPassword);

  await operator.run('operator.untieProvider', { companyId: own });
  await sandbox.set(linkAllowedPath(uid), Date.now() - HOUR);
  await expect(bySso()).rejects.toThrow('You have an account here already');
  await expectEachWorks(byPassword, bySso, byOtp, byPassword);
  expect(await sandbox.read(`User/${uid}/Membership`)).toMatchObject({ companyId });
  expect(await sandbox.read(`${path}/Members/${uid}`)).toMatchObject({ role: 'requester' });
  await desk.close();
});

test('a directory’s token is no operator’s and no seller’s', async () => {
  const { companyId, domain, signIn } = await companyWithDirectory('j');
  const desk = openTestDesk(sandbox.source);
  const person = await desk.register({ ...newPerson(), email: `both@${domain}` });
  const { uid, email } = person;
  const { id: sellerId } = await newSeller(sandbox, GSTIN);
  await sandbox.update({
    [`Admin/Operators/${uid}`]: true,
    [`User/${uid}/Selling`]: { sellerId },
    [`Seller/${sellerId}/Members/${uid}`]: { name: person.name, role: 'owner' },
  });
  const bySso = () => desk.call('account.login', { method: 'sso', email });
  const token = signIn({ uid, email });
  await expect(bySso()).rejects.toThrow('An operator’s account');
  await expect(enter(token)).rejects.toThrow('An operator’s account');

  // Made an operator after the directory had admitted them.
  await sandbox.set(`Admin/Operators/${uid}`, null);
  await bySso();
  await sandbox.set(`Admin/Operators/${uid}`, true);
  for (const path of ['Operations', 'User', `Seller/${sellerId}`])
    expect([await reads(token, path), await reads(sandbox.user({ uid }), path)]).toEqual([
      false,
      true,
    ]);
  const { office } = token;
  await expect(office.run('operator.untieProvider', { companyId })).rejects.toThrow(
    'Only an operator',
  );
  await expect(office.run('seller.removeMember', { sellerId, uid })).rejects.toThrow('buying only');
  const invitation = { sellerId, contact: 'a@b.example', role: 'owner' } as const;
  await expect(office.run('seller.invite', invitation)).rejects.toThrow('buying only');
  expect(await desk.call('capacities.get')).toEqual({ seller: null, isOperator: false });

  await desk.logIn(person);
  await eventually(async () =>
    expect(await desk.call('capacities.get')).toMatchObject({
      seller: { id: sellerId },
      isOperator: true,
    }),
  );
  await desk.close();
});
