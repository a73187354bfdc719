import { OPERATOR, type Rules } from './expressions.ts';

/** The login page finds a provider by a domain, and nobody lists the domains. */
export const ssoRules: Rules = {
  Sso: { Domains: { $domain: { '.read': true } }, Providers: { '.read': OPERATOR } },
};
