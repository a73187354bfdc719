import type { BridgeFile } from '../../../domain/api/app.ts';
import { readableCode } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import {
  SELLER_FILES,
  type DocumentKind,
  type SellerDocument,
} from '../../../domain/seller-application.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import { safeName, typeOf } from '../../platform/storage/file-kinds.ts';

export async function uploadDocument(
  marketplace: Marketplace,
  uid: string,
  { kind, name, base64 }: { kind: DocumentKind; name: string; base64: string },
): Promise<SellerDocument> {
  const bytes = Buffer.from(base64, 'base64');
  const { folder, maxBytes, contentTypes } = SELLER_FILES;
  if (bytes.length > maxBytes)
    throw new Refusal('invalid', `${name} is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
  const contentType = typeOf(bytes);
  if (!contentType || !contentTypes.includes(contentType))
    throw new Refusal('invalid', `${name} is not a PDF, a JPEG or a PNG.`);
  const path = `${folder}/${uid}/${readableCode(20)}`;
  const { uploadFile } = await import('../../platform/firebase/evidence-files.ts');
  // Its download token would outlast anybody's access, so that is not kept.
  await uploadFile(marketplace, path, bytes, contentType);
  return { kind, name: safeName(name, contentType), path };
}

export async function downloadDocument(
  marketplace: Marketplace,
  { name, path }: SellerDocument,
): Promise<BridgeFile> {
  const { readOwnFile } = await import('../../platform/firebase/evidence-files.ts');
  const bytes = await readOwnFile(marketplace, path, name);
  const mediaType = typeOf(bytes) ?? 'application/octet-stream';
  return { name: safeName(name, mediaType), mediaType, base64: bytes.toString('base64') };
}
