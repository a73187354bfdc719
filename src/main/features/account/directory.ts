// Signing in through a company's own directory, and linking an older account to it.
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { domainOf, NOT_FOR_OPERATORS } from '../../../domain/sso.ts';
import { OPERATORS } from '../../../marketplace/paths.ts';
import { registrationUpdates } from '../../../marketplace/registration-record.ts';
import { domainPath } from '../../../marketplace/sso-record.ts';
import type { Identity } from '../../platform/firebase/auth.ts';
import {
  directoryProof,
  sandboxDirectoryProof,
  signsInByBrowser,
} from '../../platform/sign-in/browser-sign-in.ts';
import { addressIn, type DirectoryProof } from '../../platform/firebase/directory-proof.ts';
import type { BrowserStep } from './browser-step.ts';
import { notedDirectorySignIn, noteDirectorySignIn } from './directory-note.ts';
import { profileOf } from './profile.ts';
import { enter, noteLogin, turnAway, whileSignedIn, type SignInContext } from './sign-in.ts';

// Firebase honours a directory's word for some minutes only.
const KEPT_FOR = 10 * 60_000;

const entering = new WeakSet<SignInContext['desk']['sync']>();

/** Between Firebase's sign-in and the office's answer, the marketplace may refuse every read. */
export function isEnteringByDirectory({ sync }: Pick<SignInContext['desk'], 'sync'>): boolean {
  return entering.has(sync);
}

/** Somebody who has yet to show that an older account is theirs. */
interface Awaited {
  email: string | null;
  /** Null if the directory has not been asked yet. */
  proof: DirectoryProof | null;
  uid: string | null;
}

async function isOperators({ marketplace: { auth, rest } }: SignInContext): Promise<boolean> {
  const uid = auth.identity?.uid;
  return uid !== undefined && (await rest.get(`${OPERATORS}/${uid}`)) === true;
}

async function link(context: SignInContext, proof: DirectoryProof): Promise<void> {
  if (!notedDirectorySignIn(context.desk) && (await isOperators(context)))
    throw new Refusal('forbidden', NOT_FOR_OPERATORS);
  await context.marketplace.auth.addDirectory(proof);
}

/** The page in the browser signs in rather than links, which an unverified address does not survive. */
async function checkVerified(
  { auth }: SignInContext['marketplace'],
  domain: string,
): Promise<void> {
  const address = await auth.unverifiedAddress();
  if (address === null || domainOf(address) !== domain) return;
  await auth.sendEmailVerification();
  throw new Refusal(
    'conflict',
    `Open the link that we have mailed to ${address}, then sign in with your company again. That keeps your OTP and password working.`,
  );
}

export class DirectoryLogin {
  readonly #browser: BrowserStep;
  #kept: (Awaited & { at: number }) | null = null;

  constructor(browser: BrowserStep) {
    this.#browser = browser;
  }

  async logIn(context: SignInContext, email: string): Promise<void> {
    const { desk } = context;
    this.#kept = null;
    const isOwn = (address: string | null): boolean =>
      desk.sync.session.active && profileOf(desk)?.email?.toLowerCase() === address;
    // Before the browser too, since the page there signs in to Firebase by itself.
    const typed = email.toLowerCase();
    if (!isOwn(typed)) await this.#refuseIfUnlinked(context, typed, null);
    const proof = await this.#ask(context, email);
    const named = addressIn(proof);
    if (named && named !== typed && !isOwn(named))
      await this.#refuseIfUnlinked(context, named, proof);
    entering.add(desk.sync);
    try {
      if (isOwn(named)) await link(context, proof);
      await this.#enter(context, proof);
    } finally {
      entering.delete(desk.sync);
    }
  }

  /** After a login of another kind. True if that was the older account, which is then linked and in. */
  async linkIfAwaited(context: SignInContext, { uid, email }: Identity): Promise<boolean> {
    const kept = this.#kept;
    this.#kept = null;
    if (!kept?.email || Date.now() - kept.at > KEPT_FOR) return false;
    const { auth, office } = context.marketplace;
    try {
      const isAwaited =
        uid === kept.uid ||
        email === kept.email ||
        (await office.run('sso.unlinked', { email: kept.email })) === 'sender';
      if (!isAwaited || (await isOperators(context))) return false;
      const proof = kept.proof ?? (await this.#ask(context, kept.email));
      if (addressIn(proof) !== kept.email)
        throw new Refusal('conflict', `The directory did not sign you in as ${kept.email}.`);
      await auth.addDirectory(proof);
      await this.#enter(context, proof);
      return true;
    } catch (error) {
      await auth.signOut();
      throw error;
    }
  }

  /** Firebase would give the directory that account, and drop its logins if its address is unverified. */
  async #refuseIfUnlinked(
    { marketplace: { office } }: SignInContext,
    email: string,
    proof: DirectoryProof | null,
  ): Promise<void> {
    if ((await office.run('sso.unlinked', { email })) !== 'nobody')
      throw this.#awaitOlderAccount({ email, proof, uid: null });
  }

  async #ask({ desk, marketplace }: SignInContext, email: string): Promise<DirectoryProof> {
    const { host } = desk;
    const { address, rest } = marketplace;
    const domain = domainOf(email);
    const provider = await rest.get(domainPath(domain));
    if (typeof provider !== 'string')
      throw new Refusal('not-found', `No company has single sign-on for ${domain}.`, 'email');
    if (signsInByBrowser(address)) {
      if (!notedDirectorySignIn(desk)) await checkVerified(marketplace, domain);
      return this.#browser.run((signal) => directoryProof(address, host, provider, email, signal));
    }
    return sandboxDirectoryProof(provider, email);
  }

  async #enter(context: SignInContext, proof: DirectoryProof): Promise<void> {
    const { desk, marketplace } = context;
    const { auth, office, rest } = marketplace;
    const awaited = { email: addressIn(proof), proof, uid: null };
    const { uid, name, ...identity } = await auth
      .signInWithDirectory(proof)
      .catch((error: unknown) => {
        throw isRefusal(error, 'duplicate-user') ? this.#awaitOlderAccount(awaited) : error;
      });
    const signedInAt = desk.link.now();
    const admission = await office.run('sso.enter', {}).catch(async (error: unknown) => {
      // An operator without a profile holds no address here, so Firebase has joined the two.
      if (isRefusal(error) && error.message === NOT_FOR_OPERATORS)
        await auth
          .removeDirectory(proof)
          .catch((failure: unknown) => desk.host.log.warn('A directory stayed linked', failure));
      await auth.signOut();
      throw error;
    });
    if ('olderAccount' in admission) {
      await turnAway(context);
      throw this.#awaitOlderAccount({ ...awaited, uid: admission.olderAccount });
    }
    // The office admits nobody without an address.
    const email = identity.email!;
    await whileSignedIn(context, uid, async (registered) => {
      const person = { name: name ?? email, email, phone: null };
      if (registered) await noteLogin(context, uid);
      else await rest.update(registrationUpdates(uid, person, 'email', signedInAt));
      await enter(desk, uid, () => noteDirectorySignIn(desk, { email, signedInAt, ...admission }));
    });
  }

  #awaitOlderAccount(awaited: Awaited): Refusal {
    this.#kept = { ...awaited, at: Date.now() };
    return new Refusal(
      'conflict',
      'You have an account here already. Log in to it now as you did before, and it will be linked to your company’s sign-in, with its history.',
    );
  }
}
