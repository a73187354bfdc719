import { OFFICE_AUTH } from '../../src/marketplace/office-records.ts';
import { given, type Rules } from './expressions.ts';

/** Only a server's credentials can set this: a token's own claims are under `auth.token`. */
const OFFICE = `auth !== null && auth.office === true && auth.uid === '${OFFICE_AUTH.uid}'`;

/** The office runs under the rules, so that a write can depend on what it has read. */
export const officeRules: Rules = {
  '.read': OFFICE,
  '.write': OFFICE,
  Office: {
    format: { '.read': true },
    WaitingRequests: { '.indexOn': ['due'] },
    Checks: { $check: { '.validate': `root.child(${given('path')}).val() === ${given('value')}` } },
  },
};
