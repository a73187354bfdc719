import { createHash } from 'node:crypto';
import { Refusal } from '../../domain/refusal.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { RATE_COUNTS } from '../../marketplace/office-records.ts';
import type { Job } from './handlers.ts';
import type { Caller, Work } from './work.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** A desk that was offline for days still empties its outbox in a few minutes. */
export const RATES = {
  user: { most: 600, per: MINUTE },
  /** By network address, which a whole company may share. */
  visitor: { most: 30, per: HOUR },
};

/** Counts this command against its sender, or refuses it for now. */
export async function countAgainstRate(
  work: Work,
  caller: Caller | null,
  address: string,
): Promise<void> {
  const { most, per } = RATES[caller ? 'user' : 'visitor'];
  const sender = caller?.uid ?? createHash('sha256').update(address).digest('base64url');
  const path = `${RATE_COUNTS}/h${Math.floor(work.now / HOUR)}/${sender}/p${Math.floor(work.now / per)}`;
  if ((looseInteger(await work.read(path)) ?? 0) >= most) {
    throw new Refusal(
      'unavailable',
      caller
        ? 'Too much was sent at once. Sending goes on in a minute.'
        : 'Too many messages have come from your network. Try again in an hour.',
    );
  }
  work.add(path, 1);
}

export const forgetOldRates: Job = (transact) =>
  transact(async (work) => {
    const current = `h${Math.floor(work.now / HOUR)}`;
    for (const hour of await work.database.keys(RATE_COUNTS))
      if (hour !== current) work.write({ [`${RATE_COUNTS}/${hour}`]: null });
  });
