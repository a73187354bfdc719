import { X509Certificate } from 'node:crypto';
import { generate } from 'selfsigned';
import { expect, test, vi } from 'vitest';
import { ProxySignIn } from '../../src/main/hosts/electron/network/sign-in.ts';
import { isVouchedFor } from '../../src/main/platform/network/chain.ts';

const challenge = { isProxy: true, host: 'proxy.example', port: 3128 };
const PROXY = 'proxy.example:3128';
const entered = (password: string, remember = false) => ({ username: 'u', password, remember });

function signInWith(answers: (ReturnType<typeof entered> | null)[], kept = new Map()) {
  const ask = vi.fn(async () => answers.shift() ?? null);
  const signIn = new ProxySignIn({
    ask,
    recall: (proxy) => kept.get(proxy),
    keep: (proxy, given) => void (given ? kept.set(proxy, given) : kept.delete(proxy)),
  });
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

test("a chain must be for the host, in date, and signed all the way by the policy's authority", async () => {
  async function issue(name: string, cA: boolean, by?: { key: string; cert: string }) {
    const { private: key, cert } = await generate([{ name: 'commonName', value: name }], {
      keyType: 'ec',
      algorithm: 'sha256',
      ca: by,
      extensions: [
        { name: 'basicConstraints', cA },
        { name: 'subjectAltName', altNames: [{ type: 2, value: name }] },
      ],
    });
    return { key, cert, parsed: new X509Certificate(cert) };
  }
  const host = 'db.example.com';
  const [root, namesake] = [await issue('root.example', true), await issue('root.example', true)];
  const middle = await issue('middle.example', true, root);
  const site = await issue(host, false, middle);
  const otherSite = await issue('other.example.com', false, root);
  const bySite = await issue(host, false, otherSite);
  const chain = [site.parsed, middle.parsed];

  expect(isVouchedFor(host, chain, [root.parsed])).toBe(true);
  expect(isVouchedFor('other.example.com', chain, [root.parsed])).toBe(false);
  expect(isVouchedFor(host, chain, [root.parsed], Date.parse(site.parsed.validTo) + 1)).toBe(false);
  expect(isVouchedFor(host, [site.parsed], [root.parsed])).toBe(false);
  expect(isVouchedFor(host, [...chain, root.parsed], [namesake.parsed])).toBe(false);
  expect(isVouchedFor(host, [bySite.parsed, otherSite.parsed], [root.parsed])).toBe(false);
});
