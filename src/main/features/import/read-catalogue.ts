import { describeColumns, type ColumnUse } from '../../platform/sheets/column-map.ts';
import { CellFault } from '../../platform/sheets/numbers.ts';
import type { SheetSource } from '../../platform/sheets/read-sheets.ts';
import { isFigure, isWide } from '../../platform/sheets/row-kinds.ts';
import { quoted, unreadable, type Row } from '../../platform/sheets/sheet.ts';
import {
  chooseSheet,
  isChoice,
  refuseChoice,
  splitTables,
  type SkippedRow,
  type TableOptions,
  type TableRow,
} from '../../platform/sheets/table.ts';
import { checkColumns, chooseColumns, doubtsAbout, unusedColumns } from './choose-columns.ts';
import { CATALOGUE_SHAPE, type CatalogueField, type Cells } from './columns.ts';
import { conventionsOf, isPriceNote, termsOfNotes, textOf } from './conventions.ts';
import { ERPNEXT, withoutTemplateFrame } from './exports/erpnext.ts';
import { FLIPKART } from './exports/flipkart.ts';
import {
  cellsOf,
  type CatalogueTable,
  type Entry,
  type ShopExport,
} from './exports/shop-export.ts';
import { SHOPIFY } from './exports/shopify.ts';
import { TALLY } from './exports/tally.ts';
import { WOOCOMMERCE } from './exports/woocommerce.ts';
import { Gathering } from './gather-listings.ts';
import { warn, type CodedListing, type Listing, type RowProblem } from './listing.ts';
import { speaksOfAll, type Basis, type PriceTerms } from './price-terms.ts';
import { descriptionOf, listingReader } from './read-listing.ts';

/** Which column of one table was taken for what. */
export interface TableUse {
  headerRow: number;
  /** The program whose export this is. */
  format: string | null;
  /** `variants` is a column that the format's own rules read. */
  columns: ColumnUse<CatalogueField | 'variants'>[];
}

/** Each data row is a listing, a repeat of one, merged or a problem. */
export interface CatalogueFile {
  listings: CodedListing[];
  /** Rows that only complete others. */
  merged: number;
  problems: RowProblem[];
  /** Titles, headers, notes and totals, which are no data. */
  skipped: SkippedRow[];
  tables: TableUse[];
  /** Headings that name no field. */
  ignoredColumns: string[];
  warnings: string[];
}

export interface ReadOptions extends TableOptions {
  /** For rows that name no seller. */
  seller?: string;
  /** For rows that give no rate. */
  gstRate?: number;
  /** For a file that does not say. */
  prices?: Basis;
  /** Sees each row before it is compared with others, and may change it or throw a `CellFault`. */
  vet?(listing: Listing): void;
}

/** A table, with the lines around its data set apart. */
interface Section {
  table: CatalogueTable;
  /** With the columns that its headings alone would give. */
  plain: CatalogueTable;
  maker?: ShopExport;
  titles: Row[];
  /** Notes on all of the table's prices. */
  notes: Row[];
  /** Lines such as "Fasteners (rate per kg)", which speak only of the rows below them. */
  subheadings: Row[];
}

const EXPORTS = [SHOPIFY, WOOCOMMERCE, FLIPKART, ERPNEXT, TALLY];

/** Reads a seller's catalogue. It needs no marketplace, so a bad file is refused before one is touched. */
export async function readCatalogue(
  source: SheetSource,
  options: ReadOptions = {},
): Promise<CatalogueFile> {
  const chosen = await chooseSheet(source, CATALOGUE_SHAPE, options);
  if (isChoice(chosen)) refuseChoice(chosen);
  const sheet = withoutTemplateFrame(chosen.sheet);
  const { tables, skipped } = splitTables(sheet, CATALOGUE_SHAPE, options.map);
  const sections = tables.map(({ header, ...table }) => {
    if (header) return sectionOf({ ...table, header, sheetRows: sheet.rows });
    throw unreadable(
      'No row names the columns, so names, categories and prices cannot be told apart. Add a header such as "name, category, selling price", or start from `wholesale operator template`.',
    );
  });
  if (sections.every(({ table }) => table.rows.length === 0)) {
    throw unreadable(`There are no products below the header in row ${tables[0]!.header!.number}.`);
  }

  const file: CatalogueFile = {
    listings: [],
    merged: 0,
    problems: [],
    skipped,
    tables: [],
    ignoredColumns: [],
    warnings: [],
  };
  const warnings = new Set<string>();
  if (chosen.otherSheets.length > 0) {
    warnings.add(
      `Only the sheet ${quoted(sheet.name!)} is read, not ${chosen.otherSheets.map(quoted).join(', ')}.`,
    );
  }
  const gathering = new Gathering();
  // The titles at the top and the notes at the foot speak for every table that says nothing itself.
  const ofSheet = [sections[0]!.titles, sections.at(-1)!.notes].map((rows) =>
    termsOfNotes(rows, options.prices),
  );
  for (const section of sections) {
    const own = termsOfNotes([...section.titles, ...section.notes], options.prices);
    const terms = { ...ofSheet[1], ...ofSheet[0], per: undefined, ...own };
    readSection(section, terms, options, { file, warnings, gathering });
  }
  file.listings = gathering.finish(file.problems);
  file.problems.sort((a, b) => a.row - b.row);
  file.skipped.sort((a, b) => a.row - b.row);
  return { ...file, ignoredColumns: [...new Set(file.ignoredColumns)], warnings: [...warnings] };
}

function sectionOf(found: CatalogueTable): Section {
  const maker = EXPORTS.find((candidate) => candidate.made(found));
  const table = chooseColumns(found, maker);
  const strays = table.above.filter((row) => isStray(row, table));
  const notes = new Set(table.rows.filter((row) => isPriceNote(row, table)));
  const rows = [...strays, ...table.rows.filter((row) => !notes.has(row))];
  const sortedIn = new Set(strays);
  const titles = table.above.filter((row) => !sortedIn.has(row));
  const headsRows = (note: Row): boolean =>
    note.number < (rows.at(-1)?.number ?? 0) && !speaksOfAll(textOf(note));
  return {
    table: { ...table, rows },
    plain: found,
    maker,
    titles,
    notes: [...notes].filter((note) => !headsRows(note)),
    subheadings: [...notes].filter(headsRows),
  };
}

/** A product that sorting put above the header. "Price list, 2025" is a title. */
function isStray(row: Row, table: CatalogueTable): boolean {
  const { productName, kPrice, mrp } = cellsOf(row, table);
  return (
    Boolean(productName) && isFigure(kPrice ?? mrp ?? '') && row.cells.filter(Boolean).length > 2
  );
}

function readSection(
  { table, plain, maker, titles, notes, subheadings }: Section,
  terms: PriceTerms,
  options: ReadOptions,
  {
    file,
    warnings,
    gathering,
  }: { file: CatalogueFile; warnings: Set<string>; gathering: Gathering },
): void {
  const skip = (row: Row, reason: string): void =>
    void file.skipped.push({ row: row.number, text: textOf(row), reason });
  for (const row of titles) skip(row, 'Title');
  for (const row of [...notes, ...subheadings]) skip(row, 'Note');
  if (table.rows.length === 0) return;

  const unused = unusedColumns(table, maker);
  checkColumns(table, unused);
  for (const doubt of doubtsAbout(table, unused)) warnings.add(doubt);
  if (maker?.warning) warnings.add(maker.warning);
  file.ignoredColumns.push(...unused.map((column) => table.header.cells[column]!).filter(Boolean));
  file.tables.push({
    headerRow: table.header.number,
    format: maker?.name ?? null,
    columns: describeColumns(table).map((use) =>
      !use.field && maker?.alsoReads?.test(use.heading) ? { ...use, field: 'variants' } : use,
    ),
  });

  const read = listingReader(conventionsOf(table, terms, options.prices, warnings));
  const entryOf = maker?.reader(table);
  const ahead = [...subheadings];
  let subheading = '';
  for (const row of table.rows) {
    while (ahead[0] && ahead[0].number < row.number) subheading = textOf(ahead.shift()!);
    if (!isWide(row)) subheading = '';
    const fault = faultOf(row);
    if (fault) {
      file.problems.push({ row: row.number, reason: fault });
      continue;
    }
    try {
      const entry: Entry = entryOf ? entryOf(row) : { cells: cellsOf(row, table) };
      if (entry === 'merged') file.merged++;
      else if (entry === 'legend') skip(row, 'Header');
      else {
        const listing = read(row.number, withRemark(entry.cells, subheading));
        if (entry.defaultName) listing.defaultName = entry.defaultName;
        if (entry.warning) warn(listing, entry.warning);
        options.vet?.(listing);
        if (options.seller !== undefined) listing.fields.gstNo ??= options.seller;
        if (options.gstRate !== undefined) listing.fields.gstRate ??= options.gstRate;
        // A derived SKU comes from the row as it is written, so that it outlasts better readers.
        const { productName } = entry.cells;
        gathering.add(listing, () =>
          descriptionOf(entry.isVariant ? entry.cells : { productName, ...cellsOf(row, plain) }),
        );
      }
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      file.problems.push({ row: row.number, reason: error.message });
    }
  }
}

/** The row's own remark goes first, as the first word on a matter counts. */
function withRemark(cells: Cells, remark: string): Cells {
  return remark ? { ...cells, remarks: [cells.remarks, remark].filter(Boolean).join('. ') } : cells;
}

function faultOf({ fault, hidden, struck }: TableRow): string | undefined {
  if (hidden) return 'The row is hidden in its workbook. Show it to import it.';
  return struck ? 'The row is struck through.' : fault;
}
