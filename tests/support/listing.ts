import { pushKey } from '../../src/domain/ids.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import type { Updates } from '../../src/marketplace/rest.ts';

export type List = (products: Partial<ProductRecord>[]) => Promise<ProductRecord[]>;

/** Puts products on a shared marketplace, as beakers at ₹100 unless told otherwise, until `withdraw`. */
export function openListing(database: { update(updates: Updates): Promise<unknown> }) {
  const listed: ProductRecord[] = [];
  const write = (records: ProductRecord[], isListed: boolean) =>
    database.update(
      Object.assign(
        {},
        ...records.map((record) => productUpdates(recordPath(record), isListed ? record : null)),
      ),
    );

  const list: List = async (products) => {
    const records = products.map((fields, index): ProductRecord => ({
      productKey: pushKey(),
      productId: `LAB-${listed.length + index + 1}`,
      productName: `Beaker ${index + 1}`,
      ...{ L1: 'Laboratory', L2: 'Glassware', L3: 'Beakers', L4: 'NA' },
      ...{ kPrice: 100, mrp: 100, inStock: 500, productAuth: true },
      createdDate: new Date(Date.UTC(2024, 0, 100 - index)).toISOString(),
      ...fields,
    }));
    listed.push(...records);
    await write(records, true);
    return records;
  };
  return { list, withdraw: async () => listed.length > 0 && write(listed, false) };
}
