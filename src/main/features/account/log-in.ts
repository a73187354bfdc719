import type { LoginInput } from '../../../domain/api/account.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../../domain/sandbox-accounts.ts';
import type { Identity } from '../../platform/firebase/auth.ts';
import { claimPath, OPERATORS } from '../../../marketplace/paths.ts';
import { noteDirectorySignIn } from './directory-note.ts';
import type { DirectoryLogin } from './directory.ts';
import { profileOf } from './profile.ts';
import { NUMBER_HAS_NO_OTP, numberIsTaken, refuseIfNumberLost, restore } from './restore.ts';
import { enter, noteLogin, whileSignedIn, type SignInContext } from './sign-in.ts';

async function signIn(
  context: SignInContext,
  input: Exclude<LoginInput, { method: 'sso' }>,
): Promise<Identity> {
  const { desk, otp, google } = context;
  const { auth } = context.marketplace;
  switch (input.method) {
    case 'otp': {
      const token = google.tokenToRestore(otp.phone);
      if (token === null) return otp.redeem(null, (id) => auth.signInWithOtp(id, input.otp));
      const identity = await restore(context, token, input);
      google.forget();
      return identity;
    }
    case 'password':
      return auth.signInWithPassword(input.email, input.password);
    case 'google': {
      const token = await google.askForToken(input.sandboxEmail);
      const identity = await auth.signInWithGoogle(token);
      if (identity.email) google.keep(identity.email, token);
      return identity;
    }
    case 'sample': {
      const sample = Object.values(SANDBOX_ACCOUNTS).find(({ uid }) => uid === input.uid);
      if (desk.sandbox && sample) return auth.signInWithPassword(sample.email, SANDBOX_PASSWORD);
      throw new Refusal('forbidden', 'Sample accounts exist only in the sandbox.');
    }
  }
}

async function whyUnknown(
  context: SignInContext,
  { method }: LoginInput,
  identity: Identity,
): Promise<Refusal> {
  const { marketplace } = context;
  const { email, emailVerified } = identity;
  if (method === 'otp' && (await numberIsTaken(context, identity)))
    return new Refusal('conflict', NUMBER_HAS_NO_OTP);
  if (method === 'google' && !email) {
    return new Refusal('invalid', 'Google authentication failed. Please try again.');
  }
  if (
    method === 'google' &&
    email &&
    emailVerified &&
    (await marketplace.rest.get(claimPath(email)))
  ) {
    return new Refusal(
      'conflict',
      `${email} is registered with a mobile number. Log in with its OTP now, and Google will work from then on.`,
    );
  }
  return new Refusal('not-registered', 'User not found. Please register.');
}

/** The user has now proved both the registration and, a moment ago, its address at Google. */
async function joinGoogle({ desk, marketplace, google }: SignInContext): Promise<void> {
  const token = google.tokenFor(profileOf(desk)?.email ?? '');
  if (token === null) return;
  await marketplace.auth
    .addGoogle(token)
    .catch((error: unknown) =>
      desk.host.log.warn('Google could not be added to the account', error),
    );
}

export async function logIn(
  context: SignInContext,
  directory: DirectoryLogin,
  input: LoginInput,
): Promise<void> {
  if (input.method === 'sso') return directory.logIn(context, input.email);
  const { desk, marketplace, google } = context;
  const identity = await signIn(context, input);
  if (await directory.linkIfAwaited(context, identity)) return;
  const { uid } = identity;
  await whileSignedIn(context, uid, async (registered) => {
    if (!registered) {
      // An operator's account is made in Firebase's console, and needs no profile.
      if ((await marketplace.rest.get(`${OPERATORS}/${uid}`)) === true) return enter(desk, uid);
      throw await whyUnknown(context, input, identity);
    }
    const token = input.method === 'google' && google.tokenFor(identity.email ?? '');
    if (token) await refuseIfNumberLost(context, identity, token);
    await noteLogin(context, uid);
    await enter(desk, uid, () => noteDirectorySignIn(desk, null));
  });
  if (input.method === 'otp') await joinGoogle(context);
  google.forget();
}
