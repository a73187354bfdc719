import { shell, utilityProcess } from 'electron';
import { entryFile } from '../../platform/entries.ts';
import type { Desktop, Installation, Logger } from '../../platform/host.ts';
import { SANDBOX_PROCESS } from '../identity.ts';
import { vetExternalLink } from '../links.ts';
import type { MainSide } from './desk/channel.ts';
import type { Relay } from './network/relay.ts';
import { keychainVault } from './vault.ts';

interface ServiceParts extends Pick<MainSide, 'notify'> {
  relay: Relay;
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
  const { relay, installation, desktop, log, notify } = parts;
  const vault = keychainVault(installation.facts.dataFolder);
  return {
    ...relay,
    log: (level, line) => log[level](line),
    seal: (text) => vault.seal(text),
    unseal: (sealed) => vault.open(Buffer.from(sealed)),
    openExternal: async (url) => shell.openExternal(vetExternalLink(url)),
    runSandbox,
    notify,
    facts: () => desktop.facts(),
    choose: (changes) => desktop.choose(changes),
    checkForUpdate: () => desktop.checkForUpdate(),
    restart: () => desktop.restart(),
    diagnostics: (state) => installation.diagnostics(state),
  };
}
