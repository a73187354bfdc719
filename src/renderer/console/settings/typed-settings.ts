// The settings as the text of a form's fields, and back.
import { settingsChangeSchema, type SettingsChange } from '../../../domain/marketplace-setup.ts';
import type { MarketplaceSettings } from '../../../domain/marketplace.ts';

export const SECTIONS = {
  'Name and contact': {
    name: 'Marketplace name',
    phone: 'Phone',
    email: 'Email',
    grievanceOfficer: 'Grievance officer',
    officeAddress: 'Office address',
    sellerSite: 'Seller site',
    social: 'Social links',
  },
  'Points and limits': {
    rupeesPerPoint: 'Rupees spent for a point',
    paymentLapseHours: 'Hours until an unpaid order is cancelled',
    msmedMostDays: 'Most days to pay a micro or small seller',
    msmedUnagreedDays: 'Days to pay one where none were agreed',
    upiLimit: 'UPI up to (₹)',
    cashLimit: 'Cash on Delivery below (₹)',
    rtgsFrom: 'RTGS in payment runs from (₹)',
  },
  GST: {
    gstRates: 'Rates that sellers may use (%)',
    portalCertificates: 'Certificates of the e-invoice portals',
  },
  'UPI payee': {
    'upi.address': 'UPI ID',
    'upi.name': 'Payee name',
    'upi.category': 'Merchant category code',
  },
  'Bank account for NEFT and RTGS': {
    'bank.name': 'Bank',
    'bank.holder': 'Account holder',
    'bank.account': 'Account number',
    'bank.ifsc': 'IFSC',
  },
};
const FIELDS = Object.values(SECTIONS).flatMap((fields) => Object.keys(fields));

export type Typed = Record<string, string>;

export function textOf(settings: MarketplaceSettings, field: string): string {
  if (field === 'social')
    return Object.entries(settings.social)
      .map((link) => link.join(': '))
      .join('\n');
  if (field === 'gstRates') return settings.gstRates.join(', ');
  const [key, part] = field.split('.') as [keyof MarketplaceSettings, string?];
  const value = part ? (settings[key] as Typed | null)?.[part] : settings[key];
  return String(value ?? '');
}

function valueOf(
  key: keyof MarketplaceSettings,
  saved: MarketplaceSettings,
  typed: Typed,
): unknown {
  const text = (field: string): string => (typed[field] ?? textOf(saved, field)).trim();
  if (key === 'upi' || key === 'bank') {
    const parts = FIELDS.filter((field) => field.startsWith(`${key}.`)).map((field) => [
      field.slice(key.length + 1),
      field === 'bank.ifsc' ? text(field).toUpperCase() : text(field),
    ]);
    return parts.some(([, value]) => value) ? Object.fromEntries(parts) : null;
  }
  if (key === 'social') {
    const lines = text(key)
      .split('\n')
      .filter((line) => line.trim());
    return Object.fromEntries(lines.map((line) => line.split(/:(.*)/, 2).map((s) => s.trim())));
  }
  if (key === 'gstRates')
    return text(key)
      .split(/[\s,%]+/)
      .filter(Boolean)
      .map(Number);
  if (typeof saved[key] === 'number') return Number(text(key).replaceAll(',', ''));
  return text(key) || (key === 'name' ? '' : null);
}

/** The settings that differ from those saved, or what is wrong with them, by field. */
export function changesIn(
  saved: MarketplaceSettings,
  typed: Typed,
): { changes: SettingsChange | undefined; problems: Typed } {
  const keys = Object.keys(typed)
    .filter((field) => typed[field] !== textOf(saved, field))
    .map((field) => field.split('.')[0] as keyof MarketplaceSettings);
  const { data, error } = settingsChangeSchema.safeParse(
    Object.fromEntries(keys.map((key) => [key, valueOf(key, saved, typed)])),
  );
  const problems = (error?.issues ?? []).map(({ path, message }) =>
    path[0] === 'social'
      ? ['social', `${path.slice(1).join()} ${message}`]
      : [path.filter((part) => typeof part === 'string').join('.'), message],
  );
  return { changes: data, problems: Object.fromEntries(problems) };
}
