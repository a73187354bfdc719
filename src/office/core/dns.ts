import { Resolver } from 'node:dns/promises';
import { Refusal } from '../../domain/refusal.ts';

/** Whether DNS has a TXT record with this name and value. */
export type HasTxtRecord = (name: string, value: string) => Promise<boolean>;

const ABSENT = ['ENOTFOUND', 'ENODATA'];

/** For an office whose host gave it none. */
export const NO_DNS: HasTxtRecord = () =>
  Promise.reject(new Refusal('conflict', 'This marketplace cannot look up DNS records.'));

/** Asks `servers`, or else the system's. */
export function askingDns(servers?: string[]): HasTxtRecord {
  const resolver = new Resolver({ timeout: 4_000, tries: 2 });
  if (servers) resolver.setServers(servers);
  return async (name, value) => {
    try {
      // A record comes in pieces, and some DNS consoles keep the quotes that were pasted in.
      const records = await resolver.resolveTxt(name);
      return records.some((pieces) => pieces.join('').replaceAll('"', '').trim() === value);
    } catch (error) {
      const { code = 'no answer' } = error as NodeJS.ErrnoException;
      if (ABSENT.includes(code)) return false;
      throw new Refusal('conflict', `DNS did not answer for ${name} (${code}). Try again.`);
    }
  };
}
