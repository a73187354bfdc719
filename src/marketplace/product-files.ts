import type { MarketplaceAddress } from '../domain/marketplace.ts';
import { isRecord } from './loose-values.ts';

const STORAGE_ORIGIN = 'https://firebasestorage.googleapis.com';

function objectsUrl({ emulators, storageBucket }: MarketplaceAddress): string {
  const bucket = encodeURIComponent(storageBucket.replace(/^gs:\/\/|\/$/g, ''));
  return new URL(`/v0/b/${bucket}/o`, emulators?.storage ?? STORAGE_ORIGIN).href;
}

/** Lists the pictures of the product at `path`, which is under `Admin/ProductDetails`. */
export function pictureListUrl(address: MarketplaceAddress, path: string): string {
  return `${objectsUrl(address)}?prefix=${encodeURIComponent(`User/${path}/`)}&delimiter=%2F`;
}

/** The object names in such a list, with `2.jpg` before `10.jpg`. */
export function readPictureList(list: unknown): string[] {
  const items: unknown[] = isRecord(list) && Array.isArray(list.items) ? list.items : [];
  return items
    .flatMap((item) => (isRecord(item) && typeof item.name === 'string' ? [item.name] : []))
    .filter((name) => !name.endsWith('/'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function storedFileUrl(address: MarketplaceAddress, name: string): string {
  return `${objectsUrl(address)}/${encodeURIComponent(name)}?alt=media`;
}

/** A link to keep in a record. It names no sandbox's port, which may change. */
export function lastingLink(address: MarketplaceAddress, name: string): string {
  return storedFileUrl({ ...address, emulators: undefined }, name);
}

/** Where a record's link is fetched from: in a sandbox, its own Storage stands for Firebase's. */
export function reachableLink(address: MarketplaceAddress, link: string): string {
  const lasting = `${objectsUrl({ ...address, emulators: undefined })}/`;
  return link.startsWith(lasting) ? `${objectsUrl(address)}/${link.slice(lasting.length)}` : link;
}
