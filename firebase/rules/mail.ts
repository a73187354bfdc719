import { ALLOWED } from '../../src/domain/roles.ts';
import { readBy } from './companies.ts';
import { OPERATOR, type Rules } from './expressions.ts';

/** Bodies and codes are the office's alone. */
export const mailRules: Rules = {
  Mail: {
    isOn: { '.read': true },
    Log: { $company: readBy(ALLOWED.seeSpend) },
    Queue: { '.read': OPERATOR, '.indexOn': ['due'] },
    Failed: { '.read': OPERATOR },
  },
};
