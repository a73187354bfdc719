import { X509Certificate } from 'node:crypto';
import * as x509 from '@peculiar/x509';
import { expect, test } from 'vitest';
import { isVouchedFor } from '../../src/main/platform/network/chain.ts';

const HOST = 'db.example.com';
const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const [FROM, NOW, UNTIL] = [Date.UTC(2026, 0), Date.UTC(2026, 6), Date.UTC(2027, 0)];
const { digitalSignature, keyCertSign, cRLSign } = x509.KeyUsageFlags;

type Keys = Parameters<typeof x509.X509CertificateGenerator.createSelfSigned>[0]['keys'];
interface Issued {
  name: string;
  keys: Keys;
  certificate: X509Certificate;
}

async function issue(name: string, by: Issued | null, extensions: x509.Extension[], until = UNTIL) {
  const keys = await crypto.subtle.generateKey(ALGORITHM, false, ['sign', 'verify']);
  const made = await x509.X509CertificateGenerator.create({
    subject: `CN=${name}`,
    issuer: `CN=${by?.name ?? name}`,
    notBefore: new Date(FROM),
    notAfter: new Date(until),
    publicKey: keys.publicKey,
    signingKey: (by?.keys ?? keys).privateKey,
    signingAlgorithm: ALGORITHM,
    extensions,
  });
  return { name, keys, certificate: new X509Certificate(made.toString('pem')) };
}

const authority = (pathLength?: number) =>
  new x509.BasicConstraintsExtension(true, pathLength, true);
const usage = (flags: number) => new x509.KeyUsagesExtension(flags, true);
const purpose = (id: string) => new x509.ExtendedKeyUsageExtension([id], true);
const empty = (id: string, critical: boolean) =>
  new x509.Extension(id, critical, Uint8Array.of(0x30, 0));
const names = new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: HOST }], true);

const vouches = (root: Issued, chain: Issued[], { host = HOST, now = NOW } = {}) =>
  isVouchedFor(
    host,
    chain.map((each) => each.certificate),
    [root.certificate],
    now,
  );

/** Judges a chain of three with these extensions. */
async function judge({
  root = [authority()],
  middle = [authority()],
  site = [],
}: Record<string, x509.Extension[]>) {
  const top = await issue('root', null, root);
  const between = await issue('middle', top, middle);
  return vouches(top, [await issue(HOST, between, [names, ...site]), between, top]);
}

test("a chain must be for the host, in date, and signed all the way by the policy's authority", async () => {
  const root = await issue('root', null, [authority()]);
  const namesake = await issue('root', null, [authority()]);
  const middle = await issue('middle', root, [authority()]);
  const lapsed = await issue('lapsed', root, [authority()], NOW - 1000);
  const site = await issue(HOST, middle, [names]);

  expect(vouches(root, [site, middle])).toBe(true);
  expect(vouches(root, [site, middle], { host: 'other.example.com' })).toBe(false);
  expect(vouches(root, [site, middle], { now: UNTIL + 1 })).toBe(false);
  expect(vouches(root, [site, middle], { now: FROM - 1 })).toBe(false);
  expect(vouches(root, [await issue(HOST, lapsed, [names]), lapsed])).toBe(false);
  expect(vouches(root, [site])).toBe(false);
  expect(vouches(namesake, [site, middle, root])).toBe(false);
});

const UNKNOWN = '2.999.1';
const { serverAuth, clientAuth } = x509.ExtendedKeyUsage;

test.each(
  Object.entries<Record<string, x509.Extension[]>>({
    'path lengths that just suffice': { root: [authority(1)], middle: [authority(0)] },
    'the usual key usages and purposes': {
      middle: [authority(), usage(keyCertSign | cRLSign), purpose(serverAuth)],
      site: [usage(digitalSignature), purpose(serverAuth)],
    },
    'an unknown extension that is not critical': { site: [empty(UNKNOWN, false)] },
    'a critical policy': { site: [new x509.CertificatePolicyExtension([UNKNOWN], true)] },
  }),
)('accepted: %s', async (_, extensions) => expect(await judge(extensions)).toBe(true));

test.each(
  Object.entries<Record<string, x509.Extension[]>>({
    'a root that allows no authority below it': { root: [authority(0)] },
    'an issuer that is no authority': { middle: [new x509.BasicConstraintsExtension(false)] },
    'an issuer without basic constraints': { middle: [usage(keyCertSign)] },
    'an issuer that may not sign certificates': { middle: [authority(), usage(cRLSign)] },
    'a root that may not sign certificates': { root: [authority(), usage(digitalSignature)] },
    'an issuer for clients only': { middle: [authority(), purpose(clientAuth)] },
    'a site for clients only': { site: [purpose(clientAuth)] },
    'a site whose key is not for TLS': { site: [usage(cRLSign)] },
    'an unknown critical extension on the site': { site: [empty(UNKNOWN, true)] },
    'an unknown critical extension on an issuer': { middle: [authority(), empty(UNKNOWN, true)] },
    'an unknown critical extension on the root': { root: [authority(), empty(UNKNOWN, true)] },
    'name constraints, even if not critical': { middle: [authority(), empty('2.5.29.30', false)] },
    'an extension that cannot be read': { site: [empty('2.5.29.15', false)] },
  }),
)('refused: %s', async (_, extensions) => expect(await judge(extensions)).toBe(false));

test("an issuer's path length counts the authorities below it, but not its own new key", async () => {
  const root = await issue('root', null, [authority()]);
  const last = await issue('last', root, [authority(0)]);
  const further = await issue('further', last, [authority()]);
  const renewed = await issue('last', last, [authority()]);
  expect(vouches(root, [await issue(HOST, further, [names]), further, last])).toBe(false);
  expect(vouches(root, [await issue(HOST, renewed, [names]), last, renewed])).toBe(true);
});
