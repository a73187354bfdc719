// Firebase hands an account to a directory that names its address, and drops its OTP and password
// if that address was never verified. So its owner must first allow that, from a login of their own.
import { looseInteger } from '../../marketplace/loose-values.ts';
import { userPath } from '../../marketplace/paths.ts';
import { REGISTRATION } from '../../marketplace/registration-record.ts';
import type { DatabaseReader } from '../../marketplace/rest.ts';
import { linkAllowedPath, providerPath, SSO_USERS } from '../../marketplace/sso-record.ts';

/** Longer than the desk waits for the browser. */
const ALLOWED_FOR = 10 * 60_000;

/** For Auth's blocking function, which only somebody whom the directory has signed in reaches. */
export async function awaitsItsOwner(
  database: DatabaseReader,
  provider: string,
  uid: string,
): Promise<boolean> {
  const [companyId, admittedBy, registration, allowedAt] = await Promise.all([
    database.get(`${providerPath(provider)}/companyId`),
    database.get(`${SSO_USERS}/${uid}`),
    database.get(userPath(uid, REGISTRATION)),
    database.get(linkAllowedPath(uid)),
  ]);
  if (companyId === null || registration === null || admittedBy === companyId) return false;
  return Date.now() - (looseInteger(allowedAt) ?? 0) > ALLOWED_FOR;
}
