// An imported product's key is shaped like a push key: a fixed time, nine characters from its SKU
// and three from its seller. So all products with one SKU are found by a range of keys.

import { createHash } from 'node:crypto';
import { IMPORTED_KEY_TIME, pushKey } from '../../../domain/ids.ts';
import { folded } from './categories.ts';

export const SKU_PREFIX_LENGTH = 17;

/** Any change to the hashes makes every earlier import look new. */
function keyOf(text: string): string {
  return pushKey(IMPORTED_KEY_TIME, createHash('sha256').update(text).digest());
}

export function skuPrefix(sku: string): string {
  return keyOf(folded(sku)).slice(0, SKU_PREFIX_LENGTH);
}

export function newProductKey(
  prefix: string,
  seller: string,
  isTaken: (key: string) => boolean,
): string {
  for (let attempt = 0; ; attempt++) {
    const key = prefix + keyOf(`${seller}\n${attempt}`).slice(SKU_PREFIX_LENGTH);
    if (!isTaken(key)) return key;
  }
}
