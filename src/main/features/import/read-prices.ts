import { formatPrice, MAX_UNIT_PRICE } from '../../../domain/money.ts';
import { readWrittenBreaks } from '../../../domain/price-breaks.ts';
import { CellFault, readRupees, type DecimalMark } from '../../platform/sheets/numbers.ts';
import type { Cells } from './columns.ts';
import { warn, type Listing, type PriceField } from './listing.ts';
import {
  cellTerms,
  isNoteInRupees,
  noteTerms,
  taxStatements,
  type Basis,
  type PriceTerms,
} from './price-terms.ts';
import { yesOrNo } from './read-fields.ts';
import { isSameUnit, saleUnit, type SaleUnit } from './sale-units.ts';

/** What a table says of one of its price columns. */
export interface ColumnTerms {
  heading: PriceTerms;
  /** From its titles and notes, else from the operator. A row's own words go before these. */
  general: PriceTerms;
  /** A maximum retail price includes GST, whatever is said of other prices. */
  isMrp: boolean;
}

export type TableTerms = Record<PriceField | 'priceBreaks', ColumnTerms>;

/** Today's and earlier ones. */
export const GST_SLABS = [0, 0.1, 0.25, 1, 1.5, 3, 5, 6, 7.5, 12, 18, 28, 40];
const LABELS = { kPrice: 'The price', mrp: 'The MRP' };
/** The most that rounding to the paisa may change a price by. */
const NEGLIGIBLE = 1 / 10_000;

/** Puts a row's prices in its listing, and gives the unit that they are for. */
export function readPrices(
  listing: Listing,
  cells: Cells,
  table: TableTerms,
  mark: DecimalMark,
): SaleUnit | undefined {
  const { fields } = listing;
  if (cells.currency && !/^(?:inr|rs\.?|₹|(?:indian )?rupees?)$/i.test(cells.currency)) {
    throw new CellFault('The currency', cells.currency, 'is not rupees');
  }
  if (cells.remarks && !isNoteInRupees(cells.remarks))
    throw new CellFault('The remark', cells.remarks, 'says that the price is not in rupees');
  const ofRow = rowTerms(cells);
  let per: SaleUnit | undefined;
  for (const field of ['kPrice', 'mrp'] as const) {
    const cell = cells[field];
    if (!cell) continue;
    const { heading, general, isMrp } = table[field];
    const own = cellTerms(cell);
    const rupees = readPrice(listing, LABELS[field], own.amount, mark);
    if (rupees === 0 && field === 'mrp' && cells.kPrice) continue;
    if (rupees === 0) throw new CellFault('The price', cell, 'is zero');
    fields[field] = rupees;

    const said = isMrp ? [own, heading] : [own, ofRow, heading, general];
    const gstRate = fields.gstRate ?? said.find((terms) => terms.gstRate !== undefined)?.gstRate;
    if (gstRate !== undefined) fields.gstRate = gstRate;
    let basis = said.find((terms) => terms.basis)?.basis;
    if (field === 'kPrice' && cells.gstAmount) {
      basis = basisByAmount(listing, readRupees('The GST amount', cells.gstAmount, mark), basis);
    }
    if (basis === 'exclusive') listing.beforeGst = [...(listing.beforeGst ?? []), field];

    const unit = own.per ?? ofRow.per ?? heading.per ?? general.per;
    if (per && unit && !isSameUnit(per, unit)) {
      throw new CellFault('The MRP', cell, `is per ${unit.name}, and the price per ${per.name}`);
    }
    per ??= unit;
  }
  if (fields.kPrice && fields.mrp && !listing.beforeGst && fields.kPrice > fields.mrp) {
    throw new CellFault(
      'The price',
      cells.kPrice!,
      `is above the MRP of ${formatPrice(Math.round(fields.mrp * 100))}`,
    );
  }
  if (cells.priceBreaks) {
    const ofPrice: PriceTerms[] = cells.kPrice
      ? [{ basis: listing.beforeGst?.includes('kPrice') ? 'exclusive' : 'inclusive' }]
      : [ofRow, table.kPrice.heading, table.kPrice.general];
    readBreaks(listing, cells.priceBreaks, [table.priceBreaks.heading, ...ofPrice], mark);
  }
  if (cells.defectivePrice) {
    fields.defectivePrice = readPrice(listing, 'The defective price', cells.defectivePrice, mark);
  }
  return per;
}

/** They are before GST where the price is, unless their cell or heading says otherwise. */
function readBreaks(listing: Listing, cell: string, terms: PriceTerms[], mark: DecimalMark): void {
  const { said, rest } = taxStatements(cell);
  if (new Set(said.map(({ basis }) => basis)).size > 1)
    throw new CellFault('The price breaks', cell, 'are both with GST and before it');
  const { breaks, fault } = readWrittenBreaks(rest.replace(/\([ .]*\)/g, ''), (rupees) =>
    Math.round(readPrice(listing, 'The price break', rupees, mark) * 100),
  );
  if (!breaks) throw breaksFault(fault);
  const all = [...said, ...terms];
  const gstRate = listing.fields.gstRate ?? all.find((each) => each.gstRate !== undefined)?.gstRate;
  if (gstRate !== undefined) listing.fields.gstRate = gstRate;
  listing.breaks = {
    steps: breaks,
    beforeGst: all.find(({ basis }) => basis)?.basis === 'exclusive',
    countsPieces: /(?<![a-z])(?:pcs?|pieces?)\b/i.test(cell),
  };
}

/** The domain's sentence, as a row's fault. */
export function breaksFault(sentence: string): CellFault {
  return Object.assign(new CellFault('The price breaks', '', ''), { message: sentence });
}

function rowTerms({ gstIncluded, pricePer, remarks }: Cells): PriceTerms {
  // Beside a price, "per kg" needs no word to say what it is about.
  const said = noteTerms((remarks ?? '').replace(/^\W*(?=per )/i, 'rate '));
  const terms: PriceTerms = Object.assign({}, ...said.toReversed());
  if (pricePer) terms.per = saleUnit(pricePer.replace(/^(?:per |\/)/i, ''));
  if (!gstIncluded) return terms;
  const answer = yesOrNo(gstIncluded);
  if (answer === false || /\b(?:excl|extra|not incl)/i.test(gstIncluded)) terms.basis = 'exclusive';
  else if (answer || /\bincl/i.test(gstIncluded)) terms.basis = 'inclusive';
  return terms;
}

function readPrice(listing: Listing, label: string, cell: string, mark: DecimalMark): number {
  const exact = Number((readRupees(label, cell, mark) * 100).toFixed(4));
  const paise = Math.round(exact);
  if (paise > MAX_UNIT_PRICE) {
    throw new CellFault(label, cell, `is above the limit of ${formatPrice(MAX_UNIT_PRICE)}`);
  }
  if (Math.abs(paise - exact) > exact * NEGLIGIBLE) {
    throw new CellFault(
      label,
      cell,
      'has a fraction of a paisa; round it, or price a larger unit, as in “12.50 per 100”',
    );
  }
  if (paise !== exact)
    warn(listing, 'A price with a fraction of a paisa is rounded to the nearest paisa.');
  return paise / 100;
}

/** An amount of GST tells the rate and whether the price includes it, where just one reading fits. */
function basisByAmount(listing: Listing, amount: number, said?: Basis): Basis | undefined {
  const { fields } = listing;
  const rates = fields.gstRate === undefined ? GST_SLABS : [fields.gstRate];
  const fitting = readingsOf(fields.kPrice!, amount, rates).filter(
    ({ basis }) => basis === (said ?? basis),
  );
  const [reading] = fitting;
  if (!reading || (fitting.length > 1 && amount > 0)) {
    warn(listing, 'The GST amount does not show one rate of GST on the price, and is not used.');
    return said;
  }
  fields.gstRate = reading.rate;
  return reading.basis;
}

/** The rates at which a price includes this amount of GST, or gets it added. */
export function readingsOf(
  price: number,
  amount: number,
  rates = GST_SLABS,
): { basis: Basis; rate: number }[] {
  return (['inclusive', 'exclusive'] as const).flatMap((basis) =>
    rates
      .filter(
        (rate) =>
          Math.abs((price * rate) / (basis === 'inclusive' ? 100 + rate : 100) - amount) < 0.011,
      )
      .map((rate) => ({ basis, rate })),
  );
}
