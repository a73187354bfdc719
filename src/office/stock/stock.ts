import { formatCount } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { stockUpdates } from '../../marketplace/catalogue-feed.ts';
import { HELD_SELLERS } from '../../marketplace/office-records.ts';
import { PRODUCTS } from '../../marketplace/paths.ts';
import { readProduct, type ProductReading } from '../../marketplace/read-product.ts';
import type { Work } from '../core/work.ts';

/** Today's listings by path; null for a product that is gone. A suspended seller's are not approved. */
export async function readProducts(
  work: Work,
  paths: readonly string[],
): Promise<Map<string, ProductReading | null>> {
  const data = await work.load(HELD_SELLERS, ...paths.map((path) => `${PRODUCTS}/${path}`));
  const held = new Set(Object.keys(data.get(HELD_SELLERS) ?? {}));
  return new Map(
    paths.map((path) => {
      const read = readProduct(path, data.get(`${PRODUCTS}/${path}`));
      return [path, read && held.has(read.product.seller.id) ? { ...read, approved: false } : read];
    }),
  );
}

/** Takes these goods from stock, or gives them back. The sizes of a product share its stock. */
export async function changeStock(
  work: Work,
  change: 'take' | 'restore',
  lines: readonly Pick<OrderLine, 'path' | 'quantity' | 'offStock'>[],
): Promise<void> {
  const quantities = new Map<string, number>();
  for (const { path, quantity } of lines.filter(({ offStock }) => !offStock))
    quantities.set(path, (quantities.get(path) ?? 0) + quantity);
  const products = await readProducts(work, [...quantities.keys()]);
  const changes = [...quantities].flatMap(([path, quantity]) => {
    const listing = products.get(path);
    const product = listing?.product;
    const leaf = `${PRODUCTS}/${path}/inStock`;
    // An earlier order of the same write may have changed it already.
    const stock = (work.updates[leaf] as number | undefined) ?? product?.stock ?? 0;
    if (change === 'take' && stock < quantity) {
      const counts = `${formatCount(quantity)} wanted, ${formatCount(stock)} in stock`;
      throw new Refusal('out-of-stock', `${product?.name ?? path}: ${counts}.`);
    }
    const inStock = stock + (change === 'take' ? -quantity : quantity);
    return listing ? { path, leaf, listing, inStock } : [];
  });
  // Only now, so that a refusal leaves nothing half taken.
  for (const { path, leaf, listing, inStock } of changes) {
    // The value itself is checked, since a seller site changes it without a version.
    work.relyOn(leaf, work.data.get(leaf));
    work.write(stockUpdates(path, listing, inStock));
  }
}
