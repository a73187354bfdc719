import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { productImageUrl, productPath, type Product } from '../../../domain/product.ts';
import type { Logger } from '../host.ts';
import {
  pictureListUrl,
  reachableLink,
  readPictureList,
  storedFileUrl,
} from '../../../marketplace/product-files.ts';
import { DiskCache } from './disk-cache.ts';
import { fetchFile } from './fetch-file.ts';
import { imageType } from '../../../marketplace/image-type.ts';

export interface Image {
  bytes: Uint8Array;
  contentType: string;
}

export interface ImageOptions {
  folder: string;
  address(signal: AbortSignal): Promise<MarketplaceAddress>;
  product(key: string): Product | undefined;
  log: Logger;
}

/** A file that can be downloaded, under a name that outlasts a change of the sandbox's port. */
interface Source {
  name: string;
  url(address: MarketplaceAddress): string;
  maxAge: number;
  accepts(bytes: Buffer): boolean;
}

const CACHE_BYTES = 500 * 1024 * 1024;
/** A sandbox may still be starting. */
const ADDRESS_WAIT = 30_000;
const HOUR = 3_600_000;
const PICTURE = { maxAge: 7 * 24 * HOUR, accepts: (bytes: Buffer) => imageType(bytes) !== null };

function parseList(bytes: Buffer | null): string[] | null {
  try {
    return bytes && readPictureList(JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}

/** Products' pictures, fetched when first shown and then served from disk. */
export class ProductImages {
  readonly #options: ImageOptions;
  readonly #disk: DiskCache;
  readonly #downloads = new Map<string, Promise<Buffer | null>>();
  readonly #stop = new AbortController();
  #warnedAt = 0;

  constructor(options: ImageOptions) {
    this.#options = options;
    this.#disk = new DiskCache(options.folder, CACHE_BYTES);
  }

  async gallery(key: string): Promise<string[]> {
    return (await this.#pictures(key)).map((_, view) => productImageUrl(key, view));
  }

  /** Answers a `productImageUrl`. Null when there is no such picture, or it is out of reach. */
  async serve(pathname: string): Promise<Image | null> {
    const [, encodedKey, view] = /^\/images\/product\/([^/]+)\/(\d{1,4})$/.exec(pathname) ?? [];
    const key = decoded(encodedKey);
    const source = key === null ? undefined : (await this.#pictures(key))[Number(view)];
    const bytes = source ? await this.#load(source) : null;
    return bytes && { bytes, contentType: imageType(bytes)! };
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await Promise.all(this.#downloads.values());
  }

  async #pictures(key: string): Promise<Source[]> {
    const product = this.#options.product(key);
    if (!product) return [];
    if (product.imageLinks.length > 0)
      return product.imageLinks.map((link) => ({
        ...PICTURE,
        name: link,
        url: (address) => reachableLink(address, link),
      }));

    const path = productPath(product);
    const list = await this.#load({
      name: `list:${path}`,
      url: (address) => pictureListUrl(address, path),
      maxAge: HOUR,
      accepts: (bytes) => parseList(bytes) !== null,
    });
    return (parseList(list) ?? []).map((name) => ({
      ...PICTURE,
      name: `file:${name}`,
      url: (address) => storedFileUrl(address, name),
    }));
  }

  /** An old copy is shown at once, and renewed for the next time. */
  async #load(source: Source): Promise<Buffer | null> {
    const kept = await this.#disk.get(source.name);
    if (!kept || !source.accepts(kept.bytes)) return this.#download(source);
    if (kept.age > source.maxAge) void this.#download(source);
    return kept.bytes;
  }

  #download(source: Source): Promise<Buffer | null> {
    let download = this.#downloads.get(source.name);
    if (!download) {
      download = this.#fetch(source)
        .catch((error: unknown) => this.#warn(error))
        .finally(() => this.#downloads.delete(source.name));
      this.#downloads.set(source.name, download);
    }
    return download;
  }

  async #fetch(source: Source): Promise<Buffer | null> {
    const address = await this.#options.address(
      AbortSignal.any([this.#stop.signal, AbortSignal.timeout(ADDRESS_WAIT)]),
    );
    const sandbox = address.emulators && new URL(address.emulators.storage).origin;
    const bytes = await fetchFile(source.url(address), sandbox, this.#stop.signal);
    if (bytes === null || !source.accepts(bytes)) return null;
    // A full disk need not hide the picture.
    await this.#disk.put(source.name, bytes).catch((error: unknown) => this.#warn(error));
    return bytes;
  }

  /** Offline, every picture on a page fails for the same reason. */
  #warn(error: unknown): null {
    if (!this.#stop.signal.aborted && Date.now() - this.#warnedAt > 60_000) {
      this.#warnedAt = Date.now();
      this.#options.log.warn('A picture could not be fetched or kept', error);
    }
    return null;
  }
}

function decoded(segment: string | undefined): string | null {
  try {
    return segment === undefined ? null : decodeURIComponent(segment);
  } catch {
    return null;
  }
}
