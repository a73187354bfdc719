// Before the SDK, so that the desks of a test have the socket that the app has.
import '../../src/main/platform/firebase/database-socket.ts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectDatabaseEmulator, getDatabase } from 'firebase/database';
import { connectStorageEmulator, getStorage } from 'firebase/storage';
import marketplaceRules from '../../firebase/database.rules.json' with { type: 'json' };
import { readableCode } from '../../src/domain/ids.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { OfficeClient } from '../../src/marketplace/office-client.ts';
import { RestDatabase } from '../../src/marketplace/rest.ts';
import type { RulesFile } from '../../src/sandbox/database/rules.ts';
import { startSandbox } from '../../src/sandbox/server.ts';

export const googleEmulator = process.env.FIREBASE_DATABASE_EMULATOR_HOST;

export interface Identity {
  uid: string;
  email: string;
  phone: string;
}

export type TestSandbox = Awaited<ReturnType<typeof startTestSandbox>>;
export type TestUser = ReturnType<TestSandbox['user']>;

/** An unsigned ID token, as the Auth emulator issues them. */
export function idToken({ uid, email, phone }: Identity, claims: object = {}) {
  const now = Math.floor(Date.now() / 1000);
  const payload = {
    sub: uid,
    user_id: uid,
    iat: now,
    exp: now + 3600,
    email,
    email_verified: true,
    phone_number: phone,
    firebase: { sign_in_provider: 'phone' },
    ...claims,
  };
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
  return `${encode({ alg: 'none', type: 'JWT' })}.${encode(payload)}.`;
}

/**
 * A sandbox in this process and a temporary folder. With FIREBASE_DATABASE_EMULATOR_HOST set, its
 * database is a fresh namespace of Google's emulator, with the same rules and seed.
 */
export async function startTestSandbox({
  products = 0,
  rules = marketplaceRules as RulesFile,
  /** Late, so that no write of the sender's falls into a test that is not about mail. */
  mailDelay = 60_000,
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-sandbox-'));
  /** Why the rules refused, oldest first: look here when a write fails unexpectedly. */
  const denials: string[] = [];
  const start = () =>
    startSandbox({
      folder,
      products,
      rules,
      mailDelay,
      onDenied: (reason) => denials.push(reason),
    });
  let running = await start();
  let isStopped = false;
  const address = structuredClone(running.address);
  const emulators = address.emulators!;

  async function asOwner(method: string, path: string, value?: unknown) {
    const encoded = path.split('/').map(encodeURIComponent).join('/');
    const response = await fetch(
      `${emulators.database}/${encoded}.json${new URL(address.databaseURL).search}`,
      {
        method,
        headers: { authorization: 'Bearer owner' },
        body: JSON.stringify(value),
      },
    );
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  if (googleEmulator) {
    const seeded = await asOwner('GET', '');
    emulators.database = `http://${googleEmulator}`;
    address.databaseURL = `http://127.0.0.1/?ns=test-${readableCode(10).toLowerCase()}`;
    await asOwner('PUT', '.settings/rules', rules);
    await asOwner('PUT', '', seeded);
  }

  const apps: ReturnType<typeof initializeApp>[] = [];

  /** REST, and on first use the SDK's database and storage, all under this token. */
  function clients(token: string | null) {
    const options = token === null ? {} : { mockUserToken: token };
    function connect<Service>(
      open: (app: (typeof apps)[number]) => Service,
      point: (service: Service, host: string, port: number, settings: typeof options) => void,
      origin: string,
    ) {
      apps.push(initializeApp(address, `test-${readableCode(10)}`));
      const service = open(apps.at(-1)!);
      const { hostname, port } = new URL(origin);
      point(service, hostname, Number(port), options);
      return service;
    }
    let database: ReturnType<typeof getDatabase> | undefined;
    let storage: ReturnType<typeof getStorage> | undefined;
    return {
      token,
      rest: new RestDatabase(address, async () => token),
      office: new OfficeClient(address, async () => token),
      database: () =>
        (database ??= connect(getDatabase, connectDatabaseEmulator, emulators.database)),
      storage: () => (storage ??= connect(getStorage, connectStorageEmulator, emulators.storage)),
    };
  }

  let users = 0;

  /** A new user, or the given one. Only a token is made: Auth has no such account. */
  function user(known: Partial<Identity> = {}, claims: object = {}) {
    users += 1;
    const identity = {
      uid: `test-user-${users}-`.padEnd(28, 'x'),
      email: `user${users}@example.com`,
      phone: `+9198${String(users).padStart(8, '0')}`,
      ...known,
    };
    return { ...identity, ...clients(idToken(identity, claims)) };
  }

  return {
    address,
    folder,
    denials,
    /** What `openDesk` takes as its marketplace. */
    source: { id: 'sandbox', sandbox: true, locate: async () => address },
    /** These three are above the rules. */
    read: (path: string) => asOwner('GET', path),
    set: (path: string, value: unknown) => asOwner('PUT', path, value),
    update: (updates: Record<string, unknown>) => asOwner('PATCH', '', updates),
    user,
    operator: () => user(SANDBOX_ACCOUNTS.operator),
    visitor: () => clients(null),
    /** The office's scan, now. Desks see nothing that was written without the feed until then. */
    publishCatalogue: () => running.catalogue.publishNow(),
    asOffice: (decide) => running.office.transact(decide),
    gateway: () => running.gateway,
    runJobs: () => running.office.runJobs(),
    /** Goes offline, keeping the data. */
    stop() {
      isStopped = true;
      return running.stop();
    },
    /** Comes back on the same port, if it has stopped. */
    async start() {
      if (!isStopped) return;
      await running.stop();
      // Two turns of the event loop, in which fetch learns that its idle connections are gone.
      await setImmediate();
      await setImmediate();
      running = await start();
      isStopped = false;
    },
    restart(newMailDelay = mailDelay) {
      mailDelay = newMailDelay;
      isStopped = true;
      return this.start();
    },
    /** Ends everything and deletes the folder. */
    async close() {
      await Promise.all(apps.map(deleteApp));
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
