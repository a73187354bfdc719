import { isDeepStrictEqual } from 'node:util';
import type { Input } from '../../../domain/api/index.ts';
import type { OpenedListing } from '../../../domain/api/listings.ts';
import { CATEGORY } from '../../../domain/listing.ts';
import {
  detailsOf,
  EMPTY_FORM,
  FORM_NUMBERS,
  FORM_TEXTS,
  levelsOf,
  parseCount,
} from '../../../domain/listing-form.ts';
import { decimalRupees, parseRupees } from '../../../domain/money.ts';
import { breaksOf, breaksText } from '../../../domain/price-breaks.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { offerFields } from '../../../marketplace/catalogue-feed.ts';
import { SUBMISSIONS } from '../../../marketplace/history.ts';
import { isRecord, looseText } from '../../../marketplace/loose-values.ts';
import { PRODUCTS } from '../../../marketplace/paths.ts';
import { readProduct } from '../../../marketplace/read-product.ts';
import { readSubmission } from '../../../marketplace/submission-record.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { submitListing } from './commands.ts';
import { folderPictures } from './pictures.ts';
import type { ListingTable } from './table.ts';
import { gstRateFault } from '../../../domain/gst-rates.ts';
import { settingsOf } from '../app/app.ts';

type Desk = Pick<DeskContext, 'sync' | 'link' | 'closing' | 'sellerHistory'>;

export async function openListing(
  desk: Desk,
  table: ListingTable,
  key: string,
): Promise<OpenedListing> {
  const row = table.find(key);
  if (!row) throw new Refusal('not-found', 'You list no such product.');
  if (row.unsent)
    throw new Refusal('conflict', 'Your last change to this product has not been sent yet.');
  const path = [...row.levels, key].join('/');
  const stored = await (await desk.link.reach()).rest.get(`${PRODUCTS}/${path}`);
  const changes = readSubmission(key, desk.sellerHistory.get(SUBMISSIONS, key))?.changes;
  const record: Record<string, unknown> = { ...(isRecord(stored) && stored), ...changes };
  const product = readProduct(path, record)?.product;
  if (!product) throw new Refusal('not-found', `${row.name} is no longer in the catalogue.`);

  const [L1 = '', L2 = '', L3 = '', L4 = ''] = (changes?.[CATEGORY] ?? row.levels) as string[];
  const further = isRecord(record.specifications) ? Object.entries(record.specifications) : [];
  const form = { ...EMPTY_FORM, L1, L2, L3, L4 };
  for (const field of [...FORM_TEXTS, ...FORM_NUMBERS])
    form[field] = looseText(record[field]) ?? '';
  return {
    levels: row.levels,
    state: row.state,
    reason: row.reason,
    form: {
      ...form,
      productId: product.productId,
      size: product.sizes.join(', '),
      hsnCode: product.hsn ?? '',
      gstRate: String(product.gstRate ?? ''),
      kPrice: decimalRupees(product.price),
      // The catalogue shows the price in place of a lower MRP, which the seller has to see.
      mrp: decimalRupees(parseRupees(record.mrp) || product.mrp),
      priceBreaks: looseText(record.priceBreaks) ?? '',
      inStock: String(product.stock),
      nonReturnable: !product.returnable,
      images: product.imageLinks.length > 0 ? product.imageLinks : await folderPictures(desk, path),
      specifications: further.map(([label, value]) => ({ label, value: looseText(value) ?? '' })),
    },
  };
}

export async function saveListing(
  desk: DeskContext,
  table: ListingTable,
  { form, opened }: Input<'listings.save'>,
): Promise<void> {
  const { newProductKey, skuPrefix } = await import('../import/product-keys.ts');
  const { gstin } = requireSeller(desk, 'sell');
  const [name, levels, details] = [form.productName, levelsOf(form), detailsOf(form)];
  const [price, mrp] = [parseRupees(form.kPrice)!, parseRupees(form.mrp)!];
  const stock = parseCount(form.inStock)!;
  const priceBreaks = breaksText(breaksOf(form).breaks ?? []);
  const fault = gstRateFault(form.gstRate, settingsOf(desk).gstRates);
  if (fault && form.gstRate !== opened?.form.gstRate)
    throw new Refusal('invalid', fault, 'gstRate');
  if (!opened) {
    if (table.hasSku(form.productId))
      throw new Refusal('conflict', 'You already list a product with this SKU.', 'productId');
    const key = newProductKey(skuPrefix(form.productId), gstin, () => false);
    const fields = { ...details, priceBreaks, ...offerFields({ price, mrp, stock }) };
    desk.sync.outbox.add(submitListing, { name, product: { key, levels, isNew: true, fields } });
    return;
  }

  const { key, form: was } = opened;
  const seen = parseCount(was.inStock) ?? 0;
  const offer = {
    ...(price !== parseRupees(was.kPrice) && { price }),
    ...(mrp !== parseRupees(was.mrp) && { mrp }),
    ...((priceBreaks ?? '') !== was.priceBreaks && { priceBreaks }),
    ...(stock !== seen && { stock: { seen, to: stock } }),
  };
  if (Object.keys(offer).length > 0)
    table.queueOffer({ key, levels: opened.levels, name, ...offer });

  const before = detailsOf(was);
  const moves = !isDeepStrictEqual(levels, levelsOf(was));
  // Pictures without links are found by the category, so a move names them.
  const changed = Object.entries(details).filter(
    ([field, value]) => !isDeepStrictEqual(value, before[field]) || (moves && field === 'images'),
  );
  if (changed.length > 0) {
    const fields = Object.fromEntries(changed);
    const product = { key, levels, from: opened.levels, isNew: false, fields };
    desk.sync.outbox.add(submitListing, { name, product });
  }
}
