import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { EVIDENCE } from '../domain/evidence.ts';
import { PICTURES as LISTING_PICTURES } from '../domain/listing.ts';
import type { ProductRecord } from '../domain/product-record.ts';
import { messageOf } from '../domain/refusal.ts';
import { SELLER_FILES } from '../domain/seller-application.ts';
import { PROVIDER_PREFIX } from '../domain/sso.ts';
import { SNAPSHOT_FOLDER } from '../marketplace/catalogue-manifest.ts';
import { OPERATORS, PRODUCTS } from '../marketplace/paths.ts';
import type { Database } from './database/database.ts';
import { splitPath } from './database/keys.ts';
import { isBranch } from './database/tree.ts';
import { HttpError, jsonReply, readBody, type HttpReply } from './http.ts';
import type { Records } from './records.ts';
import { samplePictures } from './samples/index.ts';
import { callerOf, headerToken, type Caller } from './tokens.ts';

/** Below it, each product has a folder of pictures, at the product's own path. */
const PICTURES = 'User/';
const ROOM_FOR_METADATA = 64 * 1024;

interface StoredFile {
  path: string;
  contentType: string;
  token: string;
  bytes: Buffer;
}

export function isStorageRoute(pathname: string): boolean {
  return pathname.startsWith('/v0/b/');
}

/** The routes of Firebase Storage that the SDK uses, under the terms of firebase/storage.rules. */
export class Storage {
  readonly #records: Records;
  readonly #database: Database;

  constructor(records: Records, database: Database) {
    this.#records = records;
    this.#database = database;
  }

  async answer(request: IncomingMessage, url: URL): Promise<HttpReply> {
    const [, bucket, encoded] = /^\/v0\/b\/([^/]+)\/o(?:\/(.+))?$/.exec(url.pathname) ?? [];
    if (bucket === undefined) throw new HttpError(404, 'Not found.');
    const body = await readBody(request, EVIDENCE.maxBytes + ROOM_FOR_METADATA);
    const caller = signedIn(request);
    const parameters = url.searchParams;

    if (request.method === 'POST' && encoded === undefined) {
      const file = {
        path: parameters.get('name') ?? '',
        token: randomUUID(),
        ...uploadOf(request, body),
      };
      permit(this.#mayWrite(caller, file));
      this.#records.run(this.#records.query.replaceInto('files').values(file));
      return metadataReply(bucket, file);
    }
    if (request.method !== 'GET')
      throw new HttpError(405, 'Files are only listed, read and uploaded.');

    if (encoded === undefined) {
      const prefix = parameters.get('prefix') ?? '';
      permit(this.#mayRead(caller, prefix));
      return this.#list(bucket, prefix);
    }
    const path = decodeURIComponent(encoded);
    const file = this.#find(path);
    const isOpen = path.startsWith(SNAPSHOT_FOLDER) || file?.token === parameters.get('token');
    permit(isOpen || this.#mayRead(caller, path));
    if (!file) throw new HttpError(404, 'Not found.');
    return parameters.get('alt') === 'media'
      ? { status: 200, contentType: file.contentType, body: file.bytes }
      : metadataReply(bucket, file);
  }

  #list(bucket: string, prefix: string): HttpReply {
    const uploaded = this.#records.all(
      this.#records.query
        .selectFrom('files')
        .select('path')
        .where('path', '>', prefix)
        .where('path', '<', `${prefix}\u{10ffff}`)
        .orderBy('path'),
    );
    const items = new Set(this.#samples(prefix).map(({ name }) => prefix + name));
    const prefixes = new Set<string>();
    for (const { path } of uploaded) {
      const slash = path.indexOf('/', prefix.length);
      if (slash === -1) items.add(path);
      else prefixes.add(path.slice(0, slash + 1));
    }
    return jsonReply(
      JSON.stringify({
        prefixes: [...prefixes],
        items: [...items].map((name) => ({ name, bucket })),
      }),
    );
  }

  #find(path: string): StoredFile | undefined {
    const records = this.#records;
    const uploaded = records.first(
      records.query.selectFrom('files').selectAll().where('path', '=', path),
    );
    if (uploaded) return uploaded;
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const picture = this.#samples(folder).find(({ name }) => folder + name === path);
    return (
      picture && {
        path,
        contentType: picture.contentType,
        token: 'sample',
        bytes: Buffer.from(picture.body()),
      }
    );
  }

  #samples(folder: string): ReturnType<typeof samplePictures> {
    if (!folder.startsWith(PICTURES)) return [];
    const product = this.#database.read(
      'owner',
      splitPath(`${PRODUCTS}/${folder.slice(PICTURES.length)}`),
    );
    if (!isBranch(product) || product.child('productKey') === null) return [];
    return samplePictures(JSON.parse(product.json()) as ProductRecord);
  }

  #isOperator(caller: Caller): boolean {
    if (caller === null || caller === 'owner') return caller === 'owner';
    if ('provider' in caller && caller.provider?.startsWith(PROVIDER_PREFIX)) return false;
    return this.#database.read('owner', [...splitPath(OPERATORS), caller.uid]) === true;
  }

  #mayRead(caller: Caller, path: string): boolean {
    return (
      path.startsWith(PICTURES) || ownFolder(caller, path) !== undefined || this.#isOperator(caller)
    );
  }

  #mayWrite(caller: Caller, { path, contentType, bytes }: StoredFile): boolean {
    if (path.startsWith(PICTURES)) return this.#isOperator(caller);
    const folder = ownFolder(caller, path);
    const acceptable =
      folder?.contentTypes.includes(contentType) && bytes.length <= folder.maxBytes;
    return acceptable === true && !this.#find(path);
  }
}

/** The terms of the caller's own folder that this path lies in. */
function ownFolder(caller: Caller, path: string): typeof EVIDENCE | undefined {
  return [EVIDENCE, SELLER_FILES, LISTING_PICTURES].find(
    ({ folder }) => isBranch(caller) && path.startsWith(`${folder}/${caller.uid}/`),
  );
}

function signedIn(request: IncomingMessage): Caller {
  try {
    return callerOf(headerToken(request));
  } catch (error) {
    throw new HttpError(401, messageOf(error));
  }
}

function permit(allowed: boolean): void {
  if (!allowed) throw new HttpError(403, 'Permission denied.');
}

/** The file in a request: the whole body, or the part that follows the SDK's metadata. */
function uploadOf(request: IncomingMessage, body: Buffer): { contentType: string; bytes: Buffer } {
  const type = request.headers['content-type'] ?? '';
  const boundary = /^multipart\/related; boundary=(.+)$/.exec(type)?.[1];
  if (boundary === undefined) return { contentType: type, bytes: body };

  const divider = `\r\n--${boundary}`;
  const part = body.indexOf(divider);
  const content = body.indexOf('\r\n\r\n', part);
  const end = body.lastIndexOf(`${divider}--`);
  if (part === -1 || content === -1 || end < content)
    throw new HttpError(400, 'The upload is cut short.');
  const contentType = /content-type: *(.+)/i.exec(body.toString('utf8', part, content))?.[1] ?? '';
  return { contentType, bytes: body.subarray(content + 4, end) };
}

function metadataReply(bucket: string, { path, contentType, token, bytes }: StoredFile): HttpReply {
  const size = String(bytes.length);
  return jsonReply(
    JSON.stringify({ name: path, bucket, contentType, size, downloadTokens: token }),
  );
}
