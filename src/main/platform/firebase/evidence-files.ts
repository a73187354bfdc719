import {
  getDownloadURL,
  connectStorageEmulator,
  getStorage,
  ref,
  uploadBytes,
  StorageError,
} from 'firebase/storage';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { storedFileUrl } from '../../../marketplace/product-files.ts';
import type { Marketplace } from './connection.ts';

/** The SDK would otherwise retry for ten minutes. */
const RETRY_MS = 20_000;
const DOWNLOAD_MS = 120_000;

const isDenial = (error: unknown): boolean =>
  error instanceof StorageError && /unauth/.test(error.code);

/** Stores a file, and returns the token that lets others download it. */
export async function uploadFile(
  { app, address }: Marketplace,
  path: string,
  bytes: Uint8Array,
  contentType: string,
): Promise<string> {
  const storage = getStorage(app);
  storage.maxUploadRetryTime = storage.maxOperationRetryTime = RETRY_MS;
  if (address.emulators) {
    const { hostname, port } = new URL(address.emulators.storage);
    connectStorageEmulator(storage, hostname, Number(port));
  }
  try {
    const file = ref(storage, path);
    // A file cannot be replaced, so one whose answer was lost is refused the second time.
    const url = await uploadBytes(file, bytes, { contentType }).then(
      () => getDownloadURL(file),
      (error: unknown) => {
        if (!isDenial(error)) throw error;
        return getDownloadURL(file).catch((cause: unknown) => {
          throw cause instanceof StorageError && /not-found/.test(cause.code) ? error : cause;
        });
      },
    );
    return new URL(url).searchParams.get('token') ?? '';
  } catch (error) {
    if (isDenial(error)) {
      throw new Refusal(
        'forbidden',
        'The marketplace refused this file. Log in again, or ask its help desk.',
      );
    }
    throw new Refusal('offline', `The file could not be uploaded (${messageOf(error)}).`);
  }
}

/** Downloads a file as the signed-in user, so that the rules decide and no token is needed. */
export async function readOwnFile(
  { address, auth }: Marketplace,
  path: string,
  name: string,
): Promise<Buffer> {
  const headers = { authorization: `Firebase ${await auth.token(false)}` };
  let status: number;
  try {
    const response = await fetch(storedFileUrl(address, path), {
      headers,
      signal: AbortSignal.timeout(DOWNLOAD_MS),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.ok) return bytes;
    status = response.status;
  } catch {
    throw new Refusal('offline', `${name} is kept at the marketplace, which cannot be reached.`);
  }
  throw status === 403
    ? new Refusal('forbidden', `${name} opens only for its uploader and for operators.`)
    : new Refusal('not-found', `The marketplace did not give ${name} (HTTP ${status}).`);
}
