// `User/{uid}/Registration`, in the shape that older clients write and read.
import type { Profile } from '../domain/api/account.ts';
import { isoDate } from '../domain/dates.ts';
import { parseMobile } from '../domain/identifiers.ts';
import { isRecord, looseText, looseTime } from './loose-values.ts';
import { claimPath, userPath } from './paths.ts';
import type { Updates } from './rest.ts';

export const REGISTRATION = 'Registration';

export interface Contact {
  name: string;
  email: string;
  phone: string;
}

const UNSET_AT_SIGN_UP = [
  'address',
  'addressLine1',
  'addressLine2',
  'city',
  'state',
  'country',
  'pincode',
  'lastLogin',
];

/** The claims make the write fail when another user has this email address or number. */
export function registrationUpdates(
  uid: string,
  { name, email, phone }: Omit<Contact, 'phone'> & { phone: string | null },
  registeredBy: 'mobile' | 'email',
  now: number,
): Updates {
  return {
    [userPath(uid, REGISTRATION)]: {
      ...Object.fromEntries(UNSET_AT_SIGN_UP.map((field) => [field, 'NA'])),
      name,
      emailID: email,
      phone: phone ?? 'NA',
      joinDate: isoDate(now),
      typeOfRegistration: registeredBy,
      typeOfUser: 'User',
      isLogin: 'true',
    },
    [claimPath(email)]: uid,
    ...(phone !== null && { [claimPath(phone)]: uid }),
  };
}

/** What older clients write beside the registration after a sign-up with Google and a phone. */
export function contactDetailsUpdates(uid: string, { name, email, phone }: Contact): Updates {
  return { [userPath('UserRegistrationDetails', uid)]: { name, emailID: email, phone } };
}

export function readProfile(raw: unknown): Profile | null {
  if (!isRecord(raw) || Object.keys(raw).length === 0) return null;
  const phone = looseText(raw.phone);
  const joined = looseTime(raw.joinDate);
  const by = raw.typeOfRegistration;
  return {
    name: looseText(raw.name) ?? '',
    email: looseText(raw.emailID),
    phone: phone && (parseMobile(phone) ?? phone),
    joinDate: joined === null ? null : isoDate(joined),
    registeredBy: by === 'mobile' || by === 'email' ? by : null,
    addressLine1: looseText(raw.addressLine1) ?? '',
    addressLine2: looseText(raw.addressLine2) ?? '',
  };
}
