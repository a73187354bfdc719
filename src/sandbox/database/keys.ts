import { isDatabaseKey } from '../../domain/ids.ts';

export type Path = readonly string[];

/** A request that the database turns down. `status` is its name in the socket protocol. */
export class DatabaseError extends Error {
  readonly status: 'permission_denied' | 'invalid_data' | 'expired_token' | 'invalid_token';

  constructor(message: string, status: DatabaseError['status'] = 'invalid_data') {
    super(message);
    this.status = status;
  }
}

export const MAX_DEPTH = 32;

export function checkKey(key: string): string {
  // The first test spares nearly every key the count of its bytes.
  if (/^[\w -]{1,768}$/.test(key) || isDatabaseKey(key)) return key;
  throw new DatabaseError(
    `Invalid key "${key.slice(0, 80)}": a key has 1 to 768 bytes, and none of . $ # [ ] / or a control character.`,
  );
}

export function splitPath(text: string): string[] {
  return text.split('/').filter((key) => key !== '');
}

export function parsePath(text: string): Path {
  return splitPath(text).map(checkKey);
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, depth) => path[depth] === key);
}
