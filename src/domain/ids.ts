import { isoDate } from './dates.ts';

// In ASCII order, so that keys sort by time.
export const PUSH_ALPHABET = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';

// Crockford's base 32: nothing that is misread over the phone.
const READABLE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

function randomBytes(length: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(length));
}

/** A key shaped like those of Firebase's `push()`: eight characters of time, twelve of `entropy`. */
export function pushKey(time: number = Date.now(), entropy: Uint8Array = randomBytes(12)): string {
  let key = '';
  for (let rest = time, left = 8; left > 0; left--, rest = Math.floor(rest / 64)) {
    key = PUSH_ALPHABET[rest % 64] + key;
  }
  return key + Array.from(entropy.subarray(0, 12), (byte) => PUSH_ALPHABET[byte % 64]).join('');
}

/** The time in each key that is made from a SKU. Any change makes every earlier import look new. */
export const IMPORTED_KEY_TIME = Date.UTC(2025, 0, 1);

export function isPushKey(key: string): boolean {
  return /^-[\w-]{19}$/.test(key);
}

/** A random code for people to read out and type. It never starts with a hyphen, as push keys do. */
export function readableCode(length: number, entropy: Uint8Array = randomBytes(length)): string {
  return Array.from(entropy.subarray(0, length), (byte) => READABLE_ALPHABET[byte % 32]).join('');
}

/** `261225-7K3M9QXA`: the day, and enough chance that desks which are offline do not collide. */
export function newCheckoutId(time: number): string {
  return `${isoDate(time).slice(2).replaceAll('-', '')}-${readableCode(8)}`;
}

/** Whether the Realtime Database takes this as one key. */
export function isDatabaseKey(key: string): boolean {
  return /^[^.$#[\]/\p{Cc}]+$/u.test(key) && new TextEncoder().encode(key).length <= 768;
}
