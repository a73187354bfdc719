import { expect, test, vi } from 'vitest';
import {
  ProxySignIn,
  type Credentials,
  type Passwords,
} from '../../src/main/hosts/electron/network/sign-in.ts';
import {
  proxySettings,
  unattendedSignIn,
} from '../../src/main/hosts/electron/network/unattended.ts';

const challenge = { isProxy: true, host: 'proxy.example', port: 3128 };
const PROXY = 'proxy.example:3128';
const entered = (password: string, remember = false) => ({ username: 'u', password, remember });

const passwordsIn = (kept: Map<string, Credentials>): Passwords => ({
  recall: (proxy) => kept.get(proxy),
  keep: (proxy, given) => void (given ? kept.set(proxy, given) : kept.delete(proxy)),
});

function signInWith(answers: (ReturnType<typeof entered> | null)[], kept = new Map()) {
  const ask = vi.fn(async () => answers.shift() ?? null);
  const signIn = new ProxySignIn({ ...passwordsIn(kept), ask, remedy: () => 'sign in' });
  return { signIn, ask, kept };
}

test('one connection tries each password, and only one that passed is remembered', async () => {
  const { signIn, ask, kept } = signInWith([entered('wrong', true), entered('right', true)]);
  const [first, second] = [signIn.attempt(), signIn.attempt()];
  const [tried, waiting] = [first.answer(challenge), second.answer(challenge)];
  expect(await tried).toMatchObject({ password: 'wrong' });
  expect(await first.answer(challenge)).toMatchObject({ password: 'right' });
  expect(kept.size).toBe(0);
  first.end(true);
  expect(await waiting).toMatchObject({ password: 'right' });
  expect(ask).toHaveBeenCalledTimes(2);
  expect(kept.get(PROXY)).toEqual({ username: 'u', password: 'right' });
});

test('a remembered password is used until it is refused, and Cancel holds until a check', async () => {
  const { signIn, ask, kept } = signInWith(
    [null, entered('new')],
    new Map([[PROXY, { username: 'u', password: 'old' }]]),
  );
  const first = signIn.attempt();
  expect(await first.answer(challenge)).toMatchObject({ password: 'old' });
  expect(ask).not.toHaveBeenCalled();
  expect(await first.answer(challenge)).toBeNull();
  first.end(false);
  const second = signIn.attempt();
  expect(await second.answer(challenge)).toBeNull();
  second.end(false);
  expect(ask).toHaveBeenCalledOnce();

  signIn.forgetCancels();
  const third = signIn.attempt();
  expect(await third.answer(challenge)).toMatchObject({ password: 'new' });
  third.end(true);
  expect(kept.size).toBe(0);
});

test("a site is never given the proxy's password", async () => {
  const { signIn } = signInWith([], new Map([[PROXY, entered('kept')]]));
  const site = { ...challenge, isProxy: false };
  expect([await signIn.attempt().answer(site), signIn.known(site)]).toEqual([null, null]);
  expect(signIn.known(challenge)).toMatchObject({ password: 'kept' });
});

test("a command takes the policy's server, else HTTPS_PROXY, else the app's proxy", () => {
  const script = { ProxyPacUrl: 'https://intranet.example/proxy.pac' };
  const withPassword = { HTTPS_PROXY: `http://u:p@${PROXY}` };
  expect(proxySettings(script, {})).toEqual(script);
  expect(proxySettings({ ProxyServer: PROXY }, withPassword)).toEqual({ ProxyServer: PROXY });
  expect(proxySettings(script, withPassword)).toBeNull();
  expect(proxySettings({}, { ALL_PROXY: `socks5://${PROXY}` })).toBeNull();
  expect(proxySettings(script, { HTTPS_PROXY: PROXY, NO_PROXY: '.a.example, 10.0.0.0/8' })).toEqual(
    {
      ProxyServer: `http://${PROXY}`,
      ProxyBypassList: ['a.example', '*.a.example', '10.0.0.0/8'],
    },
  );
});

test('a command tries a password once, and gives that of HTTPS_PROXY to no other proxy', async () => {
  const kept = new Map([[PROXY, { username: 'u', password: 'kept' }]]);
  const env = { HTTPS_PROXY: `http://script:p%40ss@${PROXY}` };
  const signIn = new ProxySignIn(unattendedSignIn(passwordsIn(kept), env));
  expect(signIn.known({ ...challenge, port: 8080 })).toBeNull();
  const given = signIn.attempt();
  expect(await given.answer(challenge)).toMatchObject({ username: 'script', password: 'p@ss' });
  expect(await given.answer(challenge)).toBeNull();
  expect(given.remedy()).toContain('did not accept the password of script');
  given.end(false);
  expect(await signIn.attempt().answer(challenge)).toBeNull();

  const remembered = new ProxySignIn(unattendedSignIn(passwordsIn(kept), {})).attempt();
  expect(await remembered.answer(challenge)).toMatchObject({ password: 'kept' });
  expect(await remembered.answer(challenge)).toBeNull();
  expect(kept.size).toBe(0);
});
