// A list in prose, as in an email: "10 x BRG.6204-2Z", "Safety shoes size 9 - 12 pairs".

import type { ProductSummary } from '../../../domain/product.ts';
import { newEntry, type Entry } from '../../../domain/quick-order.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { namesOtherColour, productsWithSku, skusIn, type ListCatalogue } from './match-product.ts';
import { noteDoubt, withdrawalDoubt } from './quantity-note.ts';
import { sizeOf } from './sizes.ts';
import { dashSplit, splitsOf, trimmed, type Split } from './split-line.ts';

/** Anything longer is a paragraph, and is not searched for a quantity. */
const LONGEST_LINE = 400;
const BULLET = /^(?:[*•·◦–-]+ |[•·◦]+|[*–-](?=\p{L})(?!.*\*)|\(?\d{1,4}[.)] |\(?[a-z]\) )+/u;
const REQUEST =
  /^(?:(?:p\.?s\b[.:]*|please|pls|kindly|also|and|we|i|need|send|order|arrange|add|supply|us)(?:,? |$))+/i;
const SIZE = /[ ,(]+size\b[ :-]*([\w./]*\w)\)?/i;
const PRICE = / ?(?:@|\bat (?=₹|rs))\s*(?:₹|rs\.?)? ?[\d,.]+(?:\/-)?(?: each)?/i;
/** As WhatsApp copies and exports a message. */
const CHAT_PREFIX = /^\[?[\d/., :]{5,22}(?:[ap]\.?m\.?)?(?:, [\d/]+)?(?:\]| -) [^:]{1,40}: /i;
/** Too long, or too padded, to be a size. */
const NUMERIC_CODE = /^(?:0\d{3,}|\d{6,})$/;
const TWO_QUANTITIES = 'More than one number could be the quantity.';
const EMPHASIS = /(?<=^| )\*+([^*]+)\*+(?=$|[ ,:])/g;

export interface LineReading {
  entry: Entry;
  /** How the quantity is told from the rest. Null when there is none. */
  mark: Split['mark'] | null;
  hasSku: boolean;
  leadsWithNumber: boolean;
}

/** Between commas, `5,249` is one number or two cells. */
export function commaDoubt(line: string): string | null {
  const number = /,(\d{1,3}(?:,\d\d)*,\d{3})$/.exec(line)?.[1];
  return number
    ? `${quoted(number)} could be one number or two cells. Write it without the comma.`
    : null;
}

/** Of the ways to split a line, one that leaves a SKU wins; else the plainest. */
export function readLine(row: number, whole: string, catalogue: ListCatalogue): LineReading {
  if (whole.length > LONGEST_LINE)
    return {
      entry: newEntry(row, { item: whole }),
      mark: null,
      hasSku: false,
      leadsWithNumber: false,
    };
  const request = whole
    .replace(CHAT_PREFIX, '')
    .replace(BULLET, '')
    .replace(EMPHASIS, '$1')
    .replace(REQUEST, '');
  const size = SIZE.exec(request)?.[1] ?? '';
  const line = request.replace(SIZE, '').replace(PRICE, '');

  const { split, product, fields } = chooseSplit(line, catalogue);
  const noteIsSize = product && !size && split.note && sizeOf(product, split.note) !== null;
  const entry = newEntry(row, {
    ...fields,
    note: noteIsSize ? '' : split.note,
    size: noteIsSize ? split.note : size || fields.size || '',
  });
  if (product && namesOtherColour(product, entry.note))
    entry.productDoubt ??= `The note ${quoted(entry.note)} names another colour.`;
  const others = skusIn(catalogue, line).filter((code) => !entry.item.includes(code));
  // No cell starts with a zero, so "BOLT-8,1,000" is plain.
  entry.quantityDoubt =
    (product && others.length > 0 ? 'The line names several SKUs. Give each its own row.' : null) ??
    (SIZE.test(line) ? 'The line names several sizes. Give each its own row.' : null) ??
    (/,0\d\d$/.test(line) ? null : commaDoubt(line)) ??
    entry.quantityDoubt ??
    // "2 pair cable - 90 mtr" and "2 nos hammer - 1 kg" look alike.
    (!product && dashSplit(split.item) && line.startsWith(split.quantity)
      ? TWO_QUANTITIES
      : null) ??
    noteDoubt(entry.note) ??
    withdrawalDoubt(product ? entry.description : entry.item);
  return {
    entry,
    mark: entry.quantity === '' ? null : split.mark,
    hasSku: product !== undefined,
    leadsWithNumber: /^\d/.test(line),
  };
}

interface Choice {
  split: Split;
  product?: ProductSummary;
  fields: Partial<Entry>;
}

function chooseSplit(line: string, catalogue: ListCatalogue): Choice {
  const unsplit: Split = { item: trimmed(line), quantity: '', note: '', mark: 'bare' };
  const splits = splitsOf(line);
  // "BOLT-1 2" is two of BOLT-1, even where BOLT-12 exists.
  const [best, ...others] = [...splits, { ...unsplit, item: line }, unsplit].flatMap((split) => {
    const [product] = productsWithSku(catalogue, split.item);
    return product ? { split, product } : [];
  });
  if (best) {
    const { item, quantity, mark } = best.split;
    const rival =
      mark === 'bare' && quantity && others.find(({ product }) => product.key !== best.product.key);
    const productDoubt = rival
      ? `The line can be read as ${quoted(item)} or as ${quoted(rival.split.item)}.`
      : null;
    return { ...best, fields: { item, quantity, productDoubt } };
  }

  const plainest = splits.find(({ item }) => item === trimmed(item)) ?? unsplit;
  const split = belongsToName(plainest, line, catalogue) ? unsplit : plainest;
  return (
    withLeadingSku(split, catalogue) ?? {
      split,
      fields: { item: split.item, quantity: split.quantity },
    }
  );
}

/** As in "Ball bearing 6204", "Charger 20", "3 pin plug" and "pen, pack of 10". */
function belongsToName(split: Split, line: string, catalogue: ListCatalogue): boolean {
  if (dashSplit(line)?.item === split.item) return false;
  // In "cement 53 grade - 20" and "shoe 8 no - 2", the word has its number already.
  if (/\b(?:of|model|type|(?<!\d )(?:no|grade|class))\.?$/i.test(split.item)) return true;
  if (!['bare', 'times'].includes(split.mark) || split.quantity === '') return false;
  const { items, exactTotal } = catalogue.list({ text: line, pageSize: 1 });
  return exactTotal > 0 && hasNumber(items[0]!.name, split.quantity);
}

function hasNumber(name: string, quantity: string): boolean {
  const [number] = /[\d.]+/.exec(quantity) ?? [];
  return name.match(/\d+(?:\.\d+)?/g)?.some((other) => other === number) ?? false;
}

/** "TSH-12 XL" and "TSH-12 polo shirt": a SKU, then a size or a description. */
function withLeadingSku(split: Split, catalogue: ListCatalogue): Choice | null {
  const { quantity, mark } = split;
  const [, item = '', rest = ''] = /^([^ ,;]+?):?[ ,;]+(.*)$/.exec(split.item) ?? [];
  // A short number or a plain word starts too many descriptions to be taken for a code.
  const isCode = skusIn(catalogue, item).length > 0 || (NUMERIC_CODE.test(item) && quantity !== '');
  const [product] = isCode ? productsWithSku(catalogue, item) : [];
  if (!product) return null;
  const description = trimmed(rest);
  if (sizeOf(product, description) !== null)
    return { split, product, fields: { item, quantity, size: description } };

  const numbers = description.match(/(?<![\p{L}\d.-])x?\d+(?:\.\d+)?(?![\d.]*\p{L})/gu) ?? [];
  const stray = numbers.some((number) => !hasNumber(product.name, number));
  const quantityDoubt =
    (quantity && stray && (mark !== 'counted' || /^x?\d/.test(description))
      ? TWO_QUANTITIES
      : null) ??
    (mark === 'bare' && hasNumber(product.name, quantity)
      ? `${quoted(quantity)} may be part of the product's name.`
      : null);
  return { split, product, fields: { item, description, quantity, quantityDoubt } };
}
