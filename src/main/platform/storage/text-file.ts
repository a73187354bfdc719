import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { decodeText } from './decode-text.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Reads a small text file, or a pipe. `what` names it in a refusal. */
export function readTextFile(file: string, what: string, maxMegabytes: number): string {
  const refuse = (cause: string): Refusal =>
    new Refusal('invalid', `The ${what} ${file} cannot be read: ${cause}.`);
  const limit = maxMegabytes * 1024 * 1024;
  let bytes: Buffer;
  try {
    bytes = readUpTo(file, limit + 1);
  } catch (error) {
    throw refuse(CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
  }
  if (bytes.length > limit) throw refuse(`it is larger than ${maxMegabytes} MB`);
  let text: string | null;
  try {
    text = decodeText(bytes);
  } catch (error) {
    throw new Refusal('invalid', `The ${what} ${file} cannot be read. ${messageOf(error)}`);
  }
  if (text === null) throw refuse('it is not a text file');
  return text;
}

function readUpTo(file: string, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit);
  const handle = openSync(file, 'r');
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < limit; length += read)
      read = readSync(handle, bytes, length, limit - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(handle);
  }
}
