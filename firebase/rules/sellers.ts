// The office writes all of this too.
import { USUAL_PLAN } from '../../src/domain/seller-statement/plans.ts';
import { SHOWN } from '../../src/marketplace/figure-record.ts';
import { nodesOf, SUBMISSIONS, VERSION, type Party } from '../../src/marketplace/history.ts';
import { QUEUE } from '../../src/marketplace/submission-record.ts';
import { all, BY_OWN_LOGIN, isMyContact, OPERATOR, type Rules } from './expressions.ts';

const MEMBER = all(
  BY_OWN_LOGIN,
  "root.child('Seller').child($seller).child('Members').child(auth.uid).exists()",
);

const OWN_SELLER =
  "root.child('Seller').child(root.child('User').child(auth.uid).child('Selling/sellerId').val())";

/** A seller's members read the plan that it is on, and the usual one. */
const ON_PLAN = all(
  BY_OWN_LOGIN,
  "root.child('User').child(auth.uid).child('Selling/sellerId').isString()",
  `${OWN_SELLER}.child('Members').child(auth.uid).exists()`,
  `($plan === '${USUAL_PLAN.id}' || $plan === ${OWN_SELLER}.child('Ledger/planId').val())`,
);

const indexed = (party: Party): Rules =>
  Object.fromEntries(nodesOf(party).map((node) => [node, { '.indexOn': [VERSION] }]));

export const sellerRules: Rules = {
  Seller: {
    '.read': OPERATOR,
    $seller: {
      '.read': MEMBER,
      ...indexed('seller'),
      [SUBMISSIONS]: { '.indexOn': [VERSION, QUEUE] },
    },
  },
  SellerInvitations: { $contact: { '.read': isMyContact('$contact') } },
  SellerIndex: { '.read': OPERATOR },
  SellerFigures: { $gstin: { [SHOWN]: { '.read': true } } },
  Operations: {
    '.read': OPERATOR,
    all: { ...indexed('operations'), Plans: { $plan: { '.read': ON_PLAN } } },
  },
};
