// Reads and writes a seller's products together with their submissions. The seller must be locked.
import { DAY } from '../../domain/dates.ts';
import { isPushKey } from '../../domain/ids.ts';
import { CATEGORY, type ProductFields, type Submission } from '../../domain/listing.ts';
import { countOf, sumOf } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { PRODUCT_REVIEWS_ROUTE } from '../../domain/routes.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import { SUBMISSIONS } from '../../marketplace/history.ts';
import { isRecord, looseFlag, looseInteger } from '../../marketplace/loose-values.ts';
import { PRODUCTS, sellerPath } from '../../marketplace/paths.ts';
import { namesProductFields, readSeller } from '../../marketplace/read-product.ts';
import { readStoredProducts, type StoredProduct } from '../../marketplace/stored-products.ts';
import {
  readSubmission,
  storedSubmission,
  WAITING_PRODUCTS,
} from '../../marketplace/submission-record.ts';
import { importProduct } from '../catalogue/import.ts';
import { removeRecord } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';
import { closeInInbox, openInInbox } from '../parties/inbox.ts';

const REVIEW_WITHIN = 2 * DAY;

export type Place = Pick<StoredProduct, 'key' | 'levels'>;
export type Review = Pick<Submission, 'state' | 'changes' | 'reason' | 'at'>;

export interface Listed extends Place {
  /** Undefined where there is no such product. */
  stored: StoredProduct | undefined;
  submission: Submission | null;
}

export interface Edit {
  listed: Listed;
  /** For the catalogue, perhaps with a `category`. */
  fields: ProductFields;
  /** Left out, it stays as it was. */
  review?: Review;
}

export const SETTLED: Review = { state: 'settled', changes: {}, reason: null, at: 0 };

export const productAt = ({ key, levels }: Place): string => [PRODUCTS, ...levels, key].join('/');
export const isApproved = ({ stored }: Listed): boolean => looseFlag(stored?.record.productAuth);

export async function readSubmissions(
  work: Work,
  sellerId: string,
  keys: readonly string[],
): Promise<(Submission | null)[]> {
  const pathOf = (key: string): string => sellerPath(sellerId, SUBMISSIONS, key);
  const data = await work.load(...keys.map(pathOf));
  return keys.map((key) => readSubmission(key, data.get(pathOf(key))));
}

/** Finds each product where the feed has it, or else at the place given. Refuses another seller's. */
export async function readListed(
  work: Work,
  seller: SellerAccount,
  places: readonly Place[],
): Promise<Listed[]> {
  const keys = places.map(({ key }) => key);
  if (new Set(keys).size < keys.length) throw new Refusal('invalid', 'A product is named twice.');
  const known = await readStoredProducts(work.database, keys.filter(isPushKey));
  const data = await work.load(...places.filter(({ key }) => !known.has(key)).map(productAt));
  const submissions = await readSubmissions(work, seller.id, keys);
  return places.map(({ key, levels }, at) => {
    const record = data.get(productAt({ key, levels }));
    const stored = known.get(key)?.[0] ?? (isRecord(record) ? { key, levels, record } : undefined);
    const isOwn = ({ record }: StoredProduct): boolean =>
      namesProductFields(Object.keys(record)) && readSeller(record).id === seller.gstin;
    if (stored && !isOwn(stored))
      throw new Refusal('forbidden', `The product ${key} is not one of ${seller.name}’s.`);
    return { key, levels: stored?.levels ?? levels, stored, submission: submissions[at] ?? null };
  });
}

/** Gives by how many the waiting products grow. */
function save(work: Work, sellerId: string, edit: Edit): number {
  const { key, stored, submission } = edit.listed;
  const review = edit.review ?? submission ?? SETTLED;
  const { [CATEGORY]: category, ...fields } = edit.fields;
  const levels = (category as string[] | undefined) ?? edit.listed.levels;
  const record: ProductFields = { ...stored?.record, ...fields };
  const isChanged = Object.keys(edit.fields).length > 0;
  if (isChanged)
    importProduct(work, { key, levels, isNew: !stored, fields: fields as never }, stored);

  if (review.state !== 'settled' || looseFlag(record.offSale)) {
    const kept = storedSubmission({ ...review, key, levels, record });
    work.write({ [sellerPath(sellerId, SUBMISSIONS, key)]: kept });
  } else if (submission)
    removeRecord(work, { owner: sellerPath(sellerId), node: SUBMISSIONS, key });
  return Number(review.state === 'waiting') - Number(submission?.state === 'waiting');
}

/** Keeps the seller's one entry in the operators' inbox in step. */
export async function saveEdits(
  work: Work,
  { id, name }: SellerAccount,
  edits: readonly Edit[],
): Promise<void> {
  const more = sumOf(edits, (edit) => save(work, id, edit));
  if (more === 0) return;
  const counter = sellerPath(id, WAITING_PRODUCTS);
  const waiting = (looseInteger(await work.read(counter)) ?? 0) + more;
  work.write({ [counter]: waiting > 0 ? waiting : null });
  const entry = { kind: 'products', subject: id } as const;
  if (waiting <= 0) return closeInInbox(work, entry);
  await openInInbox(work, {
    ...entry,
    title: name,
    detail: countOf(waiting, 'product'),
    amount: null,
    due: work.now + REVIEW_WITHIN,
    path: `${PRODUCT_REVIEWS_ROUTE}?show=${id}`,
  });
}
