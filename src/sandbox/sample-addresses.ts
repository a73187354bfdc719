import { SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import { sellerEmailPath, userMailPath } from '../marketplace/mail-record.ts';
import type { Updates } from '../marketplace/rest.ts';
import { SAMPLE_SELLERS } from './samples/sellers.ts';

/** Where the sample users and sellers get their mail. */
export function sampleAddresses(): Updates {
  const { operator: _operator, ...buyers } = SANDBOX_ACCOUNTS;
  return Object.fromEntries([
    ...Object.values(buyers).map(({ uid, email }) => [userMailPath(uid, 'address'), email]),
    ...SAMPLE_SELLERS.map(({ gstin, name }) => [
      sellerEmailPath(gstin),
      `${name.split(' ')[0]!.toLowerCase()}@example.com`,
    ]),
  ]);
}
