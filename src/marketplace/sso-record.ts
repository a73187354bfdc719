// A company's single sign-on, and the indexes that lead to it from a domain, a provider or a user.
import { z } from 'zod';
import { ssoRulesSchema, type Sso } from '../domain/sso.ts';
import { companyPath, contactKey } from './paths.ts';
import { listOf } from './schemas.ts';
import { text } from './stored-values.ts';

export const SSO = 'Sso';
export const SSO_SETTINGS = `${SSO}/settings`;
export const SSO_PROVIDERS = 'Sso/Providers';
/** By user: the company whose directory may sign in as them. */
export const SSO_USERS = 'Sso/Users';

export const ssoRecord = ssoRulesSchema.extend({ provider: text, domains: listOf(text) });
export const tieRecord = z.object({ provider: text, companyId: text, companyName: text });

export function readSso(raw: unknown): Sso | null {
  return ssoRecord.safeParse(raw).data ?? null;
}

export function ssoPath(companyId: string): string {
  return companyPath(companyId, SSO_SETTINGS);
}

export function providerPath(provider: string): string {
  return `${SSO_PROVIDERS}/${contactKey(provider)}`;
}

/** Holds the id of the provider for addresses there. Anybody may read that of a domain which they name. */
export function domainPath(domain: string): string {
  return `Sso/Domains/${contactKey(domain)}`;
}

/** When this user last allowed their account to be linked to a directory. */
export function linkAllowedPath(uid: string): string {
  return `Sso/Linking/${uid}`;
}

/** When the owner of this address last left the company. It outlasts their account. */
export function departedAddressPath(companyId: string, email: string): string {
  return `Sso/Departed/${companyId}/${contactKey(email)}`;
}
