import { isDatabaseKey } from '../../domain/ids.ts';
import { domainOf } from '../../domain/sso.ts';
import { contactKey } from '../../marketplace/paths.ts';
import type { DatabaseReader } from '../../marketplace/rest.ts';
import { domainPath } from '../../marketplace/sso-record.ts';

/** A directory speaks only for addresses at the domains that its company has proved. */
export async function vouchesFor(
  database: DatabaseReader,
  provider: string,
  email: unknown,
): Promise<boolean> {
  if (typeof email !== 'string' || !/.@./.test(email) || !isDatabaseKey(contactKey(email)))
    return false;
  return (await database.get(domainPath(domainOf(email)))) === provider;
}
