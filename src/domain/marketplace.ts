import { z } from 'zod';
import { DEFAULT_SETTINGS } from './default-settings.ts';

/** Firebase's web config, and for a sandbox the origins at which its three services listen. */
export const marketplaceAddressSchema = z.object({
  apiKey: z.string().min(1),
  projectId: z.string().min(1),
  databaseURL: z.url(),
  storageBucket: z.string().min(1),
  authDomain: z.string().optional(),
  /** Where firebase/sign-in is hosted, if not at /sign-in/ of the auth domain. */
  signInPage: z.url({ protocol: /^https?$/ }).optional(),
  /** Where the office is, if not beside the database. */
  officeUrl: z.url({ protocol: /^https?$/ }).optional(),
  emulators: z.object({ auth: z.url(), database: z.url(), storage: z.url() }).optional(),
});
export type MarketplaceAddress = z.infer<typeof marketplaceAddressSchema>;

/** Null for a sandbox that names none. */
export function signInPageOf(address: MarketplaceAddress): string | null {
  const domain = address.authDomain ?? `${address.projectId}.firebaseapp.com`;
  return address.signInPage ?? (address.emulators ? null : `https://${domain}/sign-in/`);
}

const optional = <T extends z.ZodType>(schema: T) => schema.nullable().catch(null);

/** `Admin/Settings`. A missing or malformed value falls back, so one typo breaks no screen. */
export const marketplaceSettingsSchema = z.object({
  name: z.string().min(1).catch(DEFAULT_SETTINGS.name),
  phone: optional(z.string()),
  email: optional(z.string()),
  officeAddress: optional(z.string()),
  grievanceOfficer: optional(z.string()),
  sellerSite: optional(z.url({ protocol: /^https$/ })),
  /** Links by network name. */
  social: z.record(z.string(), z.url({ protocol: /^https$/ })).catch(DEFAULT_SETTINGS.social),
  rupeesPerPoint: z.number().positive().catch(DEFAULT_SETTINGS.rupeesPerPoint),
  /** In rupees: UPI takes up to its limit, and cash only less than its own. */
  upiLimit: z.coerce.number().positive().catch(DEFAULT_SETTINGS.upiLimit),
  cashLimit: z.coerce.number().positive().catch(DEFAULT_SETTINGS.cashLimit),
  /** In rupees: the Reserve Bank's least amount for RTGS. */
  rtgsFrom: z.coerce.number().positive().catch(DEFAULT_SETTINGS.rtgsFrom),
  /** How long an order that is paid in advance waits for its payment. */
  paymentLapseHours: z.coerce
    .number()
    .positive()
    .max(100_000)
    .catch(DEFAULT_SETTINGS.paymentLapseHours),
  /** The MSMED Act's days from acceptance of the goods: at most, and where none were agreed. */
  msmedMostDays: z.coerce.number().int().positive().max(365).catch(DEFAULT_SETTINGS.msmedMostDays),
  msmedUnagreedDays: z.coerce
    .number()
    .int()
    .positive()
    .max(365)
    .catch(DEFAULT_SETTINGS.msmedUnagreedDays),
  /** The percentages that a seller may give a product. */
  gstRates: z
    .preprocess((rates) => Object.values(rates ?? {}), z.array(z.number().min(0)).min(1))
    .catch(DEFAULT_SETTINGS.gstRates),
  /** The certificates, as PEM, of the portals that sign e-invoices. */
  portalCertificates: optional(z.string()),
  /** Written by the office, from the keys that it was deployed with. */
  gateway: optional(z.enum(['live', 'test'])),
  upi: optional(z.object({ address: z.string(), name: z.string(), category: z.string() })),
  bank: optional(
    z.object({ name: z.string(), holder: z.string(), account: z.string(), ifsc: z.string() }),
  ),
});
export type MarketplaceSettings = z.infer<typeof marketplaceSettingsSchema>;
