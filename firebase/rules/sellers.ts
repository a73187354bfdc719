// The office writes all of this too.
import { nodesOf, VERSION, type Party } from '../../src/marketplace/history.ts';
import { all, isMyContact, OPERATOR, SIGNED_IN, type Rules } from './expressions.ts';

const MEMBER = all(
  SIGNED_IN,
  "root.child('Seller').child($seller).child('Members').child(auth.uid).exists()",
);

const indexed = (party: Party): Rules =>
  Object.fromEntries(nodesOf(party).map((node) => [node, { '.indexOn': [VERSION] }]));

export const sellerRules: Rules = {
  Seller: {
    '.read': OPERATOR,
    $seller: { '.read': MEMBER, ...indexed('seller') },
  },
  SellerInvitations: { $contact: { '.read': isMyContact('$contact') } },
  SellerIndex: { '.read': OPERATOR },
  SellerFigures: { $gstin: { '.read': true } },
  Operations: { '.read': OPERATOR, all: indexed('operations') },
};
