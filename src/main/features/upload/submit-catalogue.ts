// The importer, for a seller: only its own goods, through `listings.submit`.
import type { CommandInput } from '../../../domain/commands/index.ts';
import { REVIEWED_FIELDS, TERM_FIELDS } from '../../../domain/listing.ts';
import type { SellerAccount } from '../../../domain/seller-account.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { readStoredProducts } from '../../../marketplace/stored-products.ts';
import { CellFault } from '../../platform/sheets/numbers.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { importInto, type Destination, type ImportOptions } from '../import/import-catalogue.ts';
import { warn, type Listing } from '../import/listing.ts';
import { newProductKey, skuPrefix } from '../import/product-keys.ts';
import type { CatalogueFile } from '../import/read-catalogue.ts';
import type { ImportReport } from '../import/report.ts';
import { isSameSeller } from '../import/sellers.ts';
import { ownProducts, readSubmissions } from './own-products.ts';
import { gstRateFault } from '../../../domain/gst-rates.ts';
import { marketplaceSettingsSchema } from '../../../domain/marketplace.ts';
import { SETTINGS } from '../../../marketplace/paths.ts';

/** So that the desk answers its window between two look-ups. */
const SKUS_AT_ONCE = 500;

export interface SellerLine {
  rest: DatabaseReader;
  /** See `pathsOnSale`. */
  find(skus: string[]): Promise<string[]> | string[];
  submit(batch: CommandInput<'listings.submit'>): Promise<unknown>;
}

/** Refuses a row that names another seller, and drops what is not a seller's to say. */
export function ownRowsOnly({ gstin, name }: SellerAccount): (listing: Listing) => void {
  return (listing) => {
    const { fields } = listing;
    if (isSameSeller(fields, { gstNo: gstin, sellerName: name }) === false) {
      const [what, named] = fields.gstNo
        ? ['The GSTIN', fields.gstNo]
        : ['The seller', fields.sellerName!];
      throw new CellFault(what, named, `names another seller; you are ${quoted(name)}, ${gstin}`);
    }
    if ('productAuth' in fields)
      warn(listing, 'Only an operator approves a product, so that column is not used.');
    for (const field of Object.keys(fields))
      if (!Object.hasOwn(REVIEWED_FIELDS, field) && !TERM_FIELDS.includes(field))
        Reflect.deleteProperty(fields, field);
  };
}

/** For a file that was read with `ownRowsOnly`. */
export async function submitCatalogue(
  { rest, find, submit }: SellerLine,
  { id, gstin }: SellerAccount,
  file: CatalogueFile,
  { onChange, ...options }: Omit<ImportOptions, 'approve'> & Pick<Destination, 'onChange'>,
): Promise<ImportReport> {
  const submissions = await readSubmissions(rest, id);
  const gstRates = marketplaceSettingsSchema.shape.gstRates.parse(
    await rest.get(`${SETTINGS}/gstRates`),
  );
  const skuOf = new Map(
    file.listings.map(({ fields }) => [skuPrefix(fields.productId), fields.productId]),
  );
  const places = new Map<string, string[]>();

  const matcher: Destination['matcher'] = async (prefixes) => {
    const stored = await readStoredProducts(rest, prefixes);
    const paths: string[] = [];
    for (let at = 0; at < prefixes.length; at += SKUS_AT_ONCE)
      paths.push(
        ...(await find(prefixes.slice(at, at + SKUS_AT_ONCE).map((each) => skuOf.get(each)!))),
      );
    const known = [...stored.values()].flat();
    const own = await ownProducts(rest, gstin, submissions, { prefixes, known, paths });
    const taken = new Set(known.map(({ key }) => key));
    return (prefix, rows) =>
      rows.map((listing) => {
        const [earlier, twin] = own.get(prefix) ?? [];
        if (twin) {
          const problem = `Several of your products have the SKU ${quoted(listing.fields.productId)}. Give each its own in Listings.`;
          return { listing, problem };
        }
        const rate = listing.fields.gstRate;
        const fault = gstRateFault(rate, gstRates);
        if (fault && rate !== earlier?.record.gstRate) return { listing, problem: fault };
        const key = earlier?.key ?? newProductKey(prefix, gstin, (other) => taken.has(other));
        taken.add(key);
        if (earlier) places.set(key, earlier.from);
        if (earlier?.rejection)
          warn(
            listing,
            `An operator rejected it: ${quoted(earlier.rejection)}. It is sent again only if the row changes what the product is.`,
          );
        return { listing, key, earlier };
      });
  };

  return importInto(
    rest,
    file,
    { ...options, approve: false },
    {
      matcher,
      onChange,
      send: ({ products }) =>
        submit({
          products: products.map((each) => ({ ...each, from: places.get(each.key) })),
          categories: [],
        }),
    },
  );
}
