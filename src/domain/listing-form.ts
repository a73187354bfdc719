// The product form's values, and the record's fields that they stand for.
import { z } from 'zod';
import { optionalText, requiredText } from './fields.ts';
import { isHsn } from './identifiers.ts';
import { isDatabaseKey, isPushKey } from './ids.ts';
import { LIMITS } from './limits.ts';
import { PICTURES } from './listing.ts';
import { formatCount, MAX_UNIT_PRICE, parseRupees } from './money.ts';
import { breaksOf, LONGEST_BREAKS } from './price-breaks.ts';
import { MAX_GST_RATE, MAX_LEAD_DAYS, MAX_STOCK } from './product-record.ts';

const NO_SIGNS = 'Leave out . $ # [ ] and /.';

/** Null unless it is digits, perhaps grouped by commas. */
export function parseCount(text: string): number | null {
  return /^\d+(,\d+)*$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : null;
}

const count = (least: number, most: number) =>
  optionalText().refine(
    (text) => text === '' || ((parseCount(text) ?? -1) >= least && parseCount(text)! <= most),
    `Enter a whole number from ${least} to ${formatCount(most)}.`,
  );
const amount = optionalText().refine((text) => {
  const paise = parseRupees(text) ?? 0;
  return paise > 0 && paise <= MAX_UNIT_PRICE;
}, 'Enter an amount in rupees.');
const isDecimal = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
const level = optionalText().refine(
  (name) => name === '' || (isDatabaseKey(name) && !isPushKey(name)),
  NO_SIGNS,
);
const neededLevel = level.min(1, 'Choose or type a category.');

export const listingFormSchema = z
  .object({
    productName: requiredText(LIMITS.productName),
    productId: requiredText(),
    L1: neededLevel,
    L2: neededLevel,
    L3: neededLevel,
    L4: level,
    brand: optionalText(),
    color: optionalText(),
    unit: optionalText(),
    size: optionalText(LIMITS.longText).refine(
      (text) => text.split(',').every((size) => size.trim().length <= LIMITS.size),
      `Put commas between sizes, each of at most ${LIMITS.size} characters.`,
    ),
    description: optionalText(100_000),
    packSize: optionalText().refine(
      (text) => text === '' || (isDecimal(text) && Number(text) > 0),
      'Enter a number.',
    ),
    packUnit: optionalText(),
    countryOfOrigin: optionalText(),
    mfgDetails: optionalText(LIMITS.longText),
    hsnCode: optionalText().refine(isHsn, 'An HSN code has 4, 6 or 8 digits.'),
    gstRate: optionalText().refine(
      (text) => isDecimal(text) && Number(text) <= MAX_GST_RATE,
      `Enter a rate from 0 to ${MAX_GST_RATE}.`,
    ),
    kPrice: amount,
    mrp: amount,
    priceBreaks: optionalText(LONGEST_BREAKS),
    inStock: count(0, MAX_STOCK).min(1, 'Enter the stock.'),
    minOrderQty: count(1, LIMITS.quantity),
    leadDays: count(0, MAX_LEAD_DAYS),
    nonReturnable: z.boolean(),
    images: z.array(z.string().max(LIMITS.longText)).max(5_000),
    specifications: z
      .array(
        z.object({
          label: requiredText().refine(isDatabaseKey, NO_SIGNS),
          value: requiredText(LIMITS.longText),
        }),
      )
      .max(200),
  })
  .superRefine(({ kPrice, mrp, priceBreaks, specifications }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if ((parseRupees(kPrice) ?? 0) > (parseRupees(mrp) ?? Infinity))
      complain('The price cannot be above the MRP.', 'kPrice');
    const { fault } = breaksOf({ kPrice, mrp, priceBreaks });
    if (fault && parseRupees(kPrice)) complain(fault, 'priceBreaks');
    for (const [at, { label }] of specifications.entries())
      if (specifications.findIndex((each) => each.label === label) < at)
        complain('This is given twice.', 'specifications', at, 'label');
  });
export type ListingForm = z.output<typeof listingFormSchema>;

export const PICTURE_HINT = `Up to ${PICTURES.maxFiles} JPEG, PNG or WebP files of ${PICTURES.maxBytes / 2 ** 20} MB each. Buyers see the first in lists.`;

export const FORM_TEXTS = [
  ...(['productName', 'productId', 'brand', 'color', 'unit', 'size', 'description'] as const),
  ...(['packUnit', 'countryOfOrigin', 'mfgDetails', 'hsnCode'] as const),
];
export const FORM_NUMBERS = ['packSize', 'gstRate', 'minOrderQty', 'leadDays'] as const;

const OTHER_TEXTS = ['L1', 'L2', 'L3', 'L4', 'kPrice', 'mrp', 'priceBreaks', 'inStock'] as const;
const TYPED = [...FORM_TEXTS, ...FORM_NUMBERS, ...OTHER_TEXTS];

/** A stored product may hold what the form would not take. */
export const openedFormSchema = z.object({
  ...(Object.fromEntries(TYPED.map((field) => [field, z.string()])) as Record<
    (typeof TYPED)[number],
    z.ZodString
  >),
  nonReturnable: z.boolean(),
  images: z.array(z.string()),
  specifications: z.array(z.object({ label: z.string(), value: z.string() })),
});

export const EMPTY_FORM: ListingForm = openedFormSchema.parse({
  ...Object.fromEntries(TYPED.map((field) => [field, ''])),
  nonReturnable: false,
  images: [],
  specifications: [],
});

export function levelsOf({ L1, L2, L3, L4 }: ListingForm): string[] {
  return [L1, L2, L3, L4].filter(Boolean);
}

type Value = string | number | boolean | string[] | Record<string, string> | null;

/** All but the category, the prices and the stock. Null stands for an empty field. */
export function detailsOf(form: ListingForm): Record<string, Value> {
  const numberOf = (text: string): number | null =>
    text ? Number(text.replaceAll(',', '')) : null;
  return {
    ...Object.fromEntries(FORM_TEXTS.map((field) => [field, form[field] || null])),
    ...Object.fromEntries(FORM_NUMBERS.map((field) => [field, numberOf(form[field])])),
    nonReturnable: form.nonReturnable || null,
    images: form.images,
    specifications: Object.fromEntries(form.specifications.map((s) => [s.label, s.value])),
  };
}
