import { messageOf, Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import { SIGN_IN_OLDER_ACCOUNT } from '../../../domain/sign-in-page.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';

type Explanation = [code: RefusalCode, message: string, field?: string];

const WRONG_OTP: Explanation = ['invalid', 'Invalid OTP. Please try again.', 'otp'];
const WRONG_PASSWORD: Explanation = ['invalid', 'The email or password is wrong.', 'password'];
const EXPIRED: Explanation = ['signed-out', 'Your sign-in has expired. Log in again.'];
export const SIGN_IN_UNREACHABLE =
  'The sign-in service cannot be reached. Check your connection and try again.';
const UNREACHABLE: Explanation = ['offline', SIGN_IN_UNREACHABLE];

const CANCELLED: Explanation = ['declined', 'Signing in was cancelled.'];
const TAKEN: Explanation = [
  'duplicate-user',
  'User already exists with this Email ID or Mobile No.',
];
const NOT_HUMAN: Explanation = [
  'unavailable',
  'The reCAPTCHA check failed. Try again; if it keeps failing, tell the help desk.',
];

/** Only the marketplace's operator can put these right. */
const misconfigured = (cause: string): Explanation => [
  'unavailable',
  `${cause} Tell the marketplace's help desk.`,
];
const BAD_KEY = misconfigured("Firebase does not accept the marketplace's API key.");

const EXPLANATIONS: Record<string, Explanation> = {
  'auth/invalid-verification-code': WRONG_OTP,
  'auth/invalid-verification-id': WRONG_OTP,
  'auth/code-expired': ['invalid', 'This OTP has expired. Ask for a new one.', 'otp'],
  'auth/wrong-password': WRONG_PASSWORD,
  'auth/user-not-found': WRONG_PASSWORD,
  'auth/invalid-credential': WRONG_PASSWORD,
  'auth/email-already-in-use': TAKEN,
  'auth/credential-already-in-use': TAKEN,
  'auth/account-exists-with-different-credential': TAKEN,
  [SIGN_IN_OLDER_ACCOUNT]: TAKEN,
  'auth/invalid-phone-number': ['invalid', 'Please enter a valid 10-digit mobile number.', 'phone'],
  'auth/user-cancelled': CANCELLED,
  'auth/captcha-check-failed': NOT_HUMAN,
  'auth/invalid-app-credential': NOT_HUMAN,
  'auth/missing-app-credential': ['unavailable', 'Recaptcha verification not initialized.'],
  'auth/invalid-recaptcha-token': NOT_HUMAN,
  'auth/web-storage-unsupported': [
    'unavailable',
    "Your browser blocks the sign-in page's cookies. Allow them, then try again.",
  ],
  'auth/internal-error': [
    'unavailable',
    "Google's sign-in service failed, or could not be reached. Try again.",
  ],
  'auth/quota-exceeded': misconfigured('The marketplace has used up its text messages for now.'),
  'auth/billing-not-enabled': misconfigured('The marketplace has no billing for text messages.'),
  'auth/unauthorized-domain': misconfigured("The sign-in page's domain is not authorised."),
  'auth/configuration-not-found': misconfigured('The marketplace has not set up signing in.'),
  'auth/admin-restricted-operation': misconfigured('The marketplace takes no new accounts.'),
  'auth/invalid-api-key': BAD_KEY,
  'auth/app-not-authorized': BAD_KEY,
  'auth/user-token-expired': EXPIRED,
  'auth/invalid-user-token': EXPIRED,
  'auth/invalid-refresh-token': EXPIRED,
  'auth/user-disabled': ['signed-out', 'This account is disabled. Contact the help desk.'],
  'auth/network-request-failed': UNREACHABLE,
  'auth/timeout': UNREACHABLE,
  'auth/too-many-requests': ['unavailable', 'Too many attempts. Wait a while, then try again.'],
  'auth/operation-not-allowed': [
    'unavailable',
    'The marketplace has not switched on this way of signing in.',
  ],
};

/** Firebase Auth's error, in words for the user. */
export function authRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (messageOf(error).includes(SIGN_IN_OLDER_ACCOUNT))
    return refusalForCode(SIGN_IN_OLDER_ACCOUNT);
  // By name, as importing its class would load the SDK at every start.
  const isFirebase = isRecord(error) && error.name === 'FirebaseError';
  return refusalForCode(isFirebase ? String(error.code) : '', messageOf(error));
}

export function refusalForCode(code: string, detail = code): Refusal {
  // For a bad key the SDK makes a code out of the server's whole sentence.
  if (/^auth\/(?:api-key-|requests-from-referer)/.test(code)) return new Refusal(...BAD_KEY);
  const known = code.startsWith('auth/') ? EXPLANATIONS[code] : undefined;
  return known ? new Refusal(...known) : new Refusal('unavailable', `Signing in failed: ${detail}`);
}

export async function explainingAuthErrors<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw authRefusal(error);
  }
}
