import type { setupCommands } from '../../domain/commands/setup.ts';
import { pushKey } from '../../domain/ids.ts';
import { BANNERS } from '../../domain/marketplace-setup.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  BANNER_LIST,
  BANNER_PICTURES,
  readBanners,
  type BannerRecord,
} from '../../marketplace/banner-record.ts';
import { imageType } from '../../marketplace/image-type.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';

const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

async function lockBanners(work: Work): Promise<BannerRecord[]> {
  await work.lock(CATALOGUE_VERSION);
  return readBanners(await work.read(BANNER_LIST));
}

function bannerIn(all: readonly BannerRecord[], id: string): BannerRecord {
  const banner = all.find((each) => each.id === id);
  if (!banner) throw new Refusal('not-found', 'This banner has been removed.');
  return banner;
}

function storePicture(work: Work, base64: string): string {
  const type = imageType(Buffer.from(base64, 'base64')) ?? '';
  if (!PICTURE_TYPES.includes(type))
    throw new Refusal('invalid', 'The picture must be a PNG, a JPEG or a WebP.');
  const id = pushKey(work.now);
  work.write({ [`${BANNER_PICTURES}/${id}`]: `data:${type};base64,${base64}` });
  return id;
}

export const banners: OfficeHandlers<
  Pick<typeof setupCommands, `operator.${'save' | 'move' | 'remove'}Banner`>
> = {
  async 'operator.saveBanner'({ id, picture, ...words }, work) {
    const all = await lockBanners(work);
    const earlier = all.find((each) => each.id === id);
    if (!earlier && all.length >= BANNERS.count)
      throw new Refusal('invalid', `There can be ${BANNERS.count} banners. Remove one first.`);
    const pictureId = picture ? storePicture(work, picture) : earlier?.pictureId;
    if (!pictureId) throw new Refusal('invalid', 'Choose a picture for the banner.');
    if (picture && earlier) work.write({ [`${BANNER_PICTURES}/${earlier.pictureId}`]: null });
    const position = earlier?.position ?? (all.at(-1)?.position ?? -1) + 1;
    work.write({ [`${BANNER_LIST}/${id}`]: { ...words, pictureId, position } });
  },

  async 'operator.moveBanner'({ id, position }, work) {
    const all = await lockBanners(work);
    const moved = all.filter((each) => each.id !== id).toSpliced(position, 0, bannerIn(all, id));
    moved.forEach((each, at) => work.write({ [`${BANNER_LIST}/${each.id}/position`]: at }));
  },

  async 'operator.removeBanner'({ id }, work) {
    const { pictureId } = bannerIn(await lockBanners(work), id);
    work.write({ [`${BANNER_LIST}/${id}`]: null, [`${BANNER_PICTURES}/${pictureId}`]: null });
  },
};
