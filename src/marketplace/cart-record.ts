// One product's entry under `User/{uid}/AddToCart`. `sizes` holds a quantity for each size, and
// `size` and `prdQuantity` repeat one of them for older clients, whose changes to those two win.
import { replacedSchema, replacedWithin } from '../domain/basket/replaced.ts';
import type { Paise } from '../domain/money.ts';
import type { ReplacedOffer } from '../domain/order.ts';
import { isRecord, looseInteger, looseText } from './loose-values.ts';
import type { Updates } from './rest.ts';

export interface CartEntry {
  /** By size; null for a product that has none. */
  quantities: Map<string | null, number>;
  /** The price that the buyer last agreed to. An older client records none. */
  price: Paise | null;
  /** Keeps the cart in the order in which it was filled. */
  addedAt: number;
  /** By size, the offers that the best basket replaced with this one. */
  replaced?: Map<string | null, ReplacedOffer[]>;
}

// Sizes such as `10.5` and `1/2` are no valid keys, and bare numbers would turn into an array.
export function sizeKey(size: string | null): string {
  return `_${encodeURIComponent(size ?? '').replaceAll('.', '%2E')}`;
}

function sizeOfKey(key: string): string | null {
  try {
    return decodeURIComponent(key.slice(1)) || null;
  } catch {
    return key;
  }
}

function storedSizes(raw: unknown): [string, unknown][] {
  return isRecord(raw) && isRecord(raw.sizes) ? Object.entries(raw.sizes) : [];
}

function readReplaced(sizes: Record<string, unknown>): CartEntry['replaced'] {
  return new Map(
    Object.entries(sizes).map(([key, offers]) => [
      sizeOfKey(key),
      replacedSchema.safeParse(Object.values(offers ?? {})).data ?? [],
    ]),
  );
}

/** For no more units than each size still has. */
function replacedUpdates(path: string, raw: unknown, { quantities, replaced }: CartEntry): Updates {
  const sizes = [...(replaced ?? [])]
    .map(([size, all]) => [sizeKey(size), replacedWithin(all, quantities.get(size) ?? 0)] as const)
    .filter(([, offers]) => offers.length > 0);
  if (sizes.length > 0) return { [`${path}/replaced`]: Object.fromEntries(sizes) };
  return isRecord(raw) && raw.replaced ? { [`${path}/replaced`]: null } : {};
}

export function readEntry(raw: unknown): CartEntry {
  const record = isRecord(raw) ? raw : {};
  const quantities = new Map(
    storedSizes(raw).map(([key, n]) => [sizeOfKey(key), looseInteger(n) ?? 0]),
  );
  const size = looseText(record.size);
  if (!quantities.has(size)) quantities.clear();
  quantities.set(size, looseInteger(record.prdQuantity) ?? 0);
  return {
    quantities: new Map([...quantities].filter(([, quantity]) => quantity > 0)),
    price: looseInteger(record.price),
    addedAt: looseInteger(record.addedAt) ?? 0,
    ...(isRecord(record.replaced) && { replaced: readReplaced(record.replaced) }),
  };
}

/** Touches only the sizes that differ, so that two desks can change two sizes at the same moment. */
export function entryUpdates(path: string, raw: unknown, entry: CartEntry): Updates {
  const wanted = [...entry.quantities].filter(([, quantity]) => quantity > 0);
  const [first] = wanted;
  if (!first) return raw === null ? {} : { [path]: null };

  const stored = new Map(storedSizes(raw));
  const sizes = new Map<string, number | null>([...stored.keys()].map((key) => [key, null]));
  for (const [size, quantity] of wanted) {
    if (size !== first[0] && stored.get(sizeKey(size)) === quantity) sizes.delete(sizeKey(size));
    else sizes.set(sizeKey(size), quantity);
  }
  return {
    ...Object.fromEntries([...sizes].map(([key, quantity]) => [`${path}/sizes/${key}`, quantity])),
    [`${path}/size`]: first[0] ?? 'NA',
    [`${path}/prdQuantity`]: first[1],
    [`${path}/price`]: entry.price,
    [`${path}/addedAt`]: entry.addedAt,
    ...replacedUpdates(path, raw, entry),
  };
}
