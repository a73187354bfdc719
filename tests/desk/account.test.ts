import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { SIGN_IN_RETURN_PATH } from '../../src/domain/sign-in-page.ts';
import {
  GSTIN,
  eventually,
  newPerson,
  openTestDesk,
  type Person,
  type TestDesk,
} from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

const DUPLICATE = 'User already exists with this Email ID or Mobile No.';
const business = { companyName: 'Test Works', gstin: GSTIN.maharashtra };

let sandbox: TestSandbox;
let desk: TestDesk;

beforeAll(async () => {
  sandbox = await startTestSandbox();
  desk = openTestDesk(sandbox.source);
});
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const google = ({ email }: Person) =>
  desk.call('account.login', { method: 'google', sandboxEmail: email });
const verify = ({ email }: Person) =>
  desk.call('account.verifyGoogle', { email, sandboxEmail: email });
const password = ({ email }: Person, typed: string) =>
  desk.call('account.login', { method: 'password', email, password: typed });

/** Runs a way of getting in, and returns whose desk it became. Nobody is signed in afterwards. */
async function uidAfter(entry: Promise<unknown>) {
  await entry;
  const { uid } = (await desk.call('account.session'))!;
  await desk.allSent();
  await desk.call('account.logout');
  return uid;
}

async function changeAccount(change: object) {
  const { emulators, projectId } = sandbox.address;
  const response = await fetch(
    `${emulators!.auth}/identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts:update`,
    {
      method: 'POST',
      headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
      body: JSON.stringify(change),
    },
  );
  expect(response.status).toBe(200);
}

test('a wrong OTP can be typed again, and a second request within the cool-down sends nothing new', async () => {
  const person = newPerson();
  const first = await desk.call('account.sendOtp', person);
  expect(first.resendAfterSeconds).toBe(30);
  expect((await desk.call('account.sendOtp', person)).sandboxCode).toBe(first.sandboxCode);
  const register = (otp: string) =>
    desk.call('account.register', { person, business, proof: { method: 'otp', otp } });
  await expect(register('12345')).rejects.toThrow('Please enter a valid 6-digit OTP.');
  await expect(register('000000')).rejects.toThrow('Invalid OTP. Please try again.');

  const uid = await uidAfter(register(first.sandboxCode!));
  expect(await sandbox.read(`User/${uid}/Registration`)).toMatchObject({
    emailID: person.email,
    phone: person.phone,
    typeOfRegistration: 'mobile',
    typeOfUser: 'User',
    isLogin: 'false',
  });
});

test('a taken number or address is found only after its proof, and harms neither account', async () => {
  const first = newPerson();
  const uid = await uidAfter(desk.register(first));
  const second = newPerson();
  await expect(desk.register({ ...second, phone: first.phone })).rejects.toThrow(DUPLICATE);
  await expect(desk.register({ ...second, email: first.email.toUpperCase() })).rejects.toThrow(
    DUPLICATE,
  );
  await expect(verify(first)).rejects.toThrow(DUPLICATE);
  await verify(second);
  const { otp } = await desk.otpFor(first.phone);
  await expect(
    desk.call('account.register', {
      person: { ...second, phone: first.phone },
      business,
      proof: { method: 'google', otp },
    }),
  ).rejects.toThrow(DUPLICATE);

  expect(await desk.call('account.session')).toBeNull();
  expect(await uidAfter(desk.logIn(first))).toBe(uid);
  expect(await uidAfter(desk.register(second))).not.toBe(uid);
});

test('Google and a phone make one account, also after both were first tried at the login page', async () => {
  const person = newPerson();
  await expect(desk.logIn(person)).rejects.toThrow('User not found. Please register.');
  await expect(google(person)).rejects.toThrow('User not found. Please register.');
  await expect(
    desk.call('account.verifyGoogle', { email: person.email, sandboxEmail: 'other@example.com' }),
  ).rejects.toThrow('Please select the correct email id.');

  await verify(person);
  const { otp } = await desk.otpFor(person.phone);
  const register = (who: Person, code: string) =>
    desk.call('account.register', {
      person: who,
      business,
      proof: { method: 'google', otp: code },
    });
  await expect(register({ ...person, email: 'other@example.com' }, otp)).rejects.toThrow(
    'Please select the correct email id.',
  );
  await expect(register(person, '000000')).rejects.toThrow('Invalid OTP. Please try again.');
  const uid = await uidAfter(register(person, otp));

  expect(await sandbox.read(`User/UserRegistrationDetails/${uid}`)).toEqual({
    name: person.name,
    emailID: person.email,
    phone: person.phone,
  });
  expect([await uidAfter(google(person)), await uidAfter(desk.logIn(person))]).toEqual([uid, uid]);
});

test('a registration whose company could not be founded at once gets it from the outbox', async () => {
  const person = newPerson();
  const realFetch = globalThis.fetch;
  vi.stubGlobal('fetch', (url: URL, init?: RequestInit) =>
    String(init?.body).includes('"company.create"')
      ? Promise.reject(new Error('connection cut'))
      : realFetch(url, init),
  );
  try {
    await desk.call('account.register', {
      person,
      business,
      proof: await desk.otpFor(person.phone),
    });
    expect(await desk.call('app.status')).toMatchObject({ waiting: 1 });
  } finally {
    vi.unstubAllGlobals();
  }
  const { id } = (await desk.call('company.get'))!;
  const uid = await uidAfter(desk.allSent());
  expect(await sandbox.read(`Company/${id}/Members/${uid}`)).toMatchObject({
    role: 'admin',
    name: person.name,
  });
});

test('Google alone registers an invited colleague, without a company, and their address is fixed', async () => {
  const person = newPerson();
  await verify(person);
  await desk.call('account.register', { person, business: null, proof: { method: 'google' } });
  expect(await desk.call('company.get')).toBeNull();
  expect(await desk.call('profile.get')).toMatchObject({ registeredBy: 'email' });
  await expect(
    desk.call('profile.update', { name: 'A', email: 'new@example.com' }),
  ).rejects.toThrow('You sign in with this');
  const uid = await uidAfter(desk.call('profile.update', { name: 'A', phone: '96000 00001' }));
  expect(await sandbox.read(`User/${uid}/Registration`)).toMatchObject({
    name: 'A',
    phone: '+919600000001',
  });
  expect(await uidAfter(google(person))).toBe(uid);
});

test("Google with a mobile account's address asks for the OTP once, and works from then on", async () => {
  const person = newPerson();
  const uid = await uidAfter(desk.register(person));
  await expect(google(person)).rejects.toThrow('is registered with a mobile number');
  expect(await uidAfter(desk.logIn(person))).toBe(uid);
  expect(await uidAfter(google(person))).toBe(uid);
});

test('after Google takes over an unverified address, the OTP and the password come back', async () => {
  const person = newPerson();
  const proof = { ...(await desk.otpFor(person.phone)), password: 'first secret' };
  const uid = await uidAfter(desk.call('account.register', { person, business, proof }));
  await expect(google(person)).rejects.toThrow('Log in with its OTP now');

  // Left at that, it is an account that has lost both.
  await desk.restart();
  await expect(password(person, 'first secret')).rejects.toThrow('is wrong');
  await expect(desk.logIn(person)).rejects.toThrow('Choose Sign in with Google');
  await expect(desk.register(person)).rejects.toThrow('Choose Sign in with Google');

  await expect(google(person)).rejects.toThrow('Log in with its OTP now');
  expect(await desk.call('account.sendOtp', newPerson())).toMatchObject({ restores: false });
  const { sandboxCode, restores } = await desk.call('account.sendOtp', person);
  expect(restores).toBe(true);
  const restore = (otp: string) =>
    desk.call('account.login', { method: 'otp', otp, password: 'first secret' });
  await expect(restore('000000')).rejects.toThrow('Invalid OTP');
  expect(await desk.call('account.session')).toBeNull();
  expect([
    await uidAfter(restore(sandboxCode!)),
    await uidAfter(google(person)),
    await uidAfter(desk.logIn(person)),
    await uidAfter(password(person, 'first secret')),
  ]).toEqual([uid, uid, uid, uid]);
});

test('a refused address is given back, and the name that came with it is saved', async () => {
  const other = newPerson();
  await uidAfter(desk.register(other));
  const { uid, email } = await desk.register();
  await desk.call('profile.update', { name: 'New Name', email: other.email });
  const [refused] = await eventually(async () => {
    const entries = await desk.call('outbox.list');
    expect(entries).toMatchObject([{ state: 'refused', reason: DUPLICATE }]);
    return entries;
  });
  expect(refused!.typed).toEqual({ form: 'profile', values: { email: other.email } });
  expect(await sandbox.read(`User/${uid}/Registration`)).toMatchObject({
    name: 'New Name',
    emailID: email,
  });
  await uidAfter(desk.call('outbox.discard', refused));
});

test('only whoever has proved an address can see that it is taken', async () => {
  const person = newPerson();
  const uid = await uidAfter(desk.register(person));
  const claim = `Claims/${person.email.replace('.', ',')}`;
  expect(await sandbox.user({ email: person.email }).rest.get(claim)).toBe(uid);
  for (const other of [
    sandbox.user({ email: person.email }, { email_verified: false }),
    sandbox.user(),
    sandbox.visitor(),
  ]) {
    await expect(other.rest.get(claim)).rejects.toMatchObject({ code: 'forbidden' });
  }
});

test('a password signs in and can be reset, and is never written to the database', async () => {
  const person = newPerson();
  const proof = { ...(await desk.otpFor(person.phone)), password: 'first secret' };
  const uid = await uidAfter(desk.call('account.register', { person, business, proof }));
  expect(await uidAfter(password(person, 'first secret'))).toBe(uid);
  expect(JSON.stringify(await sandbox.read(''))).not.toContain('first secret');

  expect(await desk.call('account.requestPasswordReset', newPerson())).toEqual({
    sandboxCode: null,
  });
  const code = (await desk.call('account.requestPasswordReset', person)).sandboxCode!;
  await desk.call('account.resetPassword', { code, password: 'second secret' });
  await expect(
    desk.call('account.resetPassword', { code, password: 'third secret' }),
  ).rejects.toThrow('was used already');
  await expect(password(person, 'first secret')).rejects.toThrow('The email or password is wrong.');
  await expect(password(newPerson(), 'first secret')).rejects.toThrow(
    'The email or password is wrong.',
  );
  expect([
    await uidAfter(password(person, 'second secret')),
    await uidAfter(desk.logIn(person)),
  ]).toEqual([uid, uid]);
});

test('an account without a registration is left alone, and logs in once it is an operator', async () => {
  const { uid } = sandbox.operator();
  await sandbox.update({ [`User/${uid}/Registration`]: null, [`Admin/Operators/${uid}`]: null });
  for (let attempt = 0; attempt < 2; attempt++) {
    await expect(desk.call('account.login', { method: 'sample', uid })).rejects.toThrow(
      'User not found. Please register.',
    );
  }
  await sandbox.set(`Admin/Operators/${uid}`, true);
  await desk.call('account.login', { method: 'sample', uid });
  await eventually(async () => expect((await desk.call('capacities.get')).isOperator).toBe(true));
});

test('an expired sign-in keeps the work, which goes out after the next login', async () => {
  const buyer = await desk.register();
  await desk.allSent();
  await changeAccount({ localId: buyer.uid, disableUser: true });
  await desk.restart();
  await eventually(async () =>
    expect(await desk.call('account.session')).toEqual({ uid: buyer.uid, expired: true }),
  );
  await desk.call('profile.update', { name: 'Changed Meanwhile' });
  await expect(desk.logIn(buyer)).rejects.toThrow('This account is disabled.');
  expect(await desk.call('app.status')).toMatchObject({ waiting: 1 });

  await changeAccount({ localId: buyer.uid, disableUser: false });
  // The refused login spent the OTP, so a new one must come at once.
  await uidAfter(desk.logIn(buyer));
  expect(await sandbox.read(`User/${buyer.uid}/Registration/name`)).toBe('Changed Meanwhile');
});

test("on a real project, the OTP and Google wait for the browser, and Google's answer is checked", async () => {
  const address = { ...sandbox.address, signInPage: 'http://127.0.0.1/sign-in/' };
  const hosted = openTestDesk({ ...sandbox.source, locate: async () => address });
  const opening = () => eventually(() => new URL(hosted.opened.pop()!));
  const outcome = (call: Promise<unknown>) => call.catch((error: Error) => error.message);
  /** Plays the page in the browser, which sends back Google's token. */
  async function answered(call: Promise<unknown>, claims: object) {
    const result = outcome(call);
    const request = new URLSearchParams((await opening()).hash.slice(1));
    const body = new URLSearchParams({
      state: request.get('state')!,
      proof: JSON.stringify(claims),
    });
    await fetch(`http://127.0.0.1:${request.get('port')}${SIGN_IN_RETURN_PATH}`, {
      method: 'POST',
      body,
    });
    return result;
  }

  const sending = outcome(hosted.call('account.sendOtp', newPerson()));
  await opening();
  expect(await hosted.call('account.signInSteps')).toEqual({ inBrowser: true, domain: null });
  await hosted.call('account.cancelSignIn');
  expect(await sending).toBe('Signing in was cancelled.');

  const nameless = { sub: 'no-address' };
  expect(await answered(hosted.call('account.login', { method: 'google' }), nameless)).toBe(
    'Google authentication failed. Please try again.',
  );
  expect(await answered(hosted.call('account.verifyGoogle', {}), nameless)).toBe(
    'Failed to retrieve email from Google.',
  );
  // What the sandbox lets a buyer type counts for nothing here.
  const { name, email } = newPerson();
  const asked = hosted.call('account.verifyGoogle', { sandboxEmail: 'typed@example.com' });
  expect(await answered(asked, { sub: 'real', name, email, email_verified: true })).toEqual({
    name,
    email,
  });
  await hosted.close();
});
