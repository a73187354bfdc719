import { safeStorage } from 'electron';
import type { Vault } from '../../platform/host.ts';
import { fileVault } from '../file-vault.ts';

export function hasKeychain(): boolean {
  // Without a keyring, Chromium on Linux would encrypt with a password that is in its source.
  const isPlain =
    process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text';
  return !isPlain && safeStorage.isEncryptionAvailable();
}

/** The system's keychain where there is one. It also opens what the browser host sealed. */
export function keychainVault(dataDir: string): Vault {
  const withoutKeychain = fileVault(dataDir);
  return {
    seal: (text) => (hasKeychain() ? safeStorage.encryptString(text) : withoutKeychain.seal(text)),
    open(sealed) {
      try {
        return withoutKeychain.open(sealed) ?? safeStorage.decryptString(sealed);
      } catch {
        return null;
      }
    },
  };
}
