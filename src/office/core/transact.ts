import { setTimeout as pause } from 'node:timers/promises';
import { isRefusal, Refusal } from '../../domain/refusal.ts';
import type { Database } from '../../marketplace/rest.ts';
import type { HasTxtRecord } from './dns.ts';
import { numberRecords } from './number-records.ts';
import { tellObservers, type Observer } from './observers.ts';
import type { Razorpay } from './razorpay.ts';
import { Work, type Caller } from './work.ts';

const TRIES = 25;

export interface Setting {
  database: Database;
  observers: readonly Observer[];
  clock(): number;
  gateway: Razorpay | null;
  hasTxtRecord: HasTxtRecord;
}

/**
 * The database has no transaction over several nodes. But an update is atomic, and the rules refuse
 * one whose checks fail: somebody else was first, so it is read and decided again.
 */
export async function transact<T>(
  { database, observers, clock, gateway, hasTxtRecord }: Setting,
  caller: Caller | null,
  decide: (newWork: () => Work) => Promise<{ work: Work | null; result: T }>,
): Promise<T> {
  for (let tries = 1; tries <= TRIES; tries++) {
    const { work, result } = await decide(
      () => new Work(database, caller, clock(), gateway, hasTxtRecord),
    );
    if (work) {
      await tellObservers(work, observers);
      await numberRecords(work);
    }
    try {
      if (work) await database.update(work.asOneWrite());
      return result;
    } catch (error) {
      if (!isRefusal(error, 'forbidden')) throw error;
      await pause(Math.random() * 10 * tries);
    }
  }
  throw new Refusal('offline', 'The marketplace is busy.');
}
