import { SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import { userMailPath } from '../marketplace/mail-record.ts';
import type { Updates } from '../marketplace/rest.ts';

/** Where the sample users get their mail. */
export function sampleAddresses(): Updates {
  return Object.fromEntries(
    Object.values(SANDBOX_ACCOUNTS).map(({ uid, email }) => [userMailPath(uid, 'address'), email]),
  );
}
