import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These change the process's proxy and authorities for good, or its clock under the screens' sandbox. */
const APART = ['tests/network/company-network.test.ts', 'tests/sign-in/single-sign-on.test.ts'];

const report = process.env.WHOLESALE_TEST_REPORT;

export default defineConfig({
  test: {
    globalSetup: 'tests/support/global-setup.ts',
    // `npm test` counts the results, and prints the journeys' lines between these.
    ...(report && {
      reporters: [
        ['default', { summary: false }],
        ['json', { outputFile: report }],
      ],
    }),
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    execArgv: [
      // Desks and their threads make much short-lived garbage, which this collects less often.
      '--min-semi-space-size=32',
      '--max-semi-space-size=64',
      // The Auth emulator's old calls, which Node excuses only under node_modules.
      '--disable-warning=DEP0040',
      '--disable-warning=DEP0169',
    ],
    // The build's one file, in place of the hundreds that the Auth emulator is made of.
    alias: { './auth-emulator.ts': join(import.meta.dirname, 'out', 'emulator', 'auth.cjs') },
    server: { deps: { external: [/out[\\/]emulator/] } },
    env: {
      WHOLESALE_BUILT_ENTRIES: '1',
      // Hundreds of short threads and processes load the same code.
      NODE_COMPILE_CACHE: join(import.meta.dirname, 'out', 'compile-cache'),
    },
    // The SDK warns of each write that the rules deny, which those tests do on purpose.
    onConsoleLog: (line) => !line.includes('permission_denied'),
    // Generous, since these only end a test that hangs: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: APART,
          // A worker loads the desk, the SDK and the Auth emulator once, for all of its files.
          isolate: false,
          setupFiles: 'tests/support/leave-no-trace.ts',
        },
      },
      { extends: true, test: { name: 'apart', include: APART } },
    ],
  },
});
