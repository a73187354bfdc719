import type { ListReading, TablePreview } from '../../../domain/api/quick-order.ts';
import { costCentreId } from '../../../domain/budget.ts';
import type { Company } from '../../../domain/company.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumTax, type TaxSplit } from '../../../domain/gst.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import { destinationId, deliveryTo } from '../../../domain/order-plan.ts';
import type { OrderLine } from '../../../domain/order.ts';
import { quantitiesByProduct } from '../../../domain/price-ladder.ts';
import type { PriceSource } from '../../../domain/prices.ts';
import { priceLine } from '../../../domain/pricing.ts';
import { isReady, QUOTED_MAIL, type Outcome } from '../../../domain/quick-order.ts';
import { unreadable } from '../../platform/sheets/sheet.ts';
import { NO_ITEMS, type ItemList } from '../items/item-list.ts';
import type { ListCatalogue, Match } from './match-product.ts';
import { Matcher } from './matcher.ts';
import { reviewRemembering } from './remembered-rows.ts';
import type { ListContext, ListItem } from './review.ts';
import type { Directory } from './row-details.ts';

const CANDIDATES = 3;

interface Named {
  productId: string;
  productName: string;
}

/** Only what the line's rows say. */
interface LineDetails {
  site?: string;
  costCentre?: string;
  requiredBy?: string;
  indents?: { number: string; quantity: number }[];
}

/** What `wholesale quick-order --json` prints. */
export interface PricedList {
  lines: (Named &
    LineDetails & {
      size: string | null;
      quantity: number;
      price: Paise;
      priceSource?: PriceSource;
      total: Paise;
    })[];
  problems: { row: number; reason: string; outcome: Outcome; sure: boolean; candidates: Named[] }[];
  /** The rows whose product the company's item list gave. */
  remembered: (Named & { row: number; note: string })[];
  skipped: { row: number; text: string; reason: string }[];
  /** The rows that count packs or were given in another unit; unconfirmed, for their first candidate. */
  conversions: { row: number; written: string; quantity: number; conversion: string }[];
  /** For each table, which column was taken for what. */
  tables: Pick<TablePreview, 'firstRow' | 'columns'>[];
  notes: string[];
  totals: TaxSplit;
  placeOfSupply: string | null;
}

/** The app would ask here, and the command line cannot. */
function refuseUnreadable({ entries, skipped, tables }: ListReading): void {
  const [first] = tables;
  if (first && tables.every((table) => table.unreadable)) {
    throw unreadable(
      `${first.question} Add a header such as "SKU, Quantity", or say which is which, as in --map quantity=C.`,
    );
  }
  if (entries.length > 0 || skipped.some(({ reason }) => reason === QUOTED_MAIL)) return;
  throw unreadable(
    first
      ? `There are no items below the header in row ${first.firstRow}.`
      : 'No line names a product.',
  );
}

interface CheckOptions extends Omit<ListContext, 'inCart'> {
  itemList: ItemList;
  /** What an earlier run ordered of this list. The stock no longer has it, and need not. */
  ordered?: readonly OrderLine[];
}

function withStockOf(ordered: readonly OrderLine[], matches: Match[]): Match[] {
  const byKey = groupBy(ordered, ({ productKey }) => productKey);
  return matches.map((match) => {
    const lines = 'product' in match && byKey.get(match.product.key);
    if (!lines) return match;
    const stock = match.product.stock + sumOf(lines, ({ quantity }) => quantity);
    return { ...match, product: { ...match.product, stock } };
  });
}

/** The rows that need no decision, added up, and what is wrong with the others. */
export async function checkList(
  reading: ListReading,
  catalogue: ListCatalogue,
  { itemList, ordered = [], ...context }: CheckOptions,
): Promise<{ items: ListItem[] } & Pick<PricedList, 'problems' | 'conversions' | 'remembered'>> {
  refuseUnreadable(reading);
  const matches = await new Matcher(catalogue, CANDIDATES).matchAll(reading.entries, itemList);
  const { rows, items } = reviewRemembering(
    reading.entries,
    withStockOf(ordered, matches),
    context,
  );
  const problems = rows.flatMap(({ row, outcome, reason, sure }, index) => {
    if (isReady(outcome)) return [];
    const match = matches[index]!;
    const candidates = ('candidates' in match ? match.candidates : []).map(
      ({ productId, name }) => ({ productId, productName: name }),
    );
    const about = 'product' in match ? `${match.product.productId}: ` : '';
    return [{ row, reason: about + reason, outcome, sure, candidates }];
  });
  const conversions = rows.flatMap(({ row, quantity, conversion }, index) =>
    conversion === null
      ? []
      : { row, written: reading.entries[index]!.quantity, quantity: quantity!, conversion },
  );
  const remembered = rows.flatMap(({ row, product, remembered }) =>
    remembered
      ? { row, productId: product!.productId, productName: product!.name, note: remembered.note }
      : [],
  );
  return { items, problems, conversions, remembered };
}

/** Prices the rows that need no decision, and reports the others. A row's site decides its tax. */
export async function priceList(
  reading: ListReading,
  catalogue: ListCatalogue,
  placeOfSupply: string | null,
  sez = false,
  itemList = NO_ITEMS,
  company:
    | (Pick<Directory, 'costCentres'> & Pick<Company, 'name' | 'registrations' | 'sites'>)
    | null = null,
): Promise<PricedList> {
  const { skipped, tables, notes } = reading;
  const { items, problems, conversions, remembered } = await checkList(reading, catalogue, {
    itemList,
    directory: company,
    now: Date.now(),
  });
  const written = new Map(reading.entries.map(({ site = '' }) => [costCentreId(site), site]));
  // Each site and cost centre is a checkout of its own.
  const byDestination = [...groupBy(items, destinationId)];
  const quantities = new Map(byDestination.map(([id, same]) => [id, quantitiesByProduct(same)]));
  const lines = items.map((item) => {
    const { siteId, costCentre, requiredBy, indents } = item;
    const site = company?.sites.find(({ id }) => id === siteId);
    const own = site && deliveryTo(company!, site, null);
    const details: LineDetails = {
      ...(siteId !== null && { site: site?.name ?? written.get(siteId) }),
      ...(costCentre !== null && { costCentre }),
      ...(requiredBy && { requiredBy }),
      ...(indents && { indents: indents.map(({ number, quantity }) => ({ number, quantity })) }),
    };
    const inAll = quantities.get(destinationId(item))!.get(item.productKey);
    const priced = own
      ? priceLine(item, own.placeOfSupply, own.billTo.sez, inAll)
      : priceLine(item, placeOfSupply, sez, inAll);
    return { ...priced, details };
  });
  const unchecked =
    !company && items.some(({ siteId, costCentre }) => siteId ?? costCentre)
      ? [
          'Nobody is signed in, so sites and cost centres were not checked, nor taxed by their states.',
        ]
      : [];
  return {
    lines: lines.map(
      ({ productId, name, size, quantity, unitPrice, priceSource, total, details }) => ({
        productId,
        productName: name,
        size,
        quantity,
        price: unitPrice,
        ...(priceSource && { priceSource }),
        total,
        ...details,
      }),
    ),
    problems,
    remembered,
    skipped: skipped.map(({ entry, text, reason }) => ({ row: entry.row, text, reason })),
    conversions,
    tables: tables.map(({ firstRow, columns }) => ({ firstRow, columns })),
    notes: [...notes, ...unchecked],
    totals: sumTax(lines),
    placeOfSupply,
  };
}
