// Proxy passwords that the user asked to have remembered, sealed by the system's keychain.

import { join } from 'node:path';
import { safeStorage } from 'electron';
import { z } from 'zod';
import { readSaved, writeSaved } from '../saved.ts';
import { hasKeychain } from '../vault.ts';
import type { Passwords } from './sign-in.ts';

const credentialsSchema = z.object({ username: z.string(), password: z.string() });

/** `profile` is the app's folder for Chromium's files. */
export function rememberedPasswords(profile: string): Passwords {
  const file = join(profile, 'proxy-passwords.json');
  const sealedByProxy = (): Record<string, string> =>
    readSaved(file, z.record(z.string(), z.string())) ?? {};
  return {
    recall(proxy) {
      const sealed = sealedByProxy()[proxy];
      if (sealed === undefined) return undefined;
      try {
        const text = safeStorage.decryptString(Buffer.from(sealed, 'base64'));
        return credentialsSchema.parse(JSON.parse(text));
      } catch {
        return undefined;
      }
    },
    keep(proxy, credentials) {
      const { [proxy]: before, ...all } = sealedByProxy();
      if (credentials && hasKeychain())
        all[proxy] = safeStorage.encryptString(JSON.stringify(credentials)).toString('base64');
      if (all[proxy] !== before) writeSaved(file, all);
    },
  };
}
