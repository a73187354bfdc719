import type { listingCommands } from '../../domain/commands/listings.ts';
import { stockAfterEdit } from '../../domain/listing.ts';
import { MAX_STOCK } from '../../domain/product-record.ts';
import { Refusal } from '../../domain/refusal.ts';
import { offerFields } from '../../marketplace/catalogue-feed.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import { readStock } from '../../marketplace/read-product.ts';
import { checkBreaks } from '../catalogue/check-breaks.ts';
import { countChanges } from '../catalogue/schedule.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { actAsSeller } from '../parties/sellers.ts';
import { decideProducts } from './decide.ts';
import {
  isApproved,
  productAt,
  readListed,
  saveEdits,
  SETTLED,
  type Edit,
  type Listed,
  type Place,
} from './listed.ts';
import { checkPrices, editOf } from './submit.ts';

/** Changes some of the caller's products, which must all exist. */
async function editOwn(
  work: Work,
  places: readonly Place[],
  edit: (listed: Listed) => Omit<Edit, 'listed'>,
): Promise<void> {
  const { seller } = await actAsSeller(work, 'sell');
  // An operator's import may be moving it.
  await work.lock(CATALOGUE_VERSION);
  const edits = (await readListed(work, seller, places)).map((listed) => {
    if (!listed.stored) throw new Refusal('not-found', `There is no product ${listed.key}.`);
    return { listed, ...edit(listed) };
  });
  await saveEdits(work, seller, edits);
  countChanges(work, edits.length);
}

export const listings: OfficeHandlers<typeof listingCommands> = {
  async 'listings.submit'({ products }, work) {
    const { seller } = await actAsSeller(work, 'sell');
    await work.lock(CATALOGUE_VERSION);
    const places = products.map(({ key, levels, from }) => ({ key, levels: from ?? levels }));
    const listed = await readListed(work, seller, places);
    const { gstRates } = await work.settings();
    const edits = products.map((product, at) =>
      editOf(work, seller, product, listed[at]!, gstRates),
    );
    await saveEdits(work, seller, edits);
    countChanges(work, products.length);
  },

  'listings.setOffer': ({ price, mrp, priceBreaks, stock, ...place }, work) =>
    editOwn(work, [place], (listed) => {
      const { record } = listed.stored!;
      if (stock) work.relyOn(`${productAt(listed)}/inStock`, record.inStock ?? null);
      const left = stock && Math.min(MAX_STOCK, stockAfterEdit(readStock(record), stock));
      const fields = {
        ...offerFields({ price, mrp, stock: left }),
        ...(priceBreaks !== undefined && { priceBreaks }),
      };
      checkBreaks(record, fields);
      if ((price ?? mrp) === undefined) return { fields };
      checkPrices({ ...record, ...fields });
      return { fields: { ...fields, copiedPrice: null } };
    }),

  'listings.setOnSale': ({ products, onSale }, work) =>
    editOwn(work, products, () => ({
      fields: onSale ? { offSale: null, unpublished: null } : { offSale: true },
    })),

  'listings.dropChanges': ({ products }, work) =>
    editOwn(work, products, (listed) => ({
      fields: {},
      review: isApproved(listed) ? SETTLED : undefined,
    })),

  'operator.decideProducts': decideProducts,
};
