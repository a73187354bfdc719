// Firebase reports no write whose event, the record as it was plus the change, is over 1 MB.
// Records that could get there are listed, for a job to look at.
import { hash } from 'node:crypto';
import { LARGE_RECORDS } from '../../marketplace/office-records.ts';
import type { Work } from './work.ts';

/** Under half of the limit, so a smaller change to a smaller record is always reported. */
const LARGE_BYTES = 400_000;

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value ?? null));
}

/** `value` is the record at `path`, or what is being written to it. */
export function listIfLarge(work: Work, path: string, value: unknown): void {
  if (bytesOf(value) >= LARGE_BYTES)
    work.write({ [`${LARGE_RECORDS}/${hash('sha256', path).slice(0, 24)}/path`]: path });
}
