import { readableCode } from '../../../domain/ids.ts';
import { PICTURES } from '../../../domain/listing.ts';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { Refusal } from '../../../domain/refusal.ts';
import {
  lastingLink,
  pictureListUrl,
  reachableLink,
  readPictureList,
} from '../../../marketplace/product-files.ts';
import { fetchFile } from '../../platform/images/fetch-file.ts';
import { imageType } from '../../../marketplace/image-type.ts';
import type { DeskContext } from '../feature.ts';

type Desk = Pick<DeskContext, 'sync' | 'link' | 'closing'>;

export async function addPicture(desk: Desk, name: string, bytes: Buffer): Promise<string> {
  const type = imageType(bytes);
  if (!type || !PICTURES.contentTypes.includes(type))
    throw new Refusal('invalid', `${name} is not a JPEG, PNG or WebP picture.`);
  if (bytes.length > PICTURES.maxBytes)
    throw new Refusal('invalid', `${name} is larger than ${PICTURES.maxBytes / 2 ** 20} MB.`);
  const path = `${PICTURES.folder}/${desk.sync.session.require()}/${readableCode(20)}`;
  const marketplace = await desk.link.reach();
  const { uploadFile } = await import('../../platform/firebase/evidence-files.ts');
  const token = await uploadFile(marketplace, path, bytes, type);
  return `${lastingLink(marketplace.address, path)}&token=${encodeURIComponent(token)}`;
}

async function download(desk: Desk, address: MarketplaceAddress, link: string) {
  const sandbox = address.emulators && new URL(address.emulators.storage).origin;
  try {
    return await fetchFile(reachableLink(address, link), sandbox, desk.closing);
  } catch {
    throw new Refusal('offline', 'The pictures cannot be reached.');
  }
}

export async function pictureAsData(desk: Desk, link: string): Promise<string | null> {
  const bytes = await download(desk, (await desk.link.reach()).address, link);
  const type = bytes && imageType(bytes);
  return type && `data:${type};base64,${bytes.toString('base64')}`;
}

/** The pictures of a product that has no links, from its folder in Storage. */
export async function folderPictures(desk: Desk, path: string): Promise<string[]> {
  const { address } = await desk.link.reach();
  const list = await download(desk, address, pictureListUrl(address, path));
  const names = list ? readPictureList(JSON.parse(list.toString())) : [];
  return names.map((name) => lastingLink(address, name));
}
