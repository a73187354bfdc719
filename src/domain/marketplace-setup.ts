// What an operator may save. Readers are more lenient: see `marketplaceSettingsSchema`.
import { z } from 'zod';
import { emailField, keyField, optionalText, requiredText } from './fields.ts';
import { isDatabaseKey } from './ids.ts';
import { LIMITS } from './limits.ts';
import type { MarketplaceSettings } from './marketplace.ts';
import { MAX_GST_RATE } from './product-record.ts';

const matching = (pattern: RegExp, message: string) => z.string().trim().regex(pattern, message);
const upTo = (max: number) => {
  const message = `Give a number from 1 to ${max.toLocaleString('en-IN')}.`;
  return z.number(message).min(1, message).max(max, message);
};
const RATES = `Give up to 30 rates from 0 to ${MAX_GST_RATE}, with commas between them.`;
const HTTPS = 'Give an address that starts with https://.';
const webAddress = z.url({ protocol: /^https$/, error: HTTPS }).max(LIMITS.longText);
const networkName = z.string().max(40).refine(isDatabaseKey);

export const settingsChangeSchema = z
  .object({
    name: requiredText(),
    phone: matching(/^\+?\d[\d -]{6,18}\d$/, 'Give a number such as +91 20 1234 5678.').nullable(),
    email: emailField.nullable(),
    officeAddress: requiredText(LIMITS.longText).nullable(),
    grievanceOfficer: requiredText(LIMITS.longText).nullable(),
    sellerSite: webAddress.nullable(),
    social: z
      .record(networkName, webAddress, 'Write each as a name, a colon and an https address.')
      .refine((links) => Object.keys(links).length <= 20, 'Give at most 20 links.'),
    rupeesPerPoint: upTo(1_000_000),
    upiLimit: upTo(100_000_000),
    cashLimit: upTo(100_000_000),
    rtgsFrom: upTo(100_000_000),
    paymentLapseHours: upTo(100_000),
    msmedMostDays: upTo(365).int('Give whole days.'),
    msmedUnagreedDays: upTo(365).int('Give whole days.'),
    gstRates: z
      .array(z.number(RATES).min(0, RATES).max(MAX_GST_RATE, RATES))
      .min(1, RATES)
      .max(30, RATES),
    portalCertificates: matching(
      /-----BEGIN (CERTIFICATE|PUBLIC KEY)-----/,
      'Paste the text that starts with -----BEGIN CERTIFICATE-----.',
    )
      .max(100_000, 'Give at most 100,000 characters.')
      .refine(
        (text) => !text.includes('PRIVATE KEY'),
        'Everybody can read this. Leave private keys out.',
      )
      .nullable(),
    upi: z
      .object({
        address: matching(/^[\w.-]{2,256}@[a-z][a-z\d]{1,63}$/i, 'Give a UPI ID, as name@bank.'),
        name: requiredText(),
        category: matching(/^\d{4}$/, 'A merchant category code has four digits.'),
      })
      .nullable(),
    bank: z
      .object({
        name: requiredText(),
        holder: requiredText(),
        account: matching(/^[a-z\d]{6,34}$/i, 'Give 6 to 34 digits or letters, without spaces.'),
        ifsc: matching(/^[A-Z]{4}0[A-Z\d]{6}$/, 'An IFSC is four letters, a 0 and six characters.'),
      })
      .nullable(),
  } satisfies Record<Exclude<keyof MarketplaceSettings, 'gateway'>, z.ZodType>)
  .partial();
export type SettingsChange = z.output<typeof settingsChangeSchema>;

/** Where buyers send their money. */
export const PAYEES = ['upi', 'bank'] as const;

export const categoryName = requiredText(80).refine(
  (name) => name === '' || isDatabaseKey(name),
  'A name cannot have . # $ [ ] or /.',
);

export const BANNERS = { count: 8, pictureBytes: 512 * 1024 } as const;

export const bannerWordsSchema = z.object({
  title: requiredText(60),
  text: optionalText(140),
  link: requiredText(500).regex(
    /^\/(?!\/)[^\s\\\p{Cc}]*$/u,
    'Give a page of this app, starting with one /.',
  ),
});

export const bannerChangeSchema = bannerWordsSchema.extend({
  id: keyField,
  /** In base64. Left out to keep the one that it has. */
  picture: z
    .base64()
    .max(4 * Math.ceil(BANNERS.pictureBytes / 3), 'The picture is larger than 512 KB.')
    .optional(),
});

export interface StoreBanner extends z.output<typeof bannerWordsSchema> {
  id: string;
  /** A data address. Null until it is downloaded. */
  picture: string | null;
}
