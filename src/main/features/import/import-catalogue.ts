import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  PRODUCTS_PER_COMMAND,
  type ImportedProduct,
} from '../../../domain/commands/operator-catalogue.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { formatCount } from '../../../domain/money.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { looseFlag } from '../../../marketplace/loose-values.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import { CellFault } from '../../platform/sheets/numbers.ts';
import { fullLevels, Taxonomy } from './categories.ts';
import type { CodedListing } from './listing.ts';
import { matchStored, type Match } from './match-stored.ts';
import { skuPrefix } from './product-keys.ts';
import type { CatalogueFile } from './read-catalogue.ts';
import { Outcomes, type Change, type ImportReport } from './report.ts';
import { settleFields, staysInPlace, type SettleOptions } from './settle.ts';
import { readStoredProducts, type StoredProduct } from '../../../marketplace/stored-products.ts';

export interface ImportOptions extends SettleOptions {
  /** Writes nothing, and lists the changes in the report. */
  dryRun?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Whose products the rows may be, and how they reach the marketplace. */
export interface Destination {
  /** Gives what finds the products of the rows with one of these SKU prefixes. */
  matcher(prefixes: readonly string[]): Promise<(prefix: string, rows: CodedListing[]) => Match[]>;
  send(batch: CommandInput<'operator.import'>): Promise<unknown>;
  /** Told of each row that adds or changes a product. */
  onChange?(listing: CodedListing, product: ImportedProduct, change: Change['fields']): void;
}

/** How many SKUs are compared with the marketplace at a time. */
const COMPARED_AT_ONCE = 20_000;
/** A character is at most three bytes, so a command stays far below the office's 10 MB. */
const BATCH_CHARACTERS = 1_000_000;
/** In milliseconds. At most 400 commands a minute, of the 600 that the office takes from a user. */
const BATCH_INTERVAL = 150;
/** What a dry run shows of a new product. */
const SHOWN = [
  'productName',
  'kPrice',
  'mrp',
  'priceBreaks',
  'gstRate',
  'unit',
  'inStock',
  'productAuth',
];

/** As an operator, for any seller. */
export function importCatalogue(
  { rest, office }: Pick<Marketplace, 'rest' | 'office'>,
  file: CatalogueFile,
  options: ImportOptions,
): Promise<ImportReport> {
  return importInto(rest, file, options, {
    async matcher(prefixes) {
      const stored = await readStoredProducts(rest, prefixes);
      return (prefix, rows) => matchStored(prefix, rows, stored.get(prefix));
    },
    send: (batch) => office.run('operator.import', batch),
  });
}

/** Writes a catalogue in batches. Each is whole or absent, and a second run completes the rest. */
export async function importInto(
  rest: DatabaseReader,
  file: CatalogueFile,
  options: ImportOptions,
  destination: Destination,
): Promise<ImportReport> {
  const { listings } = file;
  const outcomes = new Outcomes(file, options.dryRun ?? false);
  const taxonomy = await Taxonomy.read(rest);
  const spellings = spellCategories(listings, taxonomy);
  const bySku = groupBy(listings, ({ fields }) => skuPrefix(fields.productId));
  const prefixes = [...bySku.keys()].sort();
  let products: ImportedProduct[] = [];
  let categories: string[][] = [];

  /** Counts the row, and gives what to send of it. */
  const productFor = (match: Match): ImportedProduct | null => {
    const { listing } = match;
    if ('problem' in match) return outcomes.problem(listing, match.problem);
    const { key, earlier } = match;
    let fields: Record<string, unknown>;
    try {
      fields = settleFields(listing, earlier, options);
    } catch (error) {
      if (error instanceof CellFault) return outcomes.problem(listing, error.message);
      throw error;
    }
    const stays = earlier && staysInPlace(listing.levels, earlier.levels);
    const levels = stays ? earlier.levels : spellings.get(listing.levels)!;
    const differing = differences(earlier, levels, fields);
    const approved = looseFlag(fields.productAuth ?? earlier?.record.productAuth);
    if (Object.keys(differing).length === 0) return outcomes.accepted(listing, approved, null);
    outcomes.accepted(listing, approved, { action: earlier ? 'update' : 'add', fields: differing });

    const changed = [...Object.keys(differing), 'copiedPrice'].filter((field) => field in fields);
    const sent = earlier
      ? Object.fromEntries(changed.map((field) => [field, fields[field]]))
      : fields;
    if (differing.category && !options.dryRun) categories.push(...taxonomy.additions(levels));
    const product = { key, levels, isNew: !earlier, fields: sent as ImportedProduct['fields'] };
    destination.onChange?.(listing, product, differing);
    return product;
  };

  let [done, written, characters, nextAt] = [0, 0, 0, 0];
  const send = async (): Promise<void> => {
    if (products.length > 0) {
      await pause(Math.max(0, nextAt - performance.now()));
      nextAt = performance.now() + BATCH_INTERVAL;
      await destination.send({ products, categories });
    }
    written += products.length;
    options.onProgress?.(done, listings.length);
    [products, categories, characters] = [[], [], 0];
  };

  try {
    for (let start = 0; start < prefixes.length; start += COMPARED_AT_ONCE) {
      const some = prefixes.slice(start, start + COMPARED_AT_ONCE);
      const matches = await destination.matcher(some);
      for (const prefix of some) {
        for (const match of matches(prefix, bySku.get(prefix)!)) {
          const product = productFor(match);
          done++;
          if (product === null || options.dryRun) continue;
          products.push(product);
          characters += JSON.stringify(product).length;
          if (products.length >= PRODUCTS_PER_COMMAND || characters >= BATCH_CHARACTERS)
            await send();
        }
      }
      await send();
    }
  } catch (error) {
    if (!isRefusal(error) || options.dryRun || (written === 0 && error.code !== 'offline'))
      throw error;
    throw new Refusal(
      error.code,
      `${error.message} ${formatCount(written)} products were written. Import the file again to finish; nothing is added twice.`,
    );
  }
  return outcomes.report();
}

/** The marketplace's spelling of each category wins, then the one that most rows use. */
function spellCategories(
  listings: readonly CodedListing[],
  taxonomy: Taxonomy,
): Map<string[], string[]> {
  const uses = new Map<string[], number>();
  for (const { levels } of listings) uses.set(levels, (uses.get(levels) ?? 0) + 1);
  const commonestFirst = [...uses].sort((a, b) => b[1] - a[1]);
  return new Map(commonestFirst.map(([levels]) => [levels, taxonomy.spell(fullLevels(levels))]));
}

/** Only what differs is written, so ratings, and stock that the file does not give, are kept. */
function differences(
  earlier: StoredProduct | undefined,
  levels: readonly string[],
  fields: Record<string, unknown>,
): Change['fields'] {
  const before: typeof fields = { ...earlier?.record, category: earlier?.levels.join(' > ') };
  const after: typeof fields = { ...fields, category: levels.join(' > ') };
  const compared = earlier ? Object.keys(after) : [...SHOWN, 'category'];
  return Object.fromEntries(
    compared
      .map((field) => [field, { from: before[field] ?? null, to: after[field] ?? null }] as const)
      .filter(([field, { from, to }]) => {
        // It changes no product by itself, except that a copied price has now been given.
        if (field === 'copiedPrice') return from !== null && to === null;
        return !isDeepStrictEqual(from, to);
      }),
  );
}
