// Which marketplace to use: the policy's, else the flag's, else the one saved in the data folder.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MarketplaceChoice } from '../../domain/api/marketplace.ts';
import type { ManagedSettings } from '../../domain/managed-settings.ts';
import type { MarketplaceAddress } from '../../domain/marketplace.ts';
import { messageOf, Refusal } from '../../domain/refusal.ts';
import { readWebConfig } from '../platform/firebase/web-config.ts';
import { moveFile } from '../platform/storage/files.ts';
import { readTextFile } from '../platform/storage/text-file.ts';

export interface ChoiceOptions {
  dataDir: string;
  /** Used in place of the data folder's marketplace.json. */
  marketplaceFile?: string;
  managed?: ManagedSettings;
}

const savedFile = (dataDir: string): string => join(dataDir, 'marketplace.json');
const previousFile = (dataDir: string): string => join(dataDir, 'marketplace.previous.json');

export function lockOf({ managed, marketplaceFile }: ChoiceOptions): MarketplaceChoice['lockedBy'] {
  if (managed?.Marketplace) return 'policy';
  return marketplaceFile === undefined ? null : 'flag';
}

/** Null stands for the sandbox in the data folder. */
export function chosenAddress(options: ChoiceOptions): MarketplaceAddress | null {
  const { dataDir, marketplaceFile, managed } = options;
  if (managed?.Marketplace && marketplaceFile !== undefined)
    throw new Refusal(
      'forbidden',
      'Your IT team has set the marketplace. Leave out --marketplace.',
    );
  if (managed?.Marketplace) return managed.Marketplace;
  const file = marketplaceFile ?? (existsSync(savedFile(dataDir)) ? savedFile(dataDir) : null);
  return file === null ? null : readAddress(file);
}

export function requireAllowed(
  address: MarketplaceAddress | null,
  managed?: ManagedSettings,
): void {
  if (managed?.SandboxEnabled === false && (address === null || address.emulators)) {
    throw new Refusal(
      'forbidden',
      'Your IT team has switched the sandbox off (SandboxEnabled). Connect to your marketplace.',
    );
  }
}

function readAddress(file: string): MarketplaceAddress {
  const text = readTextFile(file, 'marketplace file', 1);
  try {
    return readWebConfig(text);
  } catch (error) {
    throw new Refusal(
      'invalid',
      `The marketplace file ${file} cannot be used. ${messageOf(error)}`,
    );
  }
}

export function configText(address: MarketplaceAddress): string {
  return `${JSON.stringify(address, null, 2)}\n`;
}

/** Saves the choice. The one that it replaces is kept, so that the user can go back. */
export function saveChoice(dataDir: string, address: MarketplaceAddress | null): void {
  const file = savedFile(dataDir);
  if (address) writeFileSync(`${file}.new`, configText(address), { flush: true });
  if (existsSync(file)) moveFile(file, previousFile(dataDir));
  if (address) moveFile(`${file}.new`, file);
}

export function previousConfig(dataDir: string): string | null {
  try {
    return configText(readAddress(previousFile(dataDir)));
  } catch {
    return null;
  }
}
