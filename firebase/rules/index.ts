import { catalogueRules } from './catalogue.ts';
import { companyRules } from './companies.ts';
import type { Rules } from './expressions.ts';
import { mailRules } from './mail.ts';
import { officeRules } from './office.ts';
import { sellerRules } from './sellers.ts';
import { ssoRules } from './sso.ts';
import { userRules } from './users.ts';

const SUBJECTS = [
  officeRules,
  catalogueRules,
  userRules,
  companyRules,
  sellerRules,
  mailRules,
  ssoRules,
];

const isBranch = (value: Rules[string] | undefined): value is Rules =>
  typeof value === 'object' && !Array.isArray(value);

function merge(into: Rules, from: Rules): Rules {
  const merged = { ...into };
  for (const [key, value] of Object.entries(from)) {
    const existing = merged[key];
    if (existing === undefined) merged[key] = value;
    else if (isBranch(existing) && isBranch(value)) merged[key] = merge(existing, value);
    else throw new Error(`Two subjects set the same ${key}.`);
  }
  return merged;
}

/** The text of database.rules.json. Whatever no subject allows is denied. */
export function databaseRules(): string {
  return `${JSON.stringify({ rules: SUBJECTS.reduce(merge) }, null, 2)}\n`;
}
