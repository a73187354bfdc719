// The readers of the cells that mean the same whatever else their row holds.

import { isHsn, sellerGstinProblem, tidyCode } from '../../../domain/identifiers.ts';
import { isDatabaseKey } from '../../../domain/ids.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount } from '../../../domain/money.ts';
import { MAX_GST_RATE, MAX_LEAD_DAYS, type ProductRecord } from '../../../domain/product-record.ts';
import { isStateCode, stateCodeOf } from '../../../domain/states.ts';
import { looseList, looseTime } from '../../../marketplace/loose-values.ts';
import { CellFault, readPercent, type DecimalMark } from '../../platform/sheets/numbers.ts';
import { hasLostDigits } from '../../platform/sheets/sheet.ts';
import type { CatalogueField } from './columns.ts';
import { asText } from './html-text.ts';

const MAX_DESCRIPTION = 20_000;
/** Today's and earlier slabs, as a spreadsheet shows them without the percent format. */
const RATES_AS_FRACTIONS = [0.03, 0.05, 0.12, 0.18, 0.28, 0.4];

type Readers = {
  [Field in CatalogueField & keyof ProductRecord]?: (
    cell: string,
    mark: DecimalMark,
  ) => ProductRecord[Field];
};

function text(label: string, max: number = LIMITS.shortText): (cell: string) => string {
  return (cell) => {
    if (cell.length <= max) return cell;
    throw new CellFault(label, cell, `is longer than ${formatCount(max)} characters`);
  };
}

function prose(label: string): (cell: string) => string | undefined {
  return (cell) => text(label, MAX_DESCRIPTION)(asText(cell)) || undefined;
}

/** Undefined for a cell that says neither. */
export function yesOrNo(cell: string): boolean | undefined {
  if (/^(?:true|yes|y|1)$/i.test(cell)) return true;
  return /^(?:false|no|n|0)$/i.test(cell) ? false : undefined;
}

function flag(label: string): (cell: string) => boolean {
  return (cell) => {
    const answer = yesOrNo(cell);
    if (answer === undefined) throw new CellFault(label, cell, 'is neither yes nor no');
    return answer;
  };
}

export const FIELD_READERS: Readers = {
  productId: readSku,
  productName: text('The name', LIMITS.productName),
  gstNo: readGstin,
  gstRate: readGstRate,
  hsnCode: readHsn,
  size: readSizes,
  brand: text('The brand'),
  color: text('The colour'),
  unit: text('The unit'),
  leadDays: readLeadDays,
  sellerName: text("The seller's name"),
  sellerState: readState,
  Uid: text("The seller's user id"),
  description: prose('The description'),
  ingredients: prose('The ingredients'),
  usage: prose('The usage'),
  specifications: readSpecifications,
  images: readImages,
  type: text('The type'),
  material: text('The material'),
  pattern: text('The pattern'),
  soleMaterial: text('The sole material'),
  netWeight: text('The weight'),
  height: text('The height'),
  countryOfOrigin: text('The country of origin'),
  mfgDetails: text('The manufacturer', LIMITS.longText),
  packerDetails: text('The packer', LIMITS.longText),
  nonReturnable: flag('Non-returnable'),
  productAuth: flag('Approved'),
  createdDate: readDate,
};

function readSku(cell: string): string {
  if (hasLostDigits(cell)) {
    throw new CellFault(
      'The SKU',
      cell,
      'has lost digits in a spreadsheet; format the column as text',
    );
  }
  if (/^#(?:n\/a|name\?|\w+!|div\/0!)$/i.test(cell)) {
    throw new CellFault('The SKU', cell, "is a formula's error");
  }
  return text('The SKU')(cell);
}

/** `3`, `2 weeks`, `ex stock`. Of `3-5 days`, the later is the promise. */
function readLeadDays(cell: string): number {
  if (/^(?:same day|immediate|ready(?: stock)?|ex[ -]?stock)$/i.test(cell)) return 0;
  const [, count, weeks] =
    /^(?:\d+ ?(?:-|–|to) ?)?(\d+)(?:\.0+)? ?(?:d|(?:working |business )?days?|(w|wks?|weeks?))?$/i.exec(
      cell,
    ) ?? [];
  const days = Number(count) * (weeks ? 7 : 1);
  if (days <= MAX_LEAD_DAYS) return days;
  throw new CellFault('The lead time', cell, `is not a number of days from 0 to ${MAX_LEAD_DAYS}`);
}

function readGstin(cell: string): string {
  const problem = sellerGstinProblem(tidyCode(cell));
  if (problem === null) return tidyCode(cell);
  throw new CellFault("The seller's GSTIN", cell, `is not valid. ${problem.slice(0, -1)}`);
}

export function readGstRate(cell: string, mark: DecimalMark): number {
  const rate = /^(?:nil|exempt(?:ed)?)(?:[ -]rated)?$/i.test(cell)
    ? 0
    : readPercent('The GST rate', cell, mark);
  if (!cell.includes('%') && RATES_AS_FRACTIONS.includes(rate)) {
    const percent = Math.round(rate * 100);
    throw new CellFault(
      'The GST rate',
      cell,
      `could mean ${percent}%; write ${percent} or ${rate}%`,
    );
  }
  if (rate > MAX_GST_RATE || Number(rate.toFixed(2)) !== rate) {
    throw new CellFault('The GST rate', cell, `is not a percentage from 0 to ${MAX_GST_RATE}`);
  }
  return rate;
}

function readHsn(cell: string): string {
  const digits = cell.replace(/^(\d+)\.0$/, '$1').replace(/[ .,]/g, '');
  // Kept as a number, a code of chapters 01 to 09 has lost its zero.
  const code = digits.length % 2 === 1 && !digits.startsWith('0') ? `0${digits}` : digits;
  if (isHsn(code)) return code;
  throw new CellFault('The HSN code', cell, 'does not have 4, 6 or 8 digits');
}

export function readSizes(cell: string): string | undefined {
  return looseList(cell, /[,;|]/).map(text('The size', LIMITS.size)).join(',') || undefined;
}

function readState(cell: string): string {
  const code = cell.padStart(2, '0');
  const state = isStateCode(code) ? code : stateCodeOf(cell);
  if (state === null) throw new CellFault("The seller's state", cell, 'is not known');
  return state;
}

/** `Voltage: 230 V; Phase: single`. Other text is kept under one label. */
function readSpecifications(cell: string): Record<string, string> {
  const pairs = text(
    'The specifications',
    MAX_DESCRIPTION,
  )(cell)
    .split(/[;|\n]/)
    .filter((part) => part.trim() !== '')
    .map((part) => /^ ?([^:]+?) ?: ?(.*\S)/.exec(part)?.slice(1) ?? ['', ''])
    .map(([label, value]) => [label!, value!] as const);
  // The database would return numbered labels as a list.
  const labelled = pairs.every(([label]) => isDatabaseKey(label) && !/^\d+$/.test(label));
  return labelled && pairs.length > 0 ? Object.fromEntries(pairs) : { Details: cell };
}

/** A file name cannot be fetched, so only links are kept. */
function readImages(cell: string): string[] | undefined {
  const links = text(
    'The image links',
    MAX_DESCRIPTION,
  )(cell)
    .split(/[ ,;|](?=https?:)/i)
    .map((link) => link.replace(/[,;|]? ?$/, ''))
    .filter((link) => /^https?:\/\//i.test(link));
  return links.length > 0 ? links : undefined;
}

function readDate(cell: string): string {
  const date = new Date(looseTime(cell) ?? NaN).toJSON() as string | null;
  if (date === null) throw new CellFault('The creation date', cell, 'is not a date');
  return date;
}
