import type { ImportedProduct } from '../../domain/commands/operator-catalogue.ts';
import { isPushKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { productFieldUpdates, productUpdates } from '../../marketplace/catalogue-feed.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import { categoryParentPath, PRODUCTS } from '../../marketplace/paths.ts';
import { namesProductFields } from '../../marketplace/read-product.ts';
import { readStoredProducts, type StoredProduct } from '../../marketplace/stored-products.ts';
import type { Work } from '../core/work.ts';
import { checkBreaks } from './check-breaks.ts';

export function checkLevels(levels: readonly string[]): void {
  const isReserved = (name: string): boolean => isPushKey(name) || namesProductFields([name]);
  if (levels.length < 3 || levels.length > 4 || levels.some(isReserved))
    throw new Refusal('invalid', `No product can be filed under ${levels.join(' > ')}.`);
}

export function importProduct(
  work: Work,
  { key, levels, isNew, fields }: ImportedProduct,
  earlier?: StoredProduct,
): void {
  if (isNew !== (earlier === undefined))
    throw new Refusal(
      'conflict',
      `The product ${key} was ${isNew ? 'added' : 'removed'} during this import.`,
    );
  const path = [...levels, key].join('/');
  const oldPath = earlier && [...earlier.levels, key].join('/');
  if (path === oldPath) return work.write(productFieldUpdates(path, fields));

  checkLevels(levels);
  if (earlier && oldPath) {
    // The record is copied, so an order that takes stock meanwhile must make this read again.
    work.relyOn(`${PRODUCTS}/${oldPath}/inStock`, earlier.record.inStock ?? null);
    // First, so that the one feed entry names the new place.
    work.write(productUpdates(oldPath, null));
  }
  const [L1, L2, L3, L4 = 'NA'] = levels;
  const createdDate = new Date(work.now).toISOString();
  work.write(
    productUpdates(path, {
      productKey: key,
      createdDate,
      ...earlier?.record,
      ...fields,
      L1,
      L2,
      L3,
      L4,
    }),
  );
}

/** Lays each product's fields over what is stored now, which may be later than what the sender saw. */
export async function importProducts(
  work: Work,
  products: readonly ImportedProduct[],
  categories: readonly string[][],
): Promise<void> {
  await work.lock(CATALOGUE_VERSION);
  const stored = await readStoredProducts(
    work.database,
    products.map(({ key }) => key),
  );
  for (const product of products) {
    const earlier = stored.get(product.key)?.[0];
    checkBreaks(earlier?.record, product.fields);
    importProduct(work, product, earlier);
  }
  for (const levels of categories)
    work.write({ [`${categoryParentPath(levels, levels.length - 1)}/${levels.at(-1)}`]: true });
}
