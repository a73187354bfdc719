import { z } from 'zod';
import { addressSchema, type Address } from './address.ts';
import { gstinField, keyField, mobileField, optionalPanField, requiredText } from './fields.ts';
import { panOfGstin, stateOfGstin } from './identifiers.ts';
import { Refusal } from './refusal.ts';
import type { Role } from './roles.ts';
import { stateName } from './states.ts';

/** The ids of a company's first two sites, which older clients know as its two addresses. */
export const PRIMARY_SITE = 'primary';
export const SECONDARY_SITE = 'secondary';

export const businessDetailsSchema = z
  .object({ companyName: requiredText(), gstin: gstinField, pan: optionalPanField.default('') })
  .refine(({ gstin, pan }) => pan === '' || pan === (panOfGstin(gstin) ?? pan), {
    path: ['pan'],
    message: 'This PAN differs from the one inside the GSTIN.',
  });
export type BusinessDetails = z.output<typeof businessDetailsSchema>;

/** Why a billing address cannot belong to this GSTIN, or null when it can. */
export function billingMismatch(gstin: string, address: Pick<Address, 'state'>): string | null {
  const registered = stateOfGstin(gstin);
  return registered === address.state
    ? null
    : `This GSTIN is registered in ${stateName(registered)}, but the billing address is in ${stateName(address.state)}.`;
}

export const registrationSchema = z
  .object({
    gstin: gstinField,
    legalName: requiredText(),
    address: addressSchema.nullable(),
    /** It is an SEZ unit's or developer's. */
    sez: z.boolean().optional(),
  })
  .superRefine(({ gstin, address }, context) => {
    const message = address && billingMismatch(gstin, address);
    if (message) context.addIssue({ code: 'custom', path: ['address', 'state'], message });
  });
export type GstRegistration = z.output<typeof registrationSchema>;

export const siteSchema = z.object({
  id: keyField,
  name: requiredText(),
  receiver: requiredText(),
  phone: mobileField,
  address: addressSchema,
  /** The registration that orders to this site are billed to by default. See `chooseBillTo`. */
  gstin: gstinField.nullable(),
});
export type Site = z.output<typeof siteSchema>;

export interface Company {
  id: string;
  name: string;
  pan: string | null;
  /** The signed-in member's role. */
  role: Role;
  /** It has more than one member, or has invited one. */
  isTeam: boolean;
  registrations: GstRegistration[];
  /** Primary, secondary, then the others by name. */
  sites: Site[];
}

export type AddressBook = Pick<Company, 'registrations' | 'sites'>;

export const HAS_COMPANY = 'You belong to a company already.';

export function registrationOf(company: AddressBook, gstin: string): GstRegistration {
  const registration = company.registrations.find((candidate) => candidate.gstin === gstin);
  if (registration) return registration;
  throw new Refusal(
    'not-found',
    `${gstin} is not one of your company's GST registrations.`,
    'gstin',
  );
}

export function checkRemovable(company: AddressBook, gstin: string): void {
  registrationOf(company, gstin);
  const site = company.sites.find((candidate) => candidate.gstin === gstin);
  if (site)
    throw new Refusal(
      'conflict',
      `${site.name} is billed to this registration. Change that site first.`,
    );
  if (company.registrations.length === 1)
    throw new Refusal('conflict', 'A company keeps at least one GST registration.');
}
