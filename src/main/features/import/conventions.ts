// What a table's headings, titles, notes and values say about how its rows are meant.

import { columnName } from '../../platform/sheets/column-map.ts';
import { decimalMarkOf } from '../../platform/sheets/numbers.ts';
import { isFigure } from '../../platform/sheets/row-kinds.ts';
import { quoted, unreadable, type Row } from '../../platform/sheets/sheet.ts';
import { figureIn, valuesOf } from './choose-columns.ts';
import type { CatalogueField } from './columns.ts';
import type { CatalogueTable } from './exports/shop-export.ts';
import {
  headingTerms,
  isHeadingInRupees,
  isNoteInRupees,
  noteTerms,
  picksGoods,
  type Basis,
  type PriceTerms,
} from './price-terms.ts';
import type { Conventions } from './read-listing.ts';
import type { ColumnTerms, TableTerms } from './read-prices.ts';
import { isPackSize, type QuantityMeaning } from './read-quantities.ts';
import { knownUnit } from './sale-units.ts';

const SAMPLE = 200;
const MEASURED = [
  'inStock',
  'minOrderQty',
  'packSize',
  'netQuantity',
  'netWeight',
  'height',
] as const;

export function textOf({ cells }: Row): string {
  return [...new Set(cells)].filter(Boolean).join(', ');
}

/** A line among the rows that speaks of the prices, and gives none. */
export function isPriceNote(row: Row, { columns }: CatalogueTable): boolean {
  const amounts = [columns.kPrice, columns.mrp, columns.inStock].map(
    (at) => row.cells[at ?? -1] ?? '',
  );
  if (amounts.some((cell) => /^\W*(?:rs\W*|inr ?)?\d[\d,.]*(?![\d,.]| ?%)/i.test(cell)))
    return false;
  if (new Set(row.cells.filter(Boolean)).size > 3) return false;
  const text = textOf(row);
  return noteTerms(text).length > 0 || !isNoteInRupees(text);
}

/** What these notes agree on. Where they do not, the operator must say. */
export function termsOfNotes(notes: readonly Row[], told?: Basis): PriceTerms {
  const foreign = notes.find((row) => !isNoteInRupees(textOf(row)));
  if (foreign) {
    throw unreadable(
      `Row ${foreign.number} says ${quoted(textOf(foreign))}, but prices must be in rupees.`,
    );
  }
  const partial = notes.find((row) => picksGoods(textOf(row)));
  if (partial) {
    throw unreadable(
      `Row ${partial.number} says ${quoted(textOf(partial))}, which holds for some goods only. Put it in a column “Remarks” beside them.`,
    );
  }
  const said = notes.flatMap((row) =>
    noteTerms(textOf(row)).map((terms) => ({ ...terms, row: row.number })),
  );
  const [first, ...others] = said.filter(({ basis }) => basis);
  const contrary = others.find(({ basis }) => basis !== first!.basis);
  if (contrary && !told) {
    const where =
      contrary.row === first!.row
        ? `Row ${contrary.row} says`
        : `Rows ${first!.row} and ${contrary.row} say`;
    throw unreadable(
      `${where} both that prices include GST and that they do not. Say which with --prices.`,
    );
  }
  const [unit, ...units] = said.filter(({ per }) => per);
  const otherUnit = units.find(({ per }) => per!.name !== unit!.per!.name);
  if (otherUnit) {
    throw unreadable(
      `Rows ${unit!.row} and ${otherUnit.row} give prices for different units. Add a column “Per” instead.`,
    );
  }
  const rates = [...new Set(said.flatMap(({ gstRate }) => gstRate ?? []))];
  return {
    ...(first && { basis: contrary ? told : first.basis }),
    ...(rates.length === 1 && { gstRate: rates[0] }),
    ...(unit && { per: unit.per }),
  };
}

export function conventionsOf(
  table: CatalogueTable,
  noted: PriceTerms,
  told: Basis | undefined,
  warnings: Set<string>,
): Conventions {
  const { columns, header } = table;
  const headingOf = (field: CatalogueField): string => header.cells[columns[field] ?? -1] ?? '';
  const termsOf = (field: keyof TableTerms, basis: Basis | undefined): ColumnTerms => {
    const heading = headingOf(field);
    if (!isHeadingInRupees(heading)) {
      throw unreadable(
        `Column ${columnName(header, columns[field]!)} cannot be used: prices must be in rupees.`,
      );
    }
    const isMrp = /\bm\.?r\.?p\b|maximum retail/i.test(heading);
    return { heading: headingTerms(heading), general: { ...noted, basis }, isMrp };
  };

  const priceHeading = headingOf('kPrice') || headingOf('mrp');
  const stated = headingTerms(priceHeading).basis ?? noted.basis ?? basisByValues(table);
  if (stated && told && stated !== told) {
    warnings.add(
      `The file's prices are ${stated} of GST by its own account, so --prices is not used.`,
    );
  }
  if (
    !stated &&
    !told &&
    'kPrice' in columns &&
    'gstRate' in columns &&
    !('gstIncluded' in columns || 'gstAmount' in columns)
  ) {
    warnings.add(
      'The file does not say whether its prices include GST, and they are taken to. If they do not, use --prices exclusive.',
    );
  }
  // A list price beside a rate is on the file's terms, and those of the rate's heading are the rate's.
  const general = noted.basis ?? (headingTerms(priceHeading).basis ? undefined : told);
  return {
    mark: decimalMarkOf(numberCells(table), table.separator),
    prices: {
      kPrice: termsOf('kPrice', stated ?? told),
      mrp: termsOf('mrp', general ?? stated),
      priceBreaks: termsOf('priceBreaks', undefined),
    },
    hasOnlyListPrice: !('kPrice' in columns || termsOf('mrp', undefined).isMrp),
    quantity: quantityMeaning(table, headingOf('inStock')),
    units: MEASURED.flatMap((field) => {
      const unit = /\((?:in )?([^()]+)\)/i.exec(headingOf(field))?.[1];
      return unit && knownUnit(unit) ? [[field, unit] as const] : [];
    }),
    listsCategories: /categories/i.test(headingOf('L1')),
    isGstVague: 'gstRate' in columns && !/%|rate|percent/i.test(headingOf('gstRate')),
  };
}

/** Another column that is the price plus its GST in every row shows that the price is before GST. */
function basisByValues({ rows, columns, header }: CatalogueTable): Basis | undefined {
  const { kPrice, gstRate, mrp } = columns;
  if (kPrice === undefined || gstRate === undefined) return undefined;
  const taxed = rows
    .slice(0, SAMPLE)
    .filter(({ cells }) => figureIn(cells[kPrice]) * figureIn(cells[gstRate]) > 0);
  const isGross = (column: number): boolean =>
    taxed.every(({ cells }) => {
      const net = figureIn(cells[kPrice]);
      const tax = (net * figureIn(cells[gstRate])) / 100;
      return (
        isFigure(cells[column] ?? '') &&
        Math.abs(figureIn(cells[column]) - net - tax) <= Math.min(0.5, tax / 10)
      );
    });
  const used = Object.values(columns);
  const found = header.cells.some(
    (_, column) => column !== mrp && !used.includes(column) && isGross(column),
  );
  return taxed.length > 0 && found ? 'exclusive' : undefined;
}

function quantityMeaning(table: CatalogueTable, heading: string): QuantityMeaning {
  if (table.chosen.includes('inStock') || !/^(?:qty|quantity)\W*(?:\(.*)?$/i.test(heading))
    return 'stock';
  const values = valuesOf(table, table.columns.inStock);
  return values.filter(isPackSize).length * 2 > values.length ? 'pack' : 'either';
}

function* numberCells({ columns, rows }: CatalogueTable): Generator<string> {
  const places = [columns.kPrice, columns.mrp, columns.inStock].filter((at) => at !== undefined);
  for (const { cells } of rows) for (const at of places) yield cells[at] ?? '';
}
