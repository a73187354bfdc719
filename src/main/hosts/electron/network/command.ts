// A command runs in the main process, so it calls Chromium's relay directly.

import { join } from 'node:path';
import { chooseNetwork, network } from '../../../platform/network/network.ts';
import { systemPolicy } from '../../policy/system-policy.ts';
import { chromiumNetwork } from './chromium.ts';
import { rememberedPasswords } from './passwords.ts';
import { relayedFetch, relayedNetwork } from './relayed.ts';
import { proxySettings, unattendedSignIn } from './unattended.ts';

/** Takes over the database's socket and gives the `fetch` to use, or null to keep to Node's. */
export function relayCommand(dataDir: string, localFetch: typeof fetch): typeof fetch | null {
  const { settings: managed, authorities } = systemPolicy();
  const settings = proxySettings(managed);
  if (!settings) return null;
  const signIn = unattendedSignIn(rememberedPasswords(join(dataDir, 'electron')));
  const { relay } = chromiumNetwork(settings, authorities, signIn);
  chooseNetwork(relayedNetwork(relay, network()));
  return relayedFetch(relay, localFetch);
}
