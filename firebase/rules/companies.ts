// The office writes all of this. What is left to say is who reads it.
import { ALLOWED, type Role } from '../../src/domain/roles.ts';
import { COMPANY_READERS, readersOf } from '../../src/marketplace/access.ts';
import { BY_BUYER } from '../../src/marketplace/approval-record.ts';
import { nodesOf, VERSION } from '../../src/marketplace/history.ts';
import {
  admittedBy,
  all,
  any,
  isMyContact,
  OPERATOR,
  OWNER,
  SIGNED_IN,
  type Rules,
} from './expressions.ts';

const ROLE = "root.child('Company').child($company).child('Members').child(auth.uid).child('role')";

export function readBy(roles: readonly Role[]): Rules {
  return {
    '.read': all(
      SIGNED_IN,
      admittedBy('$company'),
      any(...roles.map((role) => `${ROLE}.val() === '${role}'`)),
    ),
  };
}

const node = (name: string, rest: Rules = {}): Rules => ({
  [name]: { ...readBy(readersOf(name)), ...rest },
});
const FOR_OPERATORS = { '.read': OPERATOR };

export const companyRules: Rules = {
  Company: {
    ...FOR_OPERATORS,
    $company: {
      $node: readBy(ALLOWED.seeSpend),
      ...Object.assign({}, ...Object.keys(COMPANY_READERS).map((name) => node(name))),
      ...Object.assign(
        {},
        ...nodesOf('company').map((name) => node(name, { '.indexOn': [VERSION] })),
      ),
      ...node('Orders', { '.indexOn': [VERSION, 'frozen/placedAt'] }),
      ...node('Approvals', { '.indexOn': [VERSION, BY_BUYER] }),
      ...node('Indents', { '.indexOn': [VERSION, 'number'] }),
      // So that a desk can tell its user's removal from an expired sign-in.
      ...node('Members', { $uid: { '.read': OWNER } }),
      ...node('Departures', { $uid: { '.read': OWNER } }),
      ...node('Invitations', { $contact: { '.read': isMyContact('$contact') } }),
    },
  },
  Invitations: { $contact: { '.read': isMyContact('$contact') } },
  Reviews: { $product: { '.read': true, '.indexOn': ['at'] } },
  OrderIndex: { ...FOR_OPERATORS, '.indexOn': ['at', 'poNumber'] },
  Enquiries: { ...FOR_OPERATORS, '.indexOn': ['at'] },
  Directory: FOR_OPERATORS,
  Register: FOR_OPERATORS,
  Registers: { transfers: FOR_OPERATORS },
  OperatorQueue: FOR_OPERATORS,
};
