// Sorts what a seller sends of a product into what applies at once and what waits for approval.
import { isDeepStrictEqual } from 'node:util';
import type { SubmittedProduct } from '../../domain/commands/listings.ts';
import { tidyCode } from '../../domain/identifiers.ts';
import { IMPORTED_KEY_TIME, isPushKey, pushKey } from '../../domain/ids.ts';
import {
  CATEGORY,
  REVIEWED_FIELDS,
  TERM_FIELDS,
  type ProductFields,
} from '../../domain/listing.ts';
import { formatRupees, parseRupees } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import { looseFlag, looseText } from '../../marketplace/loose-values.ts';
import { userPath } from '../../marketplace/paths.ts';
import { checkBreaks } from '../catalogue/check-breaks.ts';
import { checkLevels } from '../catalogue/import.ts';
import type { Work } from '../core/work.ts';
import { isApproved, productAt, SETTLED, type Edit, type Listed, type Review } from './listed.ts';
import { gstRateFault } from '../../domain/gst-rates.ts';

/** A file may name its seller, but the account decides what is written. */
const SELLER_FIELDS = ['gstNo', 'sellerName', 'sellerState', 'Uid'];
/** Only keys that start so are all in the feed, where a taken one is seen. */
const NEW_KEY_START = pushKey(IMPORTED_KEY_TIME).slice(0, 8);
const MOST_CHARACTERS = 150_000;

const only = (fields: ProductFields, keeps: (field: string, value: unknown) => boolean) =>
  Object.fromEntries(Object.entries(fields).filter(([field, value]) => keeps(field, value)));
const isReviewed = (field: string): boolean => Object.hasOwn(REVIEWED_FIELDS, field);
const nameOf = (fields: ProductFields): string =>
  looseText(fields.productName) ?? looseText(fields.productId) ?? 'A product';

/** As the database keeps them, which has no empty list. */
function tidied(fields: ProductFields): ProductFields {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [
      field,
      isEmpty(value) ? null : (value ?? null),
    ]),
  );
}

function checkFields({ isNew, fields }: SubmittedProduct, { gstin }: SellerAccount): void {
  for (const [field, value] of Object.entries(fields)) {
    // The importer says so of whatever buyers are not to see yet.
    if (field === 'productAuth' && value === false && (isNew || fields.unpublished)) continue;
    if (field === 'gstNo' && value && tidyCode(looseText(value) ?? '') !== gstin)
      throw new Refusal('forbidden', `${nameOf(fields)} names a GSTIN that is not yours.`);
    const isKnown =
      isReviewed(field) || TERM_FIELDS.includes(field) || SELLER_FIELDS.includes(field);
    if (!isKnown || field === CATEGORY)
      throw new Refusal('forbidden', `A seller cannot set ${field}.`);
  }
}

export function checkPrices(record: ProductFields): void {
  const [price, mrp] = [parseRupees(record.kPrice), parseRupees(record.mrp)];
  if (!price) throw new Refusal('invalid', `${nameOf(record)} needs a price.`);
  if (mrp && price > mrp)
    throw new Refusal(
      'invalid',
      `${nameOf(record)}: a price of ${formatRupees(price)} is above the MRP of ${formatRupees(mrp)}.`,
    );
}

function checkWhole(record: ProductFields): void {
  if (!looseText(record.productName))
    throw new Refusal('invalid', `${nameOf(record)} needs a name.`);
  if (JSON.stringify(record).length > MOST_CHARACTERS)
    throw new Refusal('invalid', `${nameOf(record)} has more than 1,50,000 characters of text.`);
}

function added(work: Work, seller: SellerAccount, key: string): ProductFields {
  if (!isPushKey(key) || !key.startsWith(NEW_KEY_START))
    throw new Refusal('invalid', `${key} is not a key for a new product.`);
  const { uid } = work.caller;
  work.write({ [userPath(uid, 'AddProduct', key)]: key });
  return {
    gstNo: seller.gstin,
    sellerName: seller.name,
    Uid: uid,
    sellerState: seller.gstin.slice(0, 2),
    productAuth: false,
    inStock: 0,
  };
}

export function editOf(
  work: Work,
  seller: SellerAccount,
  product: SubmittedProduct,
  listed: Listed,
  gstRates: readonly number[],
): Edit {
  const { stored, submission } = listed;
  checkFields(product, seller);
  if (product.isNew && stored)
    throw new Refusal('conflict', `You already list this SKU, as ${nameOf(stored.record)}.`);
  if (!product.isNew && !stored)
    throw new Refusal('not-found', `There is no product ${product.key}.`);

  const given = tidied(product.fields);
  const terms = only(given, (field) => TERM_FIELDS.includes(field));
  if ('unpublished' in terms) terms.offSale = looseFlag(terms.unpublished) || null;
  const live: ProductFields = { ...stored?.record, [CATEGORY]: stored?.levels };
  if (!stored || 'kPrice' in terms || 'mrp' in terms) checkPrices({ ...live, ...given });
  checkBreaks(live, given);
  if (stored && 'inStock' in terms)
    work.relyOn(`${productAt(stored)}/inStock`, stored.record.inStock ?? null);

  // A row that leaves the product where it is does not take back a move that waits.
  const namesCategory = product.from ?? !isDeepStrictEqual(product.levels, stored?.levels);
  const earlier = submission?.changes ?? {};
  const changes = only(
    {
      ...earlier,
      ...only(given, isReviewed),
      ...(namesCategory && { [CATEGORY]: product.levels }),
    },
    (field, value) => !isDeepStrictEqual(value, live[field] ?? null),
  );
  if (isDeepStrictEqual(changes, earlier)) return { listed, fields: terms };
  if (CATEGORY in changes) checkLevels(changes[CATEGORY] as string[]);
  checkWhole({ ...live, ...changes });
  const fault = gstRateFault(changes.gstRate, gstRates);
  if (fault) throw new Refusal('invalid', `${nameOf({ ...live, ...changes })}: ${fault}`);

  const at = Math.max(work.now, (submission?.at ?? 0) + 1);
  const waiting: Review = { state: 'waiting', changes: {}, reason: null, at };
  if (isApproved(listed)) {
    const review = Object.keys(changes).length > 0 ? { ...waiting, changes } : SETTLED;
    return { listed, fields: terms, review };
  }
  // Buyers do not see it, so there is no live version to keep.
  const own = stored ? {} : added(work, seller, product.key);
  return { listed, fields: { ...own, ...terms, ...changes, review: 'waiting' }, review: waiting };
}
