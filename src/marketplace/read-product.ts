import { isHsn, sellerGstinProblem, stateOfGstin, tidyCode } from '../domain/identifiers.ts';
import { isPushKey, PUSH_ALPHABET } from '../domain/ids.ts';
import { LIMITS } from '../domain/limits.ts';
import { MAX_UNIT_PRICE, parseRupees, sumOf } from '../domain/money.ts';
import { breaksOf } from '../domain/price-breaks.ts';
import { MAX_LEAD_DAYS } from '../domain/product-record.ts';
import type { Product, Rating, Seller } from '../domain/product.ts';
import { readPack } from '../domain/read-pack.ts';
import { isStateCode, stateCodeOf } from '../domain/states.ts';
import {
  isRecord,
  looseFlag,
  looseInteger,
  looseList,
  looseText,
  looseTime,
} from './loose-values.ts';

export interface ProductReading {
  product: Product;
  /** Approved and on sale. Only such products are shown to buyers. */
  approved: boolean;
  /** Reviews with one to five stars. */
  starCounts: number[];
}

type Fields = Record<string, unknown>;

const TELLING_FIELDS = ['productKey', 'productName', 'productAuth', 'kPrice', 'mrp'];

const PACK_SIZE = 'Pack size';
const SPECIFICATION_LABELS = {
  type: 'Type',
  material: 'Material',
  pattern: 'Pattern',
  soleMaterial: 'Sole material',
  netWeight: 'Net weight',
  height: 'Height',
  countryOfOrigin: 'Country of origin',
  mfgDetails: 'Manufacturer',
  packerDetails: 'Packer',
};

/** Tells a product from a sub-category by the names of its children. */
export function namesProductFields(names: readonly string[]): boolean {
  return TELLING_FIELDS.some((field) => names.includes(field));
}

/**
 * Reads the record at `path` (under `Admin/ProductDetails`, ending in the product's key), however
 * untidy. Null when there is none, or it cannot be priced.
 */
export function readProduct(path: string, raw: unknown): ProductReading | null {
  if (!isRecord(raw)) return null;
  const { kPrice } = raw;
  if (typeof kPrice !== 'number' && typeof kPrice !== 'string') return null;
  const price = parseRupees(kPrice);
  if (!price || price > MAX_UNIT_PRICE) return null;

  const categories = path.split('/');
  const key = categories.pop()!;
  const productId = looseText(raw.productId)?.slice(0, LIMITS.shortText) ?? key;
  const starCounts = readStarCounts(raw.ratings);
  const name = looseText(raw.productName)?.slice(0, LIMITS.productName) ?? productId;
  const unit = shortText(raw.unit) ?? 'piece';
  const specifications = readSpecifications(raw);
  // A seller site may have stored unsound ones, which are not applied.
  const { breaks = [] } = breaksOf(raw);
  const product: Product = {
    key,
    categories,
    productId,
    name,
    brand: shortText(raw.brand),
    color: shortText(raw.color),
    sizes: looseList(raw.size).filter((size) => size.length <= LIMITS.size),
    unit,
    price,
    kPrice,
    mrp: Math.max(price, parseRupees(raw.mrp) ?? 0),
    stock: readStock(raw),
    minOrderQty: Math.min(LIMITS.quantity, Math.max(1, looseInteger(raw.minOrderQty) ?? 1)),
    hsn: readHsn(raw.hsnCode),
    gstRate: readRate(raw.gstRate) ?? readRate(raw.gstNo),
    seller: readSeller(raw),
    returnable: !looseFlag(raw.nonReturnable),
    rating: ratingOf(starCounts),
    createdAt: looseTime(raw.createdDate) ?? timeOfKey(key),
    description: looseText(raw.description),
    ingredients: looseText(raw.ingredients),
    usage: looseText(raw.usage),
    specifications,
    imageLinks: readImageLinks(raw.images),
    pack: packOf({ name, unit, specifications }),
    leadDays: readLeadDays(raw.leadDays),
    ...(breaks.length > 0 && { breaks }),
  };
  const isHeld = looseFlag(raw.offSale) || looseFlag(raw.sellerSuspended);
  return { product, approved: looseFlag(raw.productAuth) && !isHeld, starCounts };
}

export function readImageLinks(images: unknown): string[] {
  return looseList(images, /[\s,|]+(?=https?:)/).filter((link) => /^https?:/i.test(link));
}

export function readStock(raw: Fields): number {
  return Math.max(0, looseInteger(raw.inStock) ?? looseInteger(raw.netQuantity) ?? 0);
}

/** From fields that every version has kept, so that an older snapshot or cache can gain it. */
export function packOf(
  product: Pick<Product, 'name' | 'unit' | 'specifications'>,
): Product['pack'] {
  const stated = product.specifications.find(({ label }) => label === PACK_SIZE);
  return readPack(product.name, product.unit, stated?.value ?? null);
}

function readLeadDays(value: unknown): number | null {
  const days = looseInteger(value);
  return days !== null && days >= 0 && days <= MAX_LEAD_DAYS ? days : null;
}

function shortText(value: unknown): string | null {
  return looseText(value)?.slice(0, LIMITS.shortText) ?? null;
}

function readHsn(value: unknown): string | null {
  const digits = looseText(value)?.replace(/[\s.]/g, '') ?? '';
  // A code stored as a number has lost the zero that chapters 01 to 09 start with.
  const code = typeof value === 'number' && digits.length % 2 === 1 ? `0${digits}` : digits;
  return isHsn(code) ? code : null;
}

function readRate(value: unknown): number | null {
  const match = /^(?:gst\s*@?\s*)?(\d{1,2}(?:\.\d{1,2})?)\s*%?(?:\s*gst)?$/i.exec(
    looseText(value) ?? '',
  );
  return match ? Number(match[1]) : null;
}

export function readSeller(raw: Fields): Seller {
  const code = tidyCode(looseText(raw.gstNo) ?? '');
  const gstin = sellerGstinProblem(code) === null ? code : null;
  const vendor = isRecord(raw.VendorDetails) ? shortText(raw.VendorDetails.VendorUID) : null;
  return {
    id: gstin ?? vendor ?? shortText(raw.Uid) ?? 'marketplace',
    name: shortText(raw.sellerName),
    gstin,
    state: readState(raw.sellerState) ?? (gstin && stateOfGstin(gstin)),
  };
}

function readState(value: unknown): string | null {
  const text = looseText(value);
  if (text === null) return null;
  const code = text.padStart(2, '0');
  return isStateCode(code) ? code : stateCodeOf(text);
}

function readStarCounts(ratings: unknown): number[] {
  const counts = isRecord(ratings) ? ratings : {};
  return [1, 2, 3, 4, 5].map((stars) => Math.max(0, looseInteger(counts[`star${stars}`]) ?? 0));
}

function ratingOf(starCounts: number[]): Rating | null {
  const count = sumOf(starCounts, (reviews) => reviews);
  const stars = starCounts.reduce((sum, reviews, index) => sum + reviews * (index + 1), 0);
  return count === 0 ? null : { average: Math.round((stars * 10) / count) / 10, count };
}

function readSpecifications(raw: Fields): Product['specifications'] {
  const named = Object.entries(SPECIFICATION_LABELS).map(
    ([field, label]) => [label, raw[field]] as const,
  );
  const further = isRecord(raw.specifications) ? Object.entries(raw.specifications) : [];
  const pack = looseText(raw.packSize)?.concat(' ', looseText(raw.packUnit) ?? '');
  return [[PACK_SIZE, pack] as const, ...further, ...named].flatMap(([label, content]) => {
    const value = looseText(content);
    return value === null ? [] : [{ label, value }];
  });
}

function timeOfKey(key: string): number {
  if (!isPushKey(key)) return 0;
  return [...key.slice(0, 8)].reduce((time, digit) => time * 64 + PUSH_ALPHABET.indexOf(digit), 0);
}
