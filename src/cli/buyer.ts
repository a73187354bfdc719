import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import type { Buyer } from '../main/features/scripted-orders/buyer.ts';
import { commandHost } from '../main/hosts/command-host.ts';
import { fileLogger } from '../main/hosts/log.ts';
import { connectMarketplace, type Marketplace } from '../main/platform/firebase/connection.ts';
import { marketplaceFolder, type MarketplaceSource } from '../main/platform/firebase/source.ts';
import { BUYER_FILE, openBuyerStore } from '../main/platform/storage/buyer-store.ts';
import { Notes } from '../main/platform/storage/notes.ts';
import { sealedSessionStore, signedInUser } from '../main/platform/sync/session.ts';
import { companyPath, membershipPath } from '../marketplace/paths.ts';
import { memberRecord } from '../marketplace/team-record.ts';
import { sampleCredentials, withSource } from './marketplace.ts';

/** Runs `work` as the sample account that `--as` names, else as whoever is signed in on the data folder. */
export function withUser<T>(
  command: Command,
  suggested: string,
  work: (marketplace: Marketplace, uid: string) => Promise<T>,
): Promise<T> {
  return withSource(command, async (source, dataDir) => {
    const sample = sampleCredentials(command, source);
    const session = sample ? null : await savedSession(source, dataDir, suggested);
    // Read only: the app may be open, and the sign-in is its own.
    const marketplace = connectMarketplace(await source.locate(), {
      read: () => session,
      write() {},
    });
    try {
      const { auth } = marketplace;
      const identity = sample
        ? await auth.signInWithPassword(sample.email, sample.password)
        : await auth.restored();
      if (!identity)
        throw new Refusal('signed-out', 'The sign-in has expired. Log in again in the app.');
      return await work(marketplace, identity.uid);
    } finally {
      await marketplace.close();
    }
  });
}

/** Reads below the user's own record, from which only single sign-on keeps them. */
export function readOwn({ rest }: Marketplace, path: string, advice: string): Promise<unknown> {
  return rest.get(path).catch((error: unknown) => {
    if (!isRefusal(error, 'forbidden')) throw error;
    throw new Refusal(
      'forbidden',
      `Your company requires single sign-on, or your sign-in through it has ended. ${advice}`,
    );
  });
}

export function withBuyer<T>(command: Command, work: (buyer: Buyer) => Promise<T>): Promise<T> {
  return withUser(command, 'demo', async (marketplace, uid) => {
    const { rest } = marketplace;
    const companyId = await readOwn(
      marketplace,
      membershipPath(uid, 'companyId'),
      'Choose Sign in with your company in the app, and run this without --as.',
    );
    if (typeof companyId !== 'string')
      throw new Refusal(
        'invalid',
        'You are not a member of any company. Accept an invitation, or enter your business details, in the app.',
      );
    const member = await rest.get(companyPath(companyId, 'Members', uid));
    if (memberRecord.safeParse(member).data?.role === 'requester')
      throw new Refusal(
        'forbidden',
        'A requester neither orders nor reads the company’s records. Raise an indent in the app.',
      );
    return work({ marketplace, uid, companyId });
  });
}

export const NOBODY = 'Nobody is signed in on this data folder.';

async function savedSession(
  source: MarketplaceSource,
  dataDir: string,
  suggested: string,
): Promise<string> {
  const folder = marketplaceFolder(dataDir, source);
  const hint = source.sandbox ? `, or give --as ${suggested}` : '';
  const nobody = new Refusal('signed-out', `${NOBODY} Sign in in the app${hint}.`);
  if (!existsSync(join(folder, BUYER_FILE))) throw nobody;
  const { store } = openBuyerStore(folder);
  try {
    const notes = new Notes(store);
    if (signedInUser(notes) === null) throw nobody;
    const session = await sealedSessionStore(
      notes,
      commandHost().appVault(dataDir),
      fileLogger(dataDir, 'cli'),
    ).read();
    if (session !== null) return session;
    throw new Refusal(
      'signed-out',
      "This sign-in is in the system's keychain, which this command cannot open. Use the installed app's `wholesale` in your desktop session. Or give commands a data folder of their own, and sign in there once with `wholesale --browser --data-dir DIR`.",
    );
  } finally {
    store.close();
  }
}
