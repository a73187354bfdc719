// `npm test`: installs what the tests need, runs all but the long journeys, and closes with their count.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from '../bin/launcher/build.js';
import { findElectron, hasDisplay } from '../bin/launcher/electron.js';
import { readJson, root } from '../bin/launcher/places.js';
import { say, SetUpError } from '../bin/launcher/programs.js';
import { setUp } from '../bin/launcher/set-up.js';
import { runTool } from './tools.js';

async function runVitest(report) {
  const ok = await runTool('vitest', ['run'], { WHOLESALE_TEST_REPORT: report });
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = readJson(report) ?? {};
  return { ok, passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

async function runJourneys(report, electron) {
  const ok = await runTool(
    '@playwright/test',
    ['test', '--grep-invert=@long', '--reporter=list,json'],
    {
      // Plain lines, which can stand between vitest's.
      PLAYWRIGHT_FORCE_TTY: '0',
      PLAYWRIGHT_JSON_OUTPUT_FILE: report,
      WHOLESALE_TEST_ELECTRON: electron ?? '',
    },
  );
  const { expected = 0, unexpected = 0, skipped = 0 } = readJson(report)?.stats ?? {};
  return { ok, passed: expected, failed: unexpected, skipped };
}

await setUp(async () => {
  await ensureBuilt();
  const { ensureBrowser } = await import('./test-browser.js');
  if (!(await ensureBrowser())) {
    throw new SetUpError(
      'No browser could be installed. Install Chromium, Chrome or Edge, or set WHOLESALE_TEST_BROWSER to its program.',
    );
  }
  const electron = hasDisplay() ? await findElectron() : null;
  const obstacle = hasDisplay() ? 'Electron could not be downloaded' : 'there is no display';
  if (!electron && process.env.WHOLESALE_REQUIRE_ELECTRON) {
    throw new SetUpError(`WHOLESALE_REQUIRE_ELECTRON is set, but ${obstacle}.`);
  }

  // Hundreds of short processes load the same code.
  process.env.NODE_COMPILE_CACHE ??= join(root, 'out', 'compile-cache');
  const reports = mkdtempSync(join(tmpdir(), 'wholesale-reports-'));
  // Side by side, as either alone leaves a core idle while it waits.
  const runs = await Promise.all([
    runVitest(join(reports, 'vitest.json')),
    runJourneys(join(reports, 'journeys.json'), electron),
  ]);
  rmSync(reports, { recursive: true });

  if (!electron) {
    say(`Skipped the journeys in Electron, as ${obstacle}. The browser host's journeys ran.`);
  }
  const total = (key) => runs.reduce((sum, run) => sum + run[key], 0);
  console.log(`${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`);
  if (runs.some((run) => !run.ok)) process.exitCode = 1;
});
