import { dialog, app, type WebContents } from 'electron';
import { messageOf } from '../../../domain/refusal.ts';
import type { Desktop, Logger } from '../../platform/host.ts';
import type { DeskProcess } from './desk-process.ts';

const CRASHES_BEFORE_ASKING = 3;
const CRASH_MEMORY = 60_000;

interface Recovery {
  log: Logger;
  desktop: Desktop;
  canTurnGpuOff: boolean;
}

/** Call it at each crash. It says whether there have been too many of late to go on in silence. */
function crashCounter(): () => boolean {
  let crashes: number[] = [];
  return () => {
    const now = performance.now();
    crashes = [...crashes.filter((at) => now - at < CRASH_MEMORY), now];
    return crashes.length >= CRASHES_BEFORE_ASKING;
  };
}

async function askAfterCrashes(page: WebContents, recovery: Recovery): Promise<void> {
  const { desktop, canTurnGpuOff } = recovery;
  const buttons = ['Try again', 'Quit', 'Restart without graphics acceleration'];
  const { response } = await dialog.showMessageBox({
    type: 'error',
    message: "Wholesale's window keeps stopping.",
    detail: 'Your cart and orders are safe. Help > Save Diagnostics makes a file for your IT team.',
    buttons: buttons.slice(0, canTurnGpuOff ? 3 : 2),
    cancelId: 0,
  });
  if (response === 1) return app.quit();
  if (response === 0) return void (page.isDestroyed() || page.reload());
  desktop.choose({ gpu: false });
  desktop.restart();
}

async function askWhileHung(page: WebContents): Promise<void> {
  const recovered = new AbortController();
  page.once('responsive', () => recovered.abort());
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: "Wholesale's window is not responding.",
    detail: 'Reopening it keeps your cart and orders. A form that is half filled in is lost.',
    buttons: ['Wait', 'Reopen'],
    cancelId: 0,
    signal: recovered.signal,
  });
  if (response === 1 && !page.isDestroyed()) page.forcefullyCrashRenderer();
}

/** The desk holds everything that matters, so a page that dies is simply loaded again. */
export function recoverPage(page: WebContents, recovery: Recovery): void {
  const isTooOften = crashCounter();
  page.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    recovery.log.error(`The window's process ended (${reason}, ${exitCode})`);
    if (isTooOften()) void askAfterCrashes(page, recovery);
    // Not from inside this event, while Chromium is still tearing the process down.
    else setImmediate(() => page.isDestroyed() || page.reload());
  });
  page.on('unresponsive', () => void askWhileHung(page));
}

async function wantsAnotherTry(cause: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'error',
    message: "Wholesale's background process keeps stopping.",
    detail: `${cause}Your cart and orders are safe. Help > Save Diagnostics makes a file for your IT team.`,
    buttons: ['Try again', 'Quit'],
    cancelId: 0,
  });
  return response === 0;
}

/** What the desk has answered is on disk, so a desk that dies is started again. */
export function recoverDesk(desk: DeskProcess, start: () => Promise<void>, log: Logger): void {
  const isTooOften = crashCounter();
  async function restart(cause = ''): Promise<void> {
    // A start that fails slowly would never count as too often, so each one is asked about.
    if ((isTooOften() || cause) && !(await wantsAnotherTry(cause))) return app.quit();
    await start().catch((error: unknown) => {
      log.error('The desk could not start again', error);
      return restart(`${messageOf(error)}\n\n`);
    });
  }
  desk.on('stopped', () => void restart());
}
