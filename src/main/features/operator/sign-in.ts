import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../../domain/sandbox-accounts.ts';
import type { Vault } from '../../platform/host.ts';
import { connectMarketplace, type Marketplace } from '../../platform/firebase/connection.ts';
import { OPERATORS } from '../../../marketplace/paths.ts';
import type { SessionStore } from '../../platform/firebase/session-store.ts';
import { removeFile } from '../../platform/storage/files.ts';

export interface Credentials {
  email: string;
  password: string;
}

export const SAMPLE_OPERATOR: Credentials = {
  email: SANDBOX_ACCOUNTS.operator.email,
  password: SANDBOX_PASSWORD,
};

/** The operator's sign-in, kept apart from the buyer's in a marketplace's folder. */
export function operatorSession(folder: string, vault: Vault): SessionStore {
  const file = join(folder, 'operator-session');
  return {
    read: () => (existsSync(file) ? vault.open(readFileSync(file)) : null),
    write(session) {
      if (session === null) return removeFile(file);
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(file, vault.seal(session), { mode: 0o600 });
    },
  };
}

/** Runs `work` on a connection of its own, signed in with `credentials` or else from `session`. */
export async function asOperator<T>(
  address: MarketplaceAddress,
  { credentials, session }: { credentials?: Credentials; session?: SessionStore },
  work: (marketplace: Marketplace) => Promise<T>,
): Promise<T> {
  const marketplace = connectMarketplace(address, session);
  const { auth, rest } = marketplace;
  try {
    const identity = credentials
      ? await auth.signInWithPassword(credentials.email, credentials.password)
      : await auth.restored();
    if (!identity) {
      throw new Refusal(
        'signed-out',
        'No operator is signed in to this marketplace. Run: wholesale operator login',
      );
    }
    const listing = `${OPERATORS}/${identity.uid}`;
    if ((await rest.get(listing)) !== true) {
      await auth.signOut();
      throw new Refusal(
        'forbidden',
        `${identity.email} is not an operator. To make it one, set ${listing} to true in Firebase's console.`,
      );
    }
    return await work(marketplace);
  } finally {
    await marketplace.close();
  }
}
