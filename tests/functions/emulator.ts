// Google's Functions emulator on firebase/, with no account, no network and a sandbox's database.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';

const require = createRequire(import.meta.url);
const firebase = join(import.meta.dirname, '../../firebase');
const { functions } = JSON.parse(readFileSync(join(firebase, 'firebase.json'), 'utf8'));
const source = join(firebase, functions.source);

/** Only its region is used. It is not the default one, so that a function elsewhere is missed. */
const REGION = 'asia-southeast1';
const DATABASE_URL = `https://demo-wholesale.${REGION}.firebasedatabase.app`;

async function freePlaces(names: string[]) {
  const servers = names.map(() => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return Object.fromEntries(
    names.map((name, at) => [name, { host: '127.0.0.1', port: ports[at] }]),
  );
}

/** Builds the bundle as `firebase deploy` does, and serves it. */
export async function startFunctions({ projectId, emulators }: MarketplaceAddress) {
  execSync(functions.predeploy, { cwd: firebase, stdio: 'inherit' });

  const home = mkdtempSync(join(tmpdir(), 'wholesale-functions-'));
  const places = await freePlaces(['functions', 'hub', 'logging', 'eventarc', 'tasks']);
  const config = {
    functions: { ...functions, source: relative(home, source) },
    emulators: { ...places, ui: { enabled: false } },
  };
  writeFileSync(join(home, 'firebase.json'), JSON.stringify(config));
  const sandbox = {
    METADATA_SERVER_DETECTION: 'none',
    FIREBASE_DATABASE_EMULATOR_HOST: new URL(emulators!.database).host,
    FIREBASE_AUTH_EMULATOR_HOST: new URL(emulators!.auth).host,
  };
  const cli = require.resolve('firebase-tools/lib/bin/firebase.js');
  const emulator = spawn(
    process.execPath,
    [cli, 'emulators:start', '--only', 'functions', '--project', projectId],
    {
      cwd: home,
      stdio: ['ignore', 'pipe', 'inherit'],
      env: {
        ...sandbox,
        DATABASE_URL,
        PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
        HOME: home,
        TMPDIR: home,
        // Without these two the CLI asks for its news and for newer versions.
        CI: 'true',
        npm_config_offline: 'true',
        FUNCTIONS_DISCOVERY_TIMEOUT: '120',
      },
    },
  );
  const ended = once(emulator, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    emulator.stdout.on(
      'data',
      (text) => (log += text).includes('All emulators ready') && resolve(),
    );
    void ended.then(() => reject(new Error(`The emulator ended:\n${log}`)));
  });

  return {
    officeUrl: `http://127.0.0.1:${places.functions.port}/${projectId}/${REGION}/office`,
    log: () => log,
    /** The emulator runs no schedule or trigger without Java, so tests call those themselves. */
    bundle() {
      const FIREBASE_CONFIG = JSON.stringify({ projectId, databaseURL: DATABASE_URL });
      Object.assign(process.env, sandbox, { FIREBASE_CONFIG });
      return require(source);
    },
    async stop() {
      emulator.kill('SIGINT');
      await ended;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
