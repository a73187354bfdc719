// The office writes all of this. What is left to say is who reads it.
import { HISTORY_NODES, VERSION } from '../../src/marketplace/history.ts';
import { all, isMyContact, OPERATOR, OWNER, SIGNED_IN, type Rules } from './expressions.ts';

const MEMBER = all(
  SIGNED_IN,
  "root.child('Company').child($company).child('Members').child(auth.uid).exists()",
);
const FOR_OPERATORS = { '.read': OPERATOR };

export const companyRules: Rules = {
  Company: {
    ...FOR_OPERATORS,
    $company: {
      '.read': MEMBER,
      ...Object.fromEntries(HISTORY_NODES.map((node) => [node, { '.indexOn': [VERSION] }])),
      Orders: { '.indexOn': [VERSION, 'frozen/placedAt'] },
      // So that a desk can tell its user's removal from an expired sign-in.
      Members: { $uid: { '.read': OWNER } },
      Departures: { $uid: { '.read': OWNER } },
      Invitations: { $contact: { '.read': isMyContact('$contact') } },
    },
  },
  Invitations: { $contact: { '.read': isMyContact('$contact') } },
  Reviews: { $product: { '.read': true, '.indexOn': ['at'] } },
  OrderIndex: { ...FOR_OPERATORS, '.indexOn': ['at'] },
  Enquiries: { ...FOR_OPERATORS, '.indexOn': ['at'] },
  Register: FOR_OPERATORS,
  OperatorQueue: FOR_OPERATORS,
};
