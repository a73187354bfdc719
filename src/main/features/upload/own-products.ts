// Finds a seller's own products by SKU, as they will be once their waiting changes are approved.
import { groupBy } from '../../../domain/group-by.ts';
import { CATEGORY, type Submission } from '../../../domain/listing.ts';
import { productPath } from '../../../domain/product.ts';
import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { childrenOf } from '../../../marketplace/children.ts';
import { SUBMISSIONS } from '../../../marketplace/history.ts';
import { isRecord, looseFlag, looseText } from '../../../marketplace/loose-values.ts';
import { PRODUCTS, sellerPath } from '../../../marketplace/paths.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import { readSeller } from '../../../marketplace/read-product.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import type { StoredProduct } from '../../../marketplace/stored-products.ts';
import { readSubmission } from '../../../marketplace/submission-record.ts';
import type { Catalogue } from '../../platform/catalogue/catalogue.ts';
import { skuPrefix } from '../import/product-keys.ts';

export interface OwnProduct extends StoredProduct {
  /** Where it is in the catalogue now. */
  from: string[];
  /** Why an operator rejected it, or its last change. */
  rejection: string | null;
}

/** A product that came from no file has a key that says nothing of its SKU, but the cache knows it. */
export function pathsOnSale(
  catalogue: Pick<Catalogue, 'findByCode'>,
  gstin: string,
  skus: readonly string[],
): string[] {
  return skus.flatMap((sku) =>
    catalogue
      .findByCode(sku)
      .filter(({ seller }) => seller.id === gstin)
      .map(productPath),
  );
}

export async function readSubmissions(
  rest: DatabaseReader,
  sellerId: string,
): Promise<Map<string, Submission>> {
  const submissions = new Map<string, Submission>();
  for await (const [key, value] of childrenOf(rest, sellerPath(sellerId, SUBMISSIONS))) {
    const submission = readSubmission(key, value);
    if (submission) submissions.set(key, submission);
  }
  return submissions;
}

function asSubmitted(product: StoredProduct, submission: Submission | undefined): OwnProduct {
  const { [CATEGORY]: levels = product.levels, ...changes } = submission?.changes ?? {};
  // The importer would otherwise withdraw an unpublished product's approval at every upload.
  const hidden = looseFlag(product.record.unpublished) && { productAuth: false };
  return {
    key: product.key,
    levels: levels as string[],
    record: { ...product.record, ...changes, ...hidden },
    from: product.levels,
    rejection: submission?.state === 'rejected' ? submission.reason : null,
  };
}

const prefixOf = (sku: unknown): string => skuPrefix(looseText(sku) ?? '');

/** Of the products that are `known` or at these `paths`, the seller's, by the prefix of their SKU. */
export async function ownProducts(
  rest: DatabaseReader,
  gstin: string,
  submissions: ReadonlyMap<string, Submission>,
  {
    prefixes,
    known,
    paths,
  }: { prefixes: readonly string[]; known: StoredProduct[]; paths: string[] },
): Promise<Map<string, OwnProduct[]>> {
  const wanted = new Set(prefixes);
  const submitted = [...submissions.values()]
    .filter(({ record, changes }) =>
      [record.productId, changes.productId].some((sku) => sku && wanted.has(prefixOf(sku))),
    )
    .map(({ levels, key }) => productPath({ categories: levels, key }));
  const keys = new Set(known.map(({ key }) => key));
  const unread = [...new Set([...paths, ...submitted])].filter(
    (path) => !keys.has(keyOfPath(path)),
  );
  const read = await readEach(unread, async (path) => {
    const record = await rest.get(`${PRODUCTS}/${path}`);
    return isRecord(record)
      ? [{ key: keyOfPath(path), levels: path.split('/').slice(0, -1), record }]
      : [];
  });
  const own = [...known, ...read.flat()].filter(({ record }) => readSeller(record).id === gstin);
  const found = new Map<string, OwnProduct[]>();
  const bySku = groupBy(own, ({ key, record }) => {
    const next = submissions.get(key)?.changes.productId;
    return next && wanted.has(prefixOf(next)) ? prefixOf(next) : prefixOf(record.productId);
  });
  for (const [prefix, products] of bySku)
    found.set(
      prefix,
      products.map((product) => asSubmitted(product, submissions.get(product.key))),
    );
  return found;
}
