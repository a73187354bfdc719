import { accessSync, constants, existsSync } from 'node:fs';
import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import type { UpdateState } from '../../../domain/api/installation.ts';
import type { ManagedSettings } from '../../../domain/managed-settings.ts';
import { messageOf } from '../../../domain/refusal.ts';
import type { Logger } from '../../platform/host.ts';
import { whyNoUpdates } from './install-kind.ts';
import { applyProxy } from './network/proxy.ts';
import type { Challenge, ProxySignIn } from './network/sign-in.ts';

/** After the catalogue has had the network to itself. */
const FIRST_CHECK = 2 * 60_000;
const CHECK_EVERY = 6 * 3_600_000;

function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export interface UpdatesOptions {
  managed: ManagedSettings;
  signIn: Pick<ProxySignIn, 'known'>;
  isOn(): boolean;
  onChange(): void;
  log: Logger;
}

/**
 * Downloads in the background, and installs when the user quits or asks for a restart. It never
 * opens a dialog or restarts by itself, so it cannot interrupt a checkout.
 */
export class Updates {
  readonly #options: UpdatesOptions;
  readonly #obstacle = whyNoUpdates({
    platform: process.platform,
    packaged: app.isPackaged,
    execPath: process.execPath,
    resourcesPath: process.resourcesPath,
    env: process.env,
    exists: existsSync,
    canWrite,
  });
  #state: UpdateState = { phase: 'idle' };
  #updater: AppUpdater | undefined;
  /** The proxies answered in this check. One that asks again has refused the password. */
  readonly #answered = new Set<string>();

  constructor(options: UpdatesOptions) {
    this.#options = options;
    setTimeout(() => void this.check(), FIRST_CHECK);
    setInterval(() => void this.check(), CHECK_EVERY);
    app.on('before-quit', () => {
      if (this.#updater) this.#updater.autoInstallOnAppQuit = options.isOn();
    });
  }

  get state(): UpdateState {
    if (this.#obstacle) return { phase: 'unavailable', reason: this.#obstacle };
    return this.#options.isOn() ? this.#state : { phase: 'off' };
  }

  async check(): Promise<void> {
    if (!['idle', 'current', 'failed'].includes(this.state.phase)) return;
    this.#become({ phase: 'checking' });
    this.#answered.clear();
    try {
      this.#updater ??= await this.#loadUpdater();
      const found = await this.#updater.checkForUpdates();
      if (!found?.isUpdateAvailable) return this.#become({ phase: 'current' });
      const { version } = found.updateInfo;
      this.#become({ phase: 'downloading', version });
      await found.downloadPromise;
      this.#become({ phase: 'ready', version });
    } catch (error) {
      this.#options.log.warn('The update failed', error);
      this.#become({ phase: 'failed', reason: messageOf(error).split('\n')[0]! });
    }
  }

  /** Returns false when there is nothing to install. */
  installAndRestart(): boolean {
    if (this.state.phase !== 'ready') return false;
    this.#updater?.quitAndInstall(true, true);
    return true;
  }

  #become(state: UpdateState): void {
    this.#state = state;
    this.#options.onChange();
  }

  async #loadUpdater(): Promise<AppUpdater> {
    const { managed, signIn, log } = this.#options;
    const { autoUpdater } = (await import('electron-updater')).default;
    autoUpdater.logger = log;
    autoUpdater.disableWebInstaller = true;
    await applyProxy(autoUpdater.netSession, managed);
    autoUpdater.on('login', (info, callback) => {
      const challenge = info as Challenge;
      const known = this.#answered.has(challenge.host) ? null : signIn.known(challenge);
      this.#answered.add(challenge.host);
      if (known) callback(known.username, known.password);
      // Electron's Cancel, which the updater's types leave out.
      else (callback as () => void)();
    });
    const url = managed.UpdateFeedUrl;
    if (url) autoUpdater.setFeedURL({ provider: 'generic', url, useMultipleRangeRequest: false });
    return autoUpdater;
  }
}
