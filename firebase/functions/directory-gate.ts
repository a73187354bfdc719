import { HttpsError, type AuthBlockingEvent } from 'firebase-functions/identity';
import { SIGN_IN_OLDER_ACCOUNT } from '../../src/domain/sign-in-page.ts';
import { NOT_FOR_OPERATORS, PROVIDER_PREFIX } from '../../src/domain/sso.ts';
import { OPERATORS } from '../../src/marketplace/paths.ts';
import type { DatabaseReader } from '../../src/marketplace/rest.ts';
import { awaitsItsOwner } from '../../src/office/sso/linking.ts';
import { vouchesFor } from '../../src/office/sso/vouching.ts';

/**
 * Firebase gives an account to any provider that names its address. The rules and the office refuse
 * such a token, but Auth itself would let it set a password, so it must never be issued.
 */
export async function checkDirectorySignIn(
  database: DatabaseReader,
  { data: account, additionalUserInfo: given }: AuthBlockingEvent,
): Promise<{ emailVerified: true } | undefined> {
  const provider = given?.providerId;
  if (!provider?.startsWith(PROVIDER_PREFIX)) return undefined;
  const named = (given?.profile as { email?: unknown } | undefined)?.email;
  const held = account?.email ?? named;
  if (
    !(await vouchesFor(database, provider, named)) ||
    !(await vouchesFor(database, provider, held))
  )
    throw new HttpsError('permission-denied', 'This directory does not speak for this address.');
  if (account?.uid && (await database.get(`${OPERATORS}/${account.uid}`)) === true)
    throw new HttpsError('permission-denied', NOT_FOR_OPERATORS);
  if (account?.uid && (await awaitsItsOwner(database, provider, account.uid)))
    throw new HttpsError('permission-denied', SIGN_IN_OLDER_ACCOUNT);
  // Entra ID never says that an address is verified, but the company has proved its domain.
  return String(named).toLowerCase() === account?.email ? { emailVerified: true } : undefined;
}
