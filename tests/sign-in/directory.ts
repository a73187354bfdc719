// A company's directory and its DNS, both on 127.0.0.1.
import { generateKeyPairSync } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
// @ts-expect-error It ships no types.
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'firebase', client_secret: 'sample-secret' };
const HANDLER = 'http://127.0.0.1/__/auth/handler';

/** A real OpenID Connect provider, whose people log in with their address and any password. */
export async function startDirectory() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [HANDLER] }],
    jwks: { keys: [key.export({ format: 'jwk' })] },
    claims: { email: ['email'], profile: ['name'] },
    conformIdTokenClaims: false,
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    // Like Entra ID, it does not say that an address is verified.
    findAccount: (_: unknown, email: string) => ({
      accountId: email,
      claims: () => ({ sub: email, email, name: 'Sample Colleague' }),
    }),
  });
  server.on('request', provider.callback());

  /** The code flow, as a browser and Firebase's servers share it between them. */
  async function idTokenOf(login: string): Promise<string> {
    const cookies = new Map<string, string>();
    async function follow(address: string, form?: Record<string, string>): Promise<string> {
      const response = await fetch(new URL(address, issuer), {
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
        ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      });
      for (const cookie of response.headers.getSetCookie())
        cookies.set(cookie.split('=')[0]!, cookie.split(';')[0]!);
      return response.headers.get('location')!;
    }
    const ask = { client_id: CLIENT.client_id, redirect_uri: HANDLER, response_type: 'code' };
    let next = await follow(
      `/auth?${new URLSearchParams({ ...ask, scope: 'openid email profile' })}`,
    );
    next = await follow(await follow(next, { prompt: 'login', login, password: 'any' }));
    next = await follow(await follow(next, { prompt: 'consent' }));
    const code = new URL(next).searchParams.get('code')!;
    const grant = { ...CLIENT, code, redirect_uri: HANDLER, grant_type: 'authorization_code' };
    const reply = await fetch(`${issuer}/token`, {
      method: 'POST',
      body: new URLSearchParams(grant),
    });
    return ((await reply.json()) as { id_token: string }).id_token;
  }
  return { idTokenOf, close: () => server.close().closeAllConnections() };
}

/** Answers for the TXT records in `records`, and says that no other name exists. */
export async function startDns() {
  const records = new Map<string, string>();
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  socket.on('message', (query, { port, address }) => {
    const labels: string[] = [];
    let at = 12;
    for (; query[at]; at += query[at]! + 1)
      labels.push(query.toString('ascii', at + 1, at + 1 + query[at]!));
    const value = records.get(labels.join('.').toLowerCase());
    const header = [
      query[0]!,
      query[1]!,
      0x81,
      value ? 0x80 : 0x83,
      0,
      1,
      0,
      value ? 1 : 0,
      0,
      0,
      0,
      0,
    ];
    const text = Buffer.from(value ?? '');
    const answer = [0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 0, 0, text.length + 1, text.length, ...text];
    const reply = [...header, ...query.subarray(12, at + 5), ...(value ? answer : [])];
    socket.send(Buffer.from(reply), port, address);
  });
  return { records, server: `127.0.0.1:${socket.address().port}`, close: () => socket.close() };
}
