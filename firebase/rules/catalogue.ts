import { OPERATOR, OWNER, type Rules } from './expressions.ts';

const PUBLISHED = { '.read': true, '.write': OPERATOR };

/** Anybody may browse. Operators are listed in Firebase's console, never by a client. */
export const catalogueRules: Rules = {
  Admin: {
    ProductDetails: PUBLISHED,
    CatalogueFeed: { ...PUBLISHED, '.indexOn': ['at'] },
    CatalogueSnapshot: { '.read': true },
    CatalogueScan: { '.read': OPERATOR },
    L2: PUBLISHED,
    L3: PUBLISHED,
    Settings: PUBLISHED,
    Banners: { '.read': true },
    BannerPictures: { '.read': true },
    Ping: { '.read': true },
    Operators: { $uid: { '.read': OWNER } },
  },
};
