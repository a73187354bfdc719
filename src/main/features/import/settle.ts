// What a row makes of a product: its own cells over what is stored, and defaults for a new one.

import { formatPrice, MAX_UNIT_PRICE, parseRupees, type Paise } from '../../../domain/money.ts';
import { breaksOf, breaksText, ladderOf } from '../../../domain/price-breaks.ts';
import { looseFlag, looseInteger, looseText } from '../../../marketplace/loose-values.ts';
import { CellFault } from '../../platform/sheets/numbers.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { DEEPEST, folded, fullLevels, MISSING_LEVEL } from './categories.ts';
import { warn, type CodedListing, type PriceField } from './listing.ts';
import { breaksFault } from './read-prices.ts';
import { isSameUnit, saleUnit } from './sale-units.ts';
import { isRewording } from './same-goods.ts';
import type { StoredProduct } from '../../../marketplace/stored-products.ts';

export interface SettleOptions {
  approve: boolean;
  /** For new products whose row gives no stock. */
  defaultStock: number;
  /** Lets a row give a stored product any name, unit and pack size. */
  rename?: boolean;
}

type Stored = Record<string, unknown>;

/** The fields to write, with null for one to remove. Throws a `CellFault` where the row may not. */
export function settleFields(
  listing: CodedListing,
  earlier: StoredProduct | undefined,
  options: SettleOptions,
): Stored {
  const stored = earlier?.record ?? {};
  const { unpublished = looseFlag(stored.unpublished), ...given } = listing.fields;
  if (!earlier) given.productName ??= listing.defaultName;
  if (!earlier && !given.productName) {
    throw new CellFault(
      'The SKU',
      given.productId,
      'has not been imported before, and a new product needs a name and a price. A product that came another way, such as a sample or a seller site’s, is changed with “operator products set”',
    );
  }
  if (earlier && !options.rename) checkSameGoods(listing, earlier);

  const fields: Stored = {
    ...(!earlier && { inStock: options.defaultStock, productAuth: false }),
    ...(options.approve && { productAuth: true }),
    ...given,
    ...settlePrices(listing, stored),
  };
  Object.assign(fields, settleBreaks(listing, stored, { ...stored, ...fields }));
  if (listing.available && looseInteger(stored.inStock) === 0)
    fields.inStock = options.defaultStock;
  if (earlier && given.unit === 'piece' && !stored.unit) delete fields.unit;
  if (unpublished) {
    warn(listing, 'The seller has not published the product, so buyers do not see it.');
    return { ...fields, unpublished, productAuth: false };
  }
  return stored.unpublished ? { ...fields, unpublished: null } : fields;
}

/** A product stays where it is unless a level that the row gives says otherwise. */
export function staysInPlace(given: readonly string[], stored: readonly string[]): boolean {
  return given
    .slice(0, DEEPEST)
    .every((name, depth) => name === '' || folded(name) === folded(stored[depth] ?? ''));
}

function checkSameGoods({ fields, levels }: CodedListing, earlier: StoredProduct): void {
  const { record } = earlier;
  const fault = (what: string): CellFault =>
    new CellFault(
      'The SKU',
      fields.productId,
      `is that of ${what}. Give other goods another SKU, or use --rename if they are the same`,
    );

  const name = looseText(record.productName) ?? '';
  if (fields.productName && folded(fields.productName) !== folded(name)) {
    const departments = [fullLevels(levels)[0]!, earlier.levels[0]!];
    const moves =
      !departments.includes(MISSING_LEVEL) && folded(departments[0]!) !== folded(departments[1]!);
    // "Ball pen refill" only adds a word to "Ball pen", but not at the pen's price.
    const ratio = (fields.kPrice ?? NaN) / Number(record.kPrice);
    if (moves || ratio >= 2 || ratio <= 0.5 || !isRewording(name, fields.productName)) {
      throw fault(`${quoted(name)}, not of ${quoted(fields.productName)}`);
    }
  }
  // A whole row may name the unit of a product that had none.
  const unit = looseText(record.unit) ?? (fields.productName ? null : 'piece');
  if (fields.unit && unit && !isSameUnit(saleUnit(fields.unit), saleUnit(unit))) {
    throw fault(`goods sold per ${unit}, not per ${fields.unit}`);
  }
  const [before, after] = [record, fields].map(({ packSize, packUnit }) =>
    looseText(packSize)?.concat(' ', looseText(packUnit) ?? 'piece'),
  );
  if (before && after && before !== after) throw fault(`a pack of ${before}, not of ${after}`);
}

function settlePrices(listing: CodedListing, stored: Stored): Stored {
  const given = {
    kPrice: withGst(listing, 'kPrice', stored),
    mrp: withGst(listing, 'mrp', stored),
  };
  const before = { kPrice: parseRupees(stored.kPrice), mrp: parseRupees(stored.mrp) };
  if (!given.kPrice && !given.mrp) {
    if (before.kPrice) return {};
    throw new CellFault('The price', '', 'is missing');
  }
  const blank = (['kPrice', 'mrp'] as const).find((field) => !given[field]);
  const wereEqual = before.kPrice === before.mrp;
  const copied = stored.copiedPrice ?? (listing.hasOnlyListPrice && 'kPrice');
  const follows = blank && (!before[blank] || (copied === blank && wereEqual));
  const kept = follows ? {} : before;
  const { kPrice: keptPrice, mrp: keptMrp }: Partial<typeof before> = kept;
  const price = given.kPrice ?? keptPrice ?? given.mrp!;
  let mrp = given.mrp ?? keptMrp ?? price;

  // Earlier versions did not record that an MRP was only a copy of the price.
  if (price > mrp && blank === 'mrp' && wereEqual && !stored.copiedPrice) {
    warn(listing, 'The MRP was the same as the price, and rises with it.');
    mrp = price;
  }
  if (price > mrp) {
    const which = `${given.kPrice ? '' : 'stored '}price of ${formatPrice(price)}${listing.beforeGst ? ' with GST' : ''}`;
    throw new CellFault(
      `The ${which}`,
      '',
      `is above the ${given.mrp ? '' : 'stored '}MRP of ${formatPrice(mrp)}`,
    );
  }
  if (blank === 'kPrice') {
    warn(
      listing,
      price === mrp
        ? 'No selling price is given, so the product is sold at its MRP.'
        : 'No selling price is given, so the stored one stays.',
    );
  }
  return { kPrice: price / 100, mrp: mrp / 100, copiedPrice: follows ? blank : null };
}

/** A row without breaks keeps the stored ones, so a new price must suit them. */
function settleBreaks(listing: CodedListing, stored: Stored, settled: Stored): Stored {
  const [price, mrp] = [parseRupees(settled.kPrice)!, parseRupees(settled.mrp) ?? 0];
  if (!listing.breaks) {
    const stays = price === parseRupees(stored.kPrice) && mrp === (parseRupees(stored.mrp) ?? 0);
    const fault = !stays && breaksOf(settled).fault;
    if (fault) throw breaksFault(`${fault} Give new price breaks too, or “none”.`);
    return {};
  }
  const { steps, beforeGst, countsPieces } = listing.breaks;
  const unit = looseText(settled.unit) ?? 'piece';
  if (countsPieces && saleUnit(unit).name !== 'piece')
    throw breaksFault(`The price breaks count pieces, and the product is sold per ${unit}.`);
  const gross = steps.map((step) =>
    beforeGst && 'price' in step ? { ...step, price: addGst(listing, step.price, stored) } : step,
  );
  const { breaks, fault } = ladderOf(gross, price, mrp);
  if (!breaks) throw breaksFault(beforeGst ? `${fault} These amounts are with GST.` : fault);
  return breaks.length > 0 || stored.priceBreaks ? { priceBreaks: breaksText(breaks) } : {};
}

function withGst(listing: CodedListing, field: PriceField, stored: Stored): Paise | undefined {
  const rupees = listing.fields[field];
  if (rupees === undefined) return undefined;
  const paise = Math.round(rupees * 100);
  return listing.beforeGst?.includes(field) ? addGst(listing, paise, stored) : paise;
}

function addGst(listing: CodedListing, paise: Paise, stored: Stored): Paise {
  const rate = listing.fields.gstRate ?? stored.gstRate;
  if (typeof rate !== 'number') {
    throw new CellFault(
      'The price',
      '',
      'is before GST, and no GST rate is given. Add a “GST %” column, or use --gst-rate',
    );
  }
  const exact = (paise * (10_000 + Math.round(rate * 100))) / 10_000;
  if (exact > MAX_UNIT_PRICE) {
    throw new CellFault(
      'The price',
      '',
      `with GST is above the limit of ${formatPrice(MAX_UNIT_PRICE)}`,
    );
  }
  warn(listing, 'The price is before GST, so GST is added to it.');
  if (!Number.isInteger(exact))
    warn(listing, 'The price with GST is rounded to the nearest paisa.');
  return Math.round(exact);
}
