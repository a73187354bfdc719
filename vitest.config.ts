import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These change the process for good: its proxy, its authorities, or modules that it has loaded. */
const APART = ['tests/network/company-network.test.ts'];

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
