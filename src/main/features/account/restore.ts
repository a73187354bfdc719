// When Google signs in under an address that was never verified, Firebase keeps the account but
// drops its number and its password. On a real project that is over before the desk hears of it,
// so Google lets nobody into such an account until an OTP has put them back.
import { Refusal } from '../../../domain/refusal.ts';
import type { Identity } from '../../platform/firebase/auth.ts';
import { claimPath, userPath } from '../../../marketplace/paths.ts';
import { readProfile, REGISTRATION } from '../../../marketplace/registration-record.ts';
import type { SignInContext } from './sign-in.ts';

export const NUMBER_HAS_NO_OTP =
  'This number belongs to an account that does not sign in by OTP now. Choose Sign in with Google or Sign in with your company, whichever you last used, or set a password by Forgot your password?';

/** Whether a registration holds the number that this sign-in, which has none, has proved. */
export async function numberIsTaken(
  { marketplace }: SignInContext,
  { phone }: Identity,
): Promise<boolean> {
  return phone !== null && (await marketplace.rest.get(claimPath(phone))) !== null;
}

/** After Google's sign-in. Keeps its token for `restore`. */
export async function refuseIfNumberLost(
  { marketplace, google }: SignInContext,
  { uid, email, phone }: Identity,
  token: string,
): Promise<void> {
  if (phone !== null || email === null) return;
  const profile = readProfile(await marketplace.rest.get(userPath(uid, REGISTRATION)));
  if (profile?.registeredBy !== 'mobile' || profile.phone === null) return;
  google.keep(email, token, profile.phone);
  throw new Refusal(
    'conflict',
    `${email} is registered with a mobile number. Log in with its OTP now and type your password again, and all three ways will work from then on.`,
  );
}

export async function restore(
  { marketplace: { auth }, otp }: SignInContext,
  token: string,
  typed: { otp: string; password?: string },
): Promise<Identity> {
  const identity = await auth.signInWithGoogle(token);
  try {
    await otp.redeem(null, (id) => auth.addPhone(id, typed.otp));
    if (typed.password) await auth.setPassword(typed.password);
    return identity;
  } catch (error) {
    await auth.signOut();
    throw error;
  }
}
