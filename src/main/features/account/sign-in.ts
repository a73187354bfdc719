// What logging in and registering share, once Firebase Auth knows who the user is.
import { isRefusal, Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import { SSO_REQUIRED } from '../../../domain/sso.ts';
import type { DeskContext } from '../feature.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { REGISTRATION } from '../../../marketplace/registration-record.ts';
import type { GoogleProof } from './google.ts';
import type { Otp } from './otp.ts';

const LOGOUT_PATIENCE = 2_000;
/** After any other failure it is not known whether a registration was written. */
const FINAL: readonly RefusalCode[] = ['not-registered', 'duplicate-user', 'invalid', 'conflict'];

export interface SignInContext {
  desk: Pick<DeskContext, 'sync' | 'link' | 'host' | 'sandbox'>;
  marketplace: Marketplace;
  otp: Otp;
  google: GoogleProof;
}

async function isRegistered({ rest }: Marketplace, uid: string): Promise<boolean> {
  const fields = await rest.keys(userPath(uid, REGISTRATION)).catch((error: unknown) => {
    // Nothing else keeps users from their own registration.
    throw isRefusal(error, 'forbidden') ? new Refusal('forbidden', SSO_REQUIRED) : error;
  });
  return fields.length > 0;
}

export function noteLogin({ desk, marketplace }: SignInContext, uid: string): Promise<void> {
  return marketplace.rest.update({
    [userPath(uid, REGISTRATION, 'isLogin')]: 'true',
    [userPath(uid, REGISTRATION, 'lastLogin')]: new Date(desk.link.now()).toISOString(),
  });
}

/** Signs out someone who has no registration, and leaves no empty account behind. */
export async function turnAway({ desk, marketplace: { auth } }: SignInContext): Promise<void> {
  await auth
    .undoSignIn()
    .catch((error: unknown) => desk.host.log.warn('An empty account was left', error));
  await auth.signOut();
}

/** Runs `work` for the user whom Firebase Auth has just signed in. If it fails, nobody is signed in. */
export async function whileSignedIn<T>(
  context: SignInContext,
  uid: string,
  work: (registered: boolean) => Promise<T>,
): Promise<T> {
  let registered = true;
  try {
    registered = await isRegistered(context.marketplace, uid);
    return await work(registered);
  } catch (error) {
    if (!registered && isRefusal(error) && FINAL.includes(error.code)) await turnAway(context);
    else await context.marketplace.auth.signOut();
    throw error;
  }
}

/** Gives the desk to this user. `first` runs as soon as it is theirs. */
export async function enter(
  { sync, link }: Pick<DeskContext, 'sync' | 'link'>,
  uid: string,
  first?: () => void,
): Promise<void> {
  sync.session.switchTo(uid);
  first?.();
  // So that the first screen already has their cart and company.
  link.nudge();
  await sync.catchUp();
}

/** Works offline too. The user's unsent changes stay on disk for their next login. */
export async function logOut({
  sync,
  link,
  host,
}: Pick<DeskContext, 'sync' | 'link' | 'host'>): Promise<void> {
  const { uid, active } = sync.session;
  if (uid === null) return;
  if (active && link.state === 'online') {
    const { rest } = await link.reach();
    await rest
      .update(
        { [userPath(uid, REGISTRATION, 'isLogin')]: 'false' },
        AbortSignal.timeout(LOGOUT_PATIENCE),
      )
      .catch((error: unknown) => host.log.warn('The marketplace was not told of a logout', error));
  }
  sync.session.switchTo(null);
  await link.located?.auth.signOut();
}
