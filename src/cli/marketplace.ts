import type { Command } from 'commander';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../domain/sandbox-accounts.ts';
import { commandHost } from '../main/hosts/command-host.ts';
import { prepareDataDir } from '../main/hosts/data-dir.ts';
import { fileVault } from '../main/hosts/file-vault.ts';
import { DEFAULT_PRODUCTS } from '../main/hosts/launch.ts';
import { openMarketplaceSource } from '../main/hosts/marketplace.ts';
import { systemPolicy } from '../main/hosts/policy/system-policy.ts';
import { SIGN_IN_UNREACHABLE } from '../main/platform/firebase/auth-errors.ts';
import { findConnectionTrouble } from '../main/platform/firebase/check.ts';
import type { Marketplace } from '../main/platform/firebase/connection.ts';
import type { SessionStore } from '../main/platform/firebase/session-store.ts';
import { marketplaceFolder, type MarketplaceSource } from '../main/platform/firebase/source.ts';
import { useNetwork } from '../main/platform/network/use-network.ts';
import { plainRouter } from '../main/platform/network/routes.ts';
import {
  asOperator,
  operatorSession,
  SAMPLE_OPERATOR,
  type Credentials,
} from '../main/features/operator/sign-in.ts';
import { globalOptions } from './options.ts';
import { endProgress } from './output.ts';

/** Runs `work` with the marketplace that the global options select, and lets go of it afterwards. */
export async function withSource<T>(
  command: Command,
  work: (source: MarketplaceSource, dataDir: string) => Promise<T>,
): Promise<T> {
  const options = globalOptions(command);
  const dataDir = prepareDataDir(options.dataDir);
  const { settings: managed, authorities } = systemPolicy();
  const source = openMarketplaceSource({
    dataDir,
    products: options.products ?? DEFAULT_PRODUCTS,
    marketplaceFile: options.marketplace,
    managed,
    spawn: commandHost().spawn,
  });
  const isRelayed = !source.sandbox && (await commandHost().useChromium?.(dataDir));
  if (!isRelayed) useNetwork(plainRouter(managed), authorities);
  try {
    return await work(source, dataDir);
  } catch (error) {
    // Firebase's Auth does not pass on why its request failed.
    if (!isRefusal(error, 'offline') || error.message !== SIGN_IN_UNREACHABLE) throw error;
    const trouble = await findConnectionTrouble(await source.locate());
    throw trouble === null ? error : new Refusal('offline', trouble);
  } finally {
    endProgress();
    await source.release();
  }
}

/** Of the account that `--as` names. */
export function sampleCredentials(command: Command, source: MarketplaceSource): Credentials | null {
  const { as } = globalOptions(command);
  if (as === undefined) return null;
  if (!source.sandbox) throw new Refusal('forbidden', '--as works only in the sandbox.');
  return { email: SANDBOX_ACCOUNTS[as].email, password: SANDBOX_PASSWORD };
}

export function sessionOf(source: MarketplaceSource, dataDir: string): SessionStore {
  return operatorSession(marketplaceFolder(dataDir, source), fileVault(dataDir));
}

/**
 * Runs `work` as the operator who logs in with `credentials` or did so earlier. In a sandbox,
 * failing both, that is its sample operator.
 */
export function withOperator<T>(
  command: Command,
  work: (marketplace: Marketplace) => Promise<T>,
  credentials?: Credentials,
): Promise<T> {
  return withSource(command, async (source, dataDir) => {
    const other = sampleCredentials(command, source);
    if (other) return asOperator(await source.locate(), { credentials: other }, work);
    const session = sessionOf(source, dataDir);
    const sample = source.sandbox && !credentials && (await session.read()) === null;
    const login = sample ? { credentials: SAMPLE_OPERATOR } : { credentials, session };
    return asOperator(await source.locate(), login, work);
  });
}
