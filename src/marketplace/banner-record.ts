import { z } from 'zod';
import { keyField } from '../domain/fields.ts';
import { bannerWordsSchema } from '../domain/marketplace-setup.ts';
import { readChildren } from './schemas.ts';

export const BANNER_LIST = 'Admin/Banners';
/** Data addresses, apart from the list, so that a desk downloads each once. */
export const BANNER_PICTURES = 'Admin/BannerPictures';

const bannerRecord = bannerWordsSchema.extend({ pictureId: keyField, position: z.number() });
export type BannerRecord = z.output<typeof bannerRecord> & { id: string };

export function readBanners(node: unknown): BannerRecord[] {
  return readChildren(bannerRecord, node).sort((a, b) => a.position - b.position);
}
