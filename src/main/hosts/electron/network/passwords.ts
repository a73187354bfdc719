// Proxy passwords that the user asked to have remembered, sealed by the system's keychain.

import { join } from 'node:path';
import { app, safeStorage } from 'electron';
import { z } from 'zod';
import { readSaved, writeSaved } from '../saved.ts';
import { hasKeychain } from '../vault.ts';
import type { Credentials } from './sign-in.ts';

const credentialsSchema = z.object({ username: z.string(), password: z.string() });

const file = (): string => join(app.getPath('userData'), 'proxy-passwords.json');
const sealedByProxy = (): Record<string, string> =>
  readSaved(file(), z.record(z.string(), z.string())) ?? {};

export function recallPassword(proxy: string): Credentials | undefined {
  const sealed = sealedByProxy()[proxy];
  if (sealed === undefined) return undefined;
  try {
    const text = safeStorage.decryptString(Buffer.from(sealed, 'base64'));
    return credentialsSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function keepPassword(proxy: string, credentials?: Credentials): void {
  const { [proxy]: before, ...all } = sealedByProxy();
  if (credentials && hasKeychain())
    all[proxy] = safeStorage.encryptString(JSON.stringify(credentials)).toString('base64');
  if (all[proxy] !== before) writeSaved(file(), all);
}
