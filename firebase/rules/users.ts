import { LIMITS } from '../../src/domain/limits.ts';
import { VIEW_LIMITS } from '../../src/domain/tables.ts';
import {
  above,
  admittedBy,
  all,
  any,
  asContactKey,
  at,
  choice,
  each,
  integer,
  isMyContact,
  OPERATOR,
  OWNER,
  PAISE,
  record,
  SIGNED_IN,
  text,
  valid,
  writableBy,
  type Rules,
} from './expressions.ts';

const PROFILE_TEXT = [
  ...[
    'name',
    'emailID',
    'phone',
    'joinDate',
    'lastLogin',
    'address',
    'addressLine1',
    'addressLine2',
  ],
  ...[
    'city',
    'state',
    'country',
    'pincode',
    'landmark',
    'Location',
    'companyName',
    'gst',
    'gstOrPan',
  ],
  ...['BankName', 'BankAccount', 'IFSCCode'],
];

// There is no field for a password.
const registration = record({
  ...Object.fromEntries(PROFILE_TEXT.map((field) => [`${field}?`, text(LIMITS.longText)])),
  'typeOfRegistration?': choice(['mobile', 'email']),
  'typeOfUser?': choice(['User']),
  'isLogin?': choice(['true', 'false']),
});

const QUANTITY = integer(1, LIMITS.quantity);

const cartEntry = record({
  prdQuantity: QUANTITY,
  'size?': text(LIMITS.size),
  'sizes?': each('$size', QUANTITY),
  'price?': PAISE,
  'addedAt?': integer(0),
  'replaced?': each(
    '$size',
    each('$offer', record({ path: text(LIMITS.longText), price: PAISE, quantity: QUANTITY })),
  ),
});

const savedView = record({
  screen: text(VIEW_LIMITS.screen),
  name: text(VIEW_LIMITS.name),
  query: text(VIEW_LIMITS.query),
});

/** A seller site moves orders between these lists, with an operator's account. */
const SELLER_SITE = { '.write': OPERATOR };

const MY_COMPANY = "data.child('Membership/companyId')";

const myRegistration = `${above(2)}.child('User').child(auth.uid).child('Registration')`;
const isMine = (field: string): string =>
  all(
    `${myRegistration}.child('${field}').isString()`,
    `${asContactKey(at(myRegistration, field))} === $contact`,
  );

export const userRules: Rules = {
  User: {
    '.read': OPERATOR,
    UserRegistrationDetails: {
      $uid: writableBy(OWNER, {
        '.read': OWNER,
        ...record({ name: text(), emailID: text(), phone: text() }),
      }),
    },
    $uid: {
      // It holds copies of the company's orders and indents.
      '.read': all(OWNER, any(`!${MY_COMPANY}.isString()`, admittedBy(`${MY_COMPANY}.val()`))),
      Registration: writableBy(all(OWNER, 'newData.exists()'), registration),
      AddToCart: writableBy(OWNER, each('$product', cartEntry)),
      WishList: writableBy(OWNER, each('$product', valid('newData.val() === true'))),
      Views: writableBy(OWNER, each('$view', savedView)),
      AddProduct: SELLER_SITE,
      OnHold: SELLER_SITE,
      Pending: SELLER_SITE,
      ReadyToShip: SELLER_SITE,
      Shipped: SELLER_SITE,
      TrackOrderDetails: SELLER_SITE,
    },
  },
  // A registration that repeats an address or a number is simply refused. Only whoever has proved
  // an address or a number to be theirs can see whether it is taken.
  Claims: {
    $contact: {
      '.read': any(OPERATOR, isMyContact('$contact')),
      '.write': any(OPERATOR, all(SIGNED_IN, any('!data.exists()', 'data.val() === auth.uid'))),
      '.validate': any(
        OPERATOR,
        all('newData.val() === auth.uid', any(isMine('emailID'), isMine('phone'))),
      ),
    },
  },
};
