import { app, powerMonitor, session } from 'electron';
import { builtFile } from '../../platform/entries.ts';
import type { Logger } from '../../platform/host.ts';
import type { HostedOptions } from '../hosted-desk.ts';
import { describeInstallation } from '../installation.ts';
import { systemPolicy } from '../policy/system-policy.ts';
import { createSite } from '../site.ts';
import { isAppLink, LINK_SCHEME, routeOf } from '../../../domain/app-links.ts';
import { serveApp } from './app-protocol.ts';
import { serveBridge } from './bridge.ts';
import type { Choices } from './choices.ts';
import { confinePage, confineSession } from './confine.ts';
import type { DeskSetUp } from './desk/channel.ts';
import { DeskProcess } from './desk-process.ts';
import { deskServices } from './desk-services.ts';
import { openDesktop } from './desktop.ts';
import { saveDiagnostics } from './diagnostics.ts';
import { installMenus } from './menu.ts';
import { chromiumNetwork } from './network/chromium.ts';
import { rememberedPasswords } from './network/passwords.ts';
import { promptedSignIn } from './network/prompt.ts';
import { newsNotifier } from './notifications.ts';
import { recoverDesk, recoverPage } from './recovery.ts';
import { AppWindow } from './window.ts';

interface DesktopRun {
  options: HostedOptions;
  choices: Choices;
  /** The wholesale:// link that started the app. */
  firstLink: string | undefined;
  log: Logger;
}

/** Opens the desk and its window, once Electron is ready. */
export async function runDesktopApp({
  options,
  choices,
  firstLink,
  log,
}: DesktopRun): Promise<void> {
  const { settings: managed, authorities } = systemPolicy();
  const desk = new DeskProcess(log);
  const prompted = promptedSignIn(rememberedPasswords(app.getPath('userData')));
  const { relay, signIn, hangUpAll } = chromiumNetwork(managed, authorities, prompted);
  desk.on('stopped', hangUpAll);
  const desktop = openDesktop(choices, { managed, signIn, log });
  desktop.onChange(() => desk.desktopChanged());
  const installation = describeInstallation(options.dataDir, desktop, () => desk.memory);
  const windowSession = session.fromPartition('persist:window');
  const window = new AppWindow(windowSession);

  const setUp: DeskSetUp = {
    options: { askFirst: app.isPackaged, ...options },
    managed,
    facts: installation.facts,
    sqliteBinding: app.isPackaged ? undefined : process.env.WHOLESALE_SQLITE_BINDING,
  };
  const notify = newsNotifier(window);
  const services = deskServices({ relay, installation, desktop, log, notify });
  const startDesk = (): Promise<void> => desk.start(setUp, services);
  const opening = startDesk();
  recoverDesk(desk, startDesk, log);
  closeBeforeQuitting(desk, log);
  powerMonitor.on('resume', () => void desk.call('app.checkConnection', undefined));

  const devServer = app.isPackaged ? undefined : process.env.WHOLESALE_DEV_SERVER;
  confineSession(windowSession, devServer);
  serveApp(windowSession, createSite({ desk, folder: builtFile('renderer'), devServer }), log);
  app.on('web-contents-created', (_, page) =>
    confinePage(page, (url) => void desk.call('app.openLink', { url })),
  );
  app.on('browser-window-created', (_, { webContents }) =>
    recoverPage(webContents, {
      log,
      desktop,
      canTurnGpuOff: choices.current.gpu && !choices.isLocked('gpu'),
    }),
  );

  serveBridge(desk, () => window.page);
  installMenus(window, () => saveDiagnostics(desk, installation));
  showWithLinks(window, firstLink);
  app.on('activate', () => window.show());
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  await opening;
}

function showWithLinks(window: AppWindow, firstLink: string | undefined): void {
  const follow = (link = ''): void => window.show(routeOf(link) ?? undefined);
  follow(firstLink);
  app.on('open-url', (_, link) => follow(link));
  app.on('second-instance', (_, args) => follow(args.find(isAppLink)));
  // The other systems' installers declare the scheme. After `--`, Chromium takes nothing for a flag.
  if (app.isPackaged && process.platform === 'win32') {
    app.setAsDefaultProtocolClient(LINK_SCHEME, process.execPath, ['--']);
  }
}

function closeBeforeQuitting(desk: DeskProcess, log: Logger): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desk
      .close()
      .catch((error: unknown) => log.error('The desk did not close cleanly', error))
      // In a later turn, since Electron ignores a second request while it handles the first.
      .finally(() => setImmediate(() => app.quit()));
  });
}
