// The storefront's banners, kept on disk so that they show at once and offline.
import { isDeepStrictEqual } from 'node:util';
import type { StoreBanner } from '../../../domain/marketplace-setup.ts';
import { BANNER_LIST, BANNER_PICTURES, readBanners } from '../../../marketplace/banner-record.ts';
import type { DeskContext } from '../feature.ts';

const LIST_NOTE = 'marketplace.banners';
const PICTURES_NOTE = 'marketplace.bannerPictures';

type Desk = Pick<DeskContext, 'link' | 'notes' | 'events' | 'host' | 'closing'>;

function picturesOf({ notes }: Desk): Record<string, string | undefined> {
  return (notes.read(PICTURES_NOTE) ?? {}) as Record<string, string>;
}

export function bannersOf(desk: Desk): StoreBanner[] {
  const pictures = picturesOf(desk);
  return readBanners(desk.notes.read(LIST_NOTE)).map(({ id, title, text, link, pictureId }) => ({
    id,
    title,
    text,
    link,
    picture: pictures[pictureId] ?? null,
  }));
}

async function fetchPictures(desk: Desk): Promise<void> {
  const { rest } = await desk.link.marketplace;
  const had = picturesOf(desk);
  const kept: typeof had = {};
  for (const { pictureId } of readBanners(desk.notes.read(LIST_NOTE))) {
    const picture = had[pictureId] ?? (await rest.get(`${BANNER_PICTURES}/${pictureId}`));
    if (typeof picture === 'string' && picture.startsWith('data:image/')) kept[pictureId] = picture;
  }
  if (desk.closing.aborted || isDeepStrictEqual(had, kept)) return;
  desk.notes.write(PICTURES_NOTE, kept);
  desk.events.changed('settings');
}

export function followBanners(desk: Desk): void {
  let turn = Promise.resolve();
  const inTurn = (step: () => Promise<void>): void => {
    turn = turn
      .then(() => (desk.closing.aborted ? undefined : step()))
      .catch((error) => desk.host.log.warn('The banners could not be saved', error));
  };
  void desk.link.marketplace.then(({ live }) => {
    live.watchValue(BANNER_LIST, (list) =>
      inTurn(() => {
        if (!isDeepStrictEqual(list, desk.notes.read(LIST_NOTE))) {
          desk.notes.write(LIST_NOTE, list);
          desk.events.changed('settings');
        }
        return fetchPictures(desk);
      }),
    );
    live.watchConnection((connected) => {
      if (connected) inTurn(() => fetchPictures(desk));
    });
  });
}
