import { session, shell, utilityProcess } from 'electron';
import type { ManagedSettings } from '../../../domain/managed-settings.ts';
import { entryFile } from '../../platform/entries.ts';
import type { Desktop, Installation, Logger } from '../../platform/host.ts';
import { SANDBOX_PROCESS } from '../identity.ts';
import { vetExternalLink } from '../links.ts';
import type { MainSide } from './desk/channel.ts';
import { chromiumRouter } from './proxy.ts';
import { keychainVault } from './vault.ts';

interface ServiceParts extends Pick<MainSide, 'notify'> {
  managed: ManagedSettings;
  installation: Installation;
  desktop: Desktop;
  log: Logger;
}

function runSandbox(args: string[]): Promise<number> {
  const child = utilityProcess.fork(entryFile('sandbox'), args, { serviceName: SANDBOX_PROCESS });
  return new Promise((resolve) => child.once('exit', resolve));
}

/** What the main process does for the desk. */
export function deskServices(parts: ServiceParts): MainSide {
  const { managed, installation, desktop, log, notify } = parts;
  const vault = keychainVault(installation.facts.dataFolder);
  const router = chromiumRouter(session.defaultSession, managed);
  return {
    log: (level, line) => log[level](line),
    seal: (text) => vault.seal(text),
    unseal: (sealed) => vault.open(Buffer.from(sealed)),
    openExternal: async (url) => shell.openExternal(vetExternalLink(url)),
    routesTo: async (url) => router(new URL(url)),
    runSandbox,
    notify,
    facts: () => desktop.facts(),
    choose: (changes) => desktop.choose(changes),
    checkForUpdate: () => desktop.checkForUpdate(),
    restart: () => desktop.restart(),
    diagnostics: (state) => installation.diagnostics(state),
  };
}
