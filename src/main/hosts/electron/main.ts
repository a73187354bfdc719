import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { isRefusal, messageOf } from '../../../domain/refusal.ts';
import type { Logger } from '../../platform/host.ts';
import { APP_ID } from '../identity.ts';
import { STARTED_LINE } from '../launch.ts';
import { fileLogger } from '../log.ts';
import { systemPolicy } from '../policy/system-policy.ts';
import { declareAppScheme } from './app-protocol.ts';
import { Choices } from './choices.ts';
import { isAppLink } from '../../../domain/app-links.ts';
import { readOptions } from './options.ts';
import { runDesktopApp } from './run.ts';
import { runWindowless } from './windowless.ts';
import { windowlessJob } from './windowless-job.ts';

let log: Logger | undefined;

async function start(): Promise<void> {
  const args = process.argv.slice(1);
  const linkAt = args.findIndex(isAppLink);
  // What follows a link may have been part of it, and is not taken for flags.
  const options = readOptions(linkAt < 0 ? args : args.slice(0, linkAt));
  // Electron's lock is on this folder, so each data folder can have an instance of its own.
  app.setPath('userData', join(options.dataDir, 'electron'));
  if (!app.requestSingleInstanceLock()) return app.exit();

  log = fileLogger(options.dataDir, 'desktop');
  process.on('uncaughtException', (error) => log?.error('Uncaught exception', error));
  process.on('unhandledRejection', (error) => log?.error('Unhandled rejection', error));
  // Date fields follow Chromium's language, and must put the day first.
  app.commandLine.appendSwitch('lang', 'en-GB');
  log.info(`Wholesale ${app.getVersion()} is starting`);
  for (const warning of systemPolicy().warnings) log.warn(warning);

  const choices = new Choices(options.dataDir, systemPolicy().settings);
  if (!choices.current.gpu) app.disableHardwareAcceleration();
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  declareAppScheme();
  // Or Electron would build a menu of its own first.
  Menu.setApplicationMenu(null);

  // macOS hands over the link that started the app before the app is ready.
  let firstLink = args[linkAt];
  app.once('open-url', (_, link) => (firstLink = link));
  await app.whenReady();
  await runDesktopApp({ options, choices, firstLink, log });
}

async function explain(error: unknown): Promise<void> {
  log?.error('Wholesale could not start', error);
  console.error(isRefusal(error) ? error.message : error);
  await app.whenReady();
  dialog.showErrorBox('Wholesale could not start', messageOf(error));
  app.exit(1);
}

const job = windowlessJob(process.argv.slice(1));
// Neither is awaited: Electron becomes ready only after this module has finished.
if (job) {
  runWindowless(job);
} else {
  app.once('ready', () => console.log(STARTED_LINE));
  start().catch(explain);
}
