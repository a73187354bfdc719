// Single sign-on: a company's people sign in through its own directory, over OpenID Connect.
import { z } from 'zod';
import { HOUR } from './dates.ts';
import { requiredText } from './fields.ts';
import { Refusal } from './refusal.ts';
import { ROLES } from './roles.ts';

/** Firebase's id of every OpenID Connect provider starts so. */
export const PROVIDER_PREFIX = 'oidc.';
export const MOST_DOMAINS = 50;

export const SSO_REQUIRED =
  'Your company requires single sign-on. Choose Sign in with your company on the login page.';

export const NOT_FOR_OPERATORS =
  'An operator’s account cannot use a company’s sign-in. Log in with its own password, OTP or Google.';
export const NOT_FOR_SELLING =
  'Your company’s sign-in is for buying only. To work as a seller, log in with your OTP, password or Google.';

/** Anybody can have an address at these. */
const PUBLIC_MAIL =
  /^(?:gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|rocketmail|rediffmail|rediff|icloud|me|mac|aol|proton|protonmail|pm|zoho|zohomail|gmx|mail|yandex|fastmail|tutanota|sify|indiatimes)\.(?:com|net|in|me|ru|de|co\.in|co\.uk)$/;

/** Endings under which anybody registers a name: India's, and those that many countries share. */
const PUBLIC_SUFFIX =
  /^(?:(?:co|com|net|org|gov|edu|ac|mil)\.[a-z]{2}|(?:firm|gen|ind|nic|res|bank|fin|biz|info)\.in|(?:ltd|plc|me)\.uk|(?:ne|or)\.jp)$/;

export const domainField = requiredText()
  .transform((text) => text.toLowerCase().replace(/^@|\.$/g, ''))
  .refine(
    (domain) => /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{1,62}$/.test(domain),
    'Enter what follows the @ in your addresses, such as example.com.',
  )
  .refine(
    (domain) => !PUBLIC_MAIL.test(domain),
    'Anybody can have an address there, so no company can claim it.',
  )
  .refine(
    (domain) => !PUBLIC_SUFFIX.test(domain),
    'That is an ending which many domains share. Enter all that follows the @, such as example.co.in.',
  );

export const providerField = requiredText().refine(
  (id) => /^oidc\.[a-z\d][a-z\d_-]{0,59}$/.test(id),
  'Enter the provider ID as Firebase shows it, in lower case, such as oidc.example.',
);

/** How long a sign-in can be made to last, by its hours. */
export const SIGN_IN_SPANS: Readonly<Record<number, string>> = {
  12: '12 hours',
  24: '1 day',
  72: '3 days',
  168: '7 days',
  720: '30 days',
};

export const ssoRulesSchema = z.object({
  isRequired: z.boolean(),
  /** Of somebody who signs in for the first time, without an invitation. */
  role: z.enum(ROLES).exclude(['admin'], 'A newcomer cannot be an admin.'),
  /** After this long the directory is asked again, so it is how long a disabled person keeps access. */
  hours: z.int().refine((hours) => hours in SIGN_IN_SPANS, 'Choose one of the listed times.'),
});
export type SsoRules = z.output<typeof ssoRulesSchema>;

export const USUAL_SSO_RULES: SsoRules = { isRequired: false, role: 'requester', hours: 168 };

export interface Sso extends SsoRules {
  provider: string;
  /** Those that the company has proved. */
  domains: string[];
}

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1).toLowerCase();
}

/** Whether the company's directory could sign in this number or address. */
export function isAtDomains(contact: string | null, domains: readonly string[]): boolean {
  return contact !== null && contact.includes('@') && domains.includes(domainOf(contact));
}

export function checkCanSignIn(sso: Sso | null, contact: string): void {
  if (!sso?.isRequired || isAtDomains(contact, sso.domains)) return;
  const cause = contact.includes('@')
    ? `has not proved ${domainOf(contact)}`
    : 'a mobile number cannot use it';
  throw new Refusal(
    'conflict',
    `Your company requires single sign-on, and ${cause}. Invite an address at a proved domain, such as ${sso.domains[0]}.`,
    'contact',
  );
}

/** Whoever leaves single sign-on required has just shown that it lets them in, as `signedInAs`. */
export function checkNotLockedOut({ isRequired, domains }: Sso, signedInAs: string | null): void {
  if (!isRequired || isAtDomains(signedInAs, domains)) return;
  throw new Refusal(
    'conflict',
    domains.length === 0
      ? 'No domain is proved, so nobody could sign in. Prove one before you require single sign-on.'
      : 'This could lock you out. To require single sign-on, you must be signed in through it, with an address at one of your domains.',
  );
}

/** The TXT record by which a company proves a domain. */
export function domainProof(domain: string, companyId: string): { name: string; value: string } {
  return { name: `_wholesale.${domain}`, value: `wholesale-company=${companyId}` };
}

export function signInEndsAt(signedInAt: number, { hours }: Pick<SsoRules, 'hours'>): number {
  return signedInAt + hours * HOUR;
}
