import type { operatorCatalogueCommands } from '../../domain/commands/operator-catalogue.ts';
import { groupBy } from '../../domain/group-by.ts';
import { isPushKey } from '../../domain/ids.ts';
import { formatRupees, parseRupees } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { keyOfPath, offerFields, productFieldUpdates } from '../../marketplace/catalogue-feed.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import { PRODUCTS } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { namesProductFields } from '../../marketplace/read-product.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { checkBreaks } from './check-breaks.ts';
import { importProducts } from './import.ts';
import { countChanges, requestScan } from './schedule.ts';

/** Beyond this many of one category, listing it is cheaper than asking for each. */
const ASKED_SINGLY = 32;

/** A field written where no product is would make half a product, or spoil a category. */
async function checkListed({ database }: Work, paths: readonly string[]): Promise<void> {
  const unseen: string[] = [];
  for (const [folder, some] of groupBy(paths, (path) => path.split('/').slice(0, -1).join('/'))) {
    const keys = some.length > ASKED_SINGLY ? await database.keys(`${PRODUCTS}/${folder}`) : [];
    const listed = new Set(keys.filter(isPushKey));
    unseen.push(...some.filter((path) => !listed.has(keyOfPath(path))));
  }
  await readEach(unseen, async (path) => {
    if (!namesProductFields(await database.keys(`${PRODUCTS}/${path}`)))
      throw new Refusal('not-found', `There is no product ${path}.`);
  });
}

export const catalogueDuties: OfficeHandlers<typeof operatorCatalogueCommands> = {
  async 'operator.setApproval'({ products, approved }, work) {
    await work.lock(CATALOGUE_VERSION);
    await checkListed(work, products);
    for (const path of products) work.write(productFieldUpdates(path, { productAuth: approved }));
    countChanges(work, products.length);
  },

  async 'operator.setOffer'({ product, ...offer }, work) {
    await work.lock(CATALOGUE_VERSION);
    await checkListed(work, [product]);
    const read = await work.read(`${PRODUCTS}/${product}`);
    const stored = isRecord(read) ? read : {};
    const selling = offer.price ?? parseRupees(stored.kPrice);
    const listed = offer.mrp ?? parseRupees(stored.mrp);
    if ((offer.price ?? offer.mrp) !== undefined && selling && listed && selling > listed) {
      throw new Refusal(
        'invalid',
        `A price of ${formatRupees(selling)} would be above the MRP of ${formatRupees(listed)}. Set both.`,
      );
    }
    checkBreaks(stored, offerFields(offer));
    work.write(productFieldUpdates(product, offerFields(offer)));
  },

  async 'operator.import'({ products, categories }, work) {
    await importProducts(work, products, categories);
    countChanges(work, products.length);
  },

  'operator.publishCatalogue': (_, work) => requestScan(work),
};
