// A sign-in that the company no longer takes ends as a logout does, with its data off this computer.
import type { DirectorySignIn } from '../../../domain/api/sso.ts';
import { HOUR } from '../../../domain/dates.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { signInEndsAt, type Sso } from '../../../domain/sso.ts';
import { membershipPath } from '../../../marketplace/paths.ts';
import { readSso, SSO, ssoPath } from '../../../marketplace/sso-record.ts';
import { companyIdOf, type Watch } from '../../platform/sync/listeners.ts';
import { notedDirectorySignIn } from '../account/directory-note.ts';
import { isEnteringByDirectory } from '../account/directory.ts';
import { logOut } from '../account/sign-in.ts';
import { MEMBERSHIP_WATCH } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';

export const SSO_WATCH: Watch = { owner: 'company', node: SSO, topics: ['company'] };

// Not one long timer, which stands still while a computer sleeps.
const LOOK_EVERY = 30_000;

export function ssoOf({ sync }: Pick<DeskContext, 'sync'>): Sso | null {
  const companyId = sync.session.uid && companyIdOf(sync.confirmed, sync.session.uid);
  return companyId ? readSso(sync.confirmed.get(ssoPath(companyId))) : null;
}

export function directorySignIn(desk: Pick<DeskContext, 'sync' | 'link'>): DirectorySignIn | null {
  const noted = notedDirectorySignIn(desk);
  if (!noted) return null;
  const rules = ssoOf(desk) ?? noted;
  const endsAt = signInEndsAt(noted.signedInAt, rules);
  // Long enough to span a weekend, where the sign-in is.
  const warning = Math.min(rules.hours / 2, 72) * HOUR;
  return { email: noted.email, endsAt, endsSoon: endsAt - desk.link.now() < warning };
}

export function endSignInsThatLapse(desk: DeskContext): void {
  const { sync, link, events, host, closing } = desk;
  let ending = false;
  let warned = false;

  async function end(): Promise<void> {
    if (ending || closing.aborted) return;
    ending = true;
    await logOut(desk).finally(() => (ending = false));
    events.emit({
      type: 'notice',
      title: 'Sign in with your company to go on',
      body: 'Its orders and other data are no longer on this computer. Your unsent changes are kept.',
    });
  }

  async function lookAtClock(): Promise<void> {
    const signIn = directorySignIn(desk);
    if (signIn && signIn.endsAt <= link.now()) return end();
    const endsSoon = signIn?.endsSoon ?? false;
    if (endsSoon !== warned) events.changed('company');
    warned = endsSoon;
  }

  /** Users always read their own membership, unless the way that they signed in no longer counts. */
  async function askMarketplace(): Promise<void> {
    const { uid, active } = sync.session;
    if (uid === null || !active) return;
    const { rest } = await link.reach();
    try {
      await rest.get(membershipPath(uid));
    } catch (error) {
      if (!isRefusal(error, 'forbidden')) throw error;
      if (sync.session.uid === uid && !isEnteringByDirectory(desk)) await end();
    }
  }

  const looking = (look: () => Promise<void>) => (): void =>
    void look().catch((error: unknown) => host.log.warn('The sign-in was not checked', error));
  const timer = setInterval(looking(lookAtClock), LOOK_EVERY).unref();
  closing.addEventListener('abort', () => clearInterval(timer));
  sync.observe(SSO_WATCH, () => queueMicrotask(looking(lookAtClock)));
  sync.observeDenial(MEMBERSHIP_WATCH, looking(askMarketplace));
  queueMicrotask(looking(lookAtClock));
}
