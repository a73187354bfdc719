import * as fc from 'fast-check';
import type { ProductSummary } from '../../src/domain/product.ts';

/** Checks a property with a fixed seed, so that a failure repeats. Await it, or nothing is checked. */
export function holds<Values>(property: fc.IProperty<Values>) {
  return fc.assert(property, { seed: 20250922, numRuns: 300 });
}

export function product(fields: Partial<ProductSummary> = {}): ProductSummary {
  return {
    key: '-Ohelmet000000000000',
    categories: ['Industrial', 'Safety', 'Helmets'],
    productId: 'HLM-1',
    name: 'Safety helmet',
    brand: null,
    color: null,
    sizes: [],
    unit: 'piece',
    price: 100_00,
    kPrice: 100,
    mrp: 120_00,
    stock: 108,
    minOrderQty: 1,
    hsn: '6506',
    gstRate: 18,
    seller: { id: '27AAPFU0939F1ZV', name: null, gstin: '27AAPFU0939F1ZV', state: '27' },
    returnable: true,
    rating: null,
    createdAt: 0,
    pack: null,
    leadDays: null,
    ...fields,
  };
}
