// Evidence on this computer. A file is `picked` while a form or a draft has it, and `waiting`, in
// its user's own folder, for as long as a request in their outbox names it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EVIDENCE, NOT_UPLOADED, type Evidence } from '../../../domain/evidence.ts';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { eraseFile } from '../../platform/storage/files.ts';
import type { UploadContext } from '../../platform/sync/command.ts';

const pickedIn = (folder: string): string => join(folder, 'evidence', 'picked');
const waitingIn = (folder: string, uid: string): string =>
  join(folder, 'evidence', 'waiting', Buffer.from(uid).toString('hex'));

function write(place: string, { name, path }: Evidence, bytes: Buffer): void {
  try {
    mkdirSync(place, { recursive: true, mode: 0o700 });
    writeFileSync(join(place, basename(path)), bytes, { mode: 0o600, flush: true });
  } catch (error) {
    throw new Refusal('storage', `${name} could not be saved (${messageOf(error)}).`);
  }
}

export function keepPicked(folder: string, file: Evidence, bytes: Buffer): void {
  write(pickedIn(folder), file, bytes);
}

export function readKept(folder: string, uid: string, { name, path }: Evidence): Buffer {
  const found = [waitingIn(folder, uid), pickedIn(folder)]
    .map((place) => join(place, basename(path)))
    .find(existsSync);
  if (found && path.startsWith(`${EVIDENCE.folder}/${uid}/`)) return readFileSync(found);
  throw new Refusal(
    'not-found',
    `${name} is no longer on this computer. Attach it again.`,
    'evidence',
  );
}

/** Call it just before the request that names `files` is queued. */
export function keepForSending(folder: string, uid: string, files: readonly Evidence[]): void {
  for (const file of files.filter(({ token }) => token === NOT_UPLOADED))
    write(waitingIn(folder, uid), file, readKept(folder, uid, file));
}

function dropAllBut(place: string, isNeeded: (name: string) => boolean): void {
  for (const name of existsSync(place) ? readdirSync(place) : [])
    if (!isNeeded(name)) eraseFile(join(place, name));
}

/** `draft` is a form as it was saved. Its files are known by their random names. */
export function dropPickedBut(folder: string, draft: string): void {
  dropAllBut(pickedIn(folder), (name) => draft.includes(name));
}

export function dropWaitingBut(folder: string, uid: string, named: readonly Evidence[]): void {
  const needed = named
    .filter(({ token }) => token === NOT_UPLOADED)
    .map(({ path }) => basename(path));
  dropAllBut(waitingIn(folder, uid), (name) => needed.includes(name));
}

/** Uploads the first file that is still here, and gives the list with its token. Null if none is. */
export async function uploadNext(
  files: readonly Evidence[],
  { folder, uid, marketplace }: UploadContext,
): Promise<Evidence[] | null> {
  const next = files.find(({ token }) => token === NOT_UPLOADED);
  if (!next) return null;
  const bytes = readKept(folder, uid, next);
  const { uploadFile } = await import('../../platform/firebase/evidence-files.ts');
  const token = await uploadFile(marketplace, next.path, bytes, next.contentType);
  return files.map((file) => (file.path === next.path ? { ...file, token } : file));
}
