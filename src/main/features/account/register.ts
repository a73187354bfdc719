import type { GoogleUser, RegisterInput } from '../../../domain/api/account.ts';
import { pushKey } from '../../../domain/ids.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import type { Identity } from '../../platform/firebase/auth.ts';
import { claimPath } from '../../../marketplace/paths.ts';
import {
  contactDetailsUpdates,
  registrationUpdates,
} from '../../../marketplace/registration-record.ts';
import { createCompany, type Founding } from '../company/commands.ts';
import { DUPLICATE_USER } from './profile.ts';
import { NUMBER_HAS_NO_OTP, numberIsTaken, refuseIfNumberLost } from './restore.ts';
import { enter, turnAway, whileSignedIn, type SignInContext } from './sign-in.ts';

const FOUNDING_PATIENCE = 10_000;

const duplicate = (): Refusal => new Refusal('duplicate-user', DUPLICATE_USER);
const wrongGoogleAccount = (): Refusal =>
  new Refusal('invalid', 'Please select the correct email id.', 'person.email');

/** Nobody stays signed in: only Google's token is kept, for `register`. */
export async function verifyGoogle(
  context: SignInContext,
  typed: { email?: string; sandboxEmail?: string },
): Promise<GoogleUser> {
  const { marketplace, google } = context;
  const token = await google.askForToken(typed.sandboxEmail);
  const identity = await marketplace.auth.signInWithGoogle(token);
  const { uid, name, email: given, emailVerified } = identity;
  return whileSignedIn(context, uid, async (registered) => {
    const email = given?.toLowerCase();
    if (!email || !emailVerified)
      throw new Refusal('invalid', 'Failed to retrieve email from Google.');
    if (registered) await refuseIfNumberLost(context, identity, token);
    if (typed.email && typed.email !== email) throw wrongGoogleAccount();
    if (registered || (await marketplace.rest.get(claimPath(email)))) throw duplicate();
    await turnAway(context);
    google.keep(email, token);
    return { email, name };
  });
}

function signIn(
  { marketplace: { auth }, otp, google }: SignInContext,
  { person, proof }: RegisterInput,
): Promise<Identity> {
  if (proof.method === 'otp')
    return otp.redeem(person.phone, (id) => auth.signInWithOtp(id, proof.otp));
  const token = google.tokenFor(person.email);
  if (token === null) throw wrongGoogleAccount();
  return auth.signInWithGoogle(token);
}

async function addSecondWayIn(
  { marketplace: { auth }, otp }: SignInContext,
  { person, proof }: RegisterInput,
): Promise<void> {
  if (proof.method === 'otp' && proof.password)
    await auth.addPassword(person.email, proof.password);
  const code = proof.method === 'google' && proof.otp;
  if (code) await otp.redeem(person.phone, (id) => auth.addPhone(id, code));
}

/** Whether the office founded it at once. If not, the user is registered all the same. */
function found({ marketplace }: SignInContext, founding: Founding): Promise<boolean> {
  const request = { id: pushKey(), ...createCompany.intent(founding) };
  return marketplace.office.send(request, AbortSignal.timeout(FOUNDING_PATIENCE)).then(
    ({ status }) => status === 'done',
    () => false,
  );
}

export async function register(context: SignInContext, input: RegisterInput): Promise<void> {
  const { desk, marketplace, google } = context;
  const { person, business, proof } = input;
  const identity = await signIn(context, input);
  const { uid } = identity;
  const byGoogle = proof.method === 'google';
  await whileSignedIn(context, uid, async (registered) => {
    if (registered) throw duplicate();
    if (!byGoogle && (await numberIsTaken(context, identity)))
      throw new Refusal('duplicate-user', `${DUPLICATE_USER} ${NUMBER_HAS_NO_OTP}`);
    await addSecondWayIn(context, input);
    const updates = {
      ...registrationUpdates(uid, person, byGoogle ? 'email' : 'mobile', desk.link.now()),
      ...(byGoogle && proof.otp ? contactDetailsUpdates(uid, person) : {}),
    };
    await marketplace.rest.update(updates).catch((error: unknown) => {
      throw isRefusal(error, 'forbidden') ? duplicate() : error;
    });
    const founding = business && { companyId: pushKey(), founder: person.name, business };
    const isLeftToDo = founding !== null && !(await found(context, founding));
    await enter(desk, uid, () => isLeftToDo && desk.sync.outbox.add(createCompany, founding));
  });
  google.forget();
  if (byGoogle || !proof.password) return;
  // Firebase drops the password of an unverified address when its owner signs in with Google.
  await marketplace.auth
    .sendEmailVerification()
    .catch((error: unknown) => desk.host.log.warn('No verification mail was sent', error));
}
