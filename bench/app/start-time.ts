import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { electronFlags } from '../../bin/launcher/electron.js';
import { ELECTRON_ENV, LOCAL_ONLY } from '../../tests/journeys/support/watch.ts';

/** Nothing is attached during this time, as a debugger slows a start. */
const UNDISTURBED = 3_000;

/** Milliseconds from starting the process until its page sets the performance mark `mark`. */
export async function timeStart(executable: string, args: string[], mark: string): Promise<number> {
  const flags = [...electronFlags(), ...LOCAL_ONLY, '--remote-debugging-port=0'];
  const startedAt = Date.now();
  const child = spawn(executable, [...flags, ...args], {
    env: ELECTRON_ENV,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  try {
    const endpoint = await new Promise<string>((resolve, reject) => {
      let said = '';
      child.stderr.on('data', (text) => {
        said += String(text);
        const found = /(ws:\/\/127\S+)\s/.exec(said);
        if (found) resolve(found[1]!);
      });
      child.once('close', (code, signal) =>
        reject(new Error(`Electron ended (${signal ?? code}) before it opened a window. ${said}`)),
      );
    });
    await sleep(UNDISTURBED);
    const context = (await chromium.connectOverCDP(endpoint)).contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const markedAt = await page.waitForFunction((name) => {
      const [entry] = performance.getEntriesByName(name);
      return entry && performance.timeOrigin + entry.startTime;
    }, mark);
    return (await markedAt.jsonValue())! - startedAt;
  } finally {
    child.kill();
    await ended;
  }
}
