import { getApps, initializeApp } from 'firebase-admin/app';
import type { Storage } from 'firebase-admin/storage';
import type { Files } from '../../src/office/catalogue/publish.ts';

/** In the project's default bucket. The library is loaded late, as commands have no use for it. */
async function fileNamed(name: string): Promise<ReturnType<ReturnType<Storage['bucket']>['file']>> {
  const { getStorage } = await import('firebase-admin/storage');
  return getStorage(getApps()[0] ?? initializeApp())
    .bucket()
    .file(name);
}

export const bucketFiles: Files = {
  async read(name) {
    const file = await fileNamed(name);
    const [exists] = await file.exists();
    return exists ? (await file.download())[0] : null;
  },
  async write(name, bytes) {
    await (await fileNamed(name)).save(bytes, { contentType: 'application/octet-stream' });
  },
  async remove(name) {
    await (await fileNamed(name)).delete({ ignoreNotFound: true });
  },
};
