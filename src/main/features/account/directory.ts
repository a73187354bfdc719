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
  /** Null if Firebase refused the page in the browser, which then has none to give. */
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
async function allowLink({ marketplace }: SignInContext, email: string): Promise<void> {
  const { address, auth, office } = marketplace;
  const unverified = signsInByBrowser(address) ? await auth.unverifiedAddress() : null;
  if (unverified === null) await office.run('sso.allowLink', {});
  else if (domainOf(unverified) === domainOf(email)) {
    await auth.sendEmailVerification();
    throw new Refusal(
      'conflict',
      `Open the link that we have mailed to ${unverified}, then sign in with your company again. That keeps your OTP and password working.`,
    );
  }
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
    const { active } = desk.sync.session;
    const mayLink = active && !notedDirectorySignIn(desk);
    const proof = await this.#ask(context, email, mayLink);
    entering.add(desk.sync);
    try {
      if (active && profileOf(desk)?.email?.toLowerCase() === addressIn(proof))
        await link(context, proof);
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
      const isAwaited = uid === kept.uid || email === kept.email;
      if (!isAwaited || (await isOperators(context))) return false;
      if (kept.proof) await office.run('sso.allowLink', {});
      const proof = kept.proof ?? (await this.#ask(context, kept.email, true));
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

  async #ask(context: SignInContext, email: string, mayLink: boolean): Promise<DirectoryProof> {
    const {
      desk: { host },
      marketplace,
    } = context;
    const { address, rest } = marketplace;
    const domain = domainOf(email);
    const provider = await rest.get(domainPath(domain));
    if (typeof provider !== 'string')
      throw new Refusal('not-found', `No company has single sign-on for ${domain}.`, 'email');
    if (mayLink) await allowLink(context, email);
    if (!signsInByBrowser(address)) return sandboxDirectoryProof(provider, email);
    const awaited = { email: email.toLowerCase(), proof: null, uid: null };
    return this.#browser
      .run((signal) => directoryProof(address, host, provider, email, signal))
      .catch((error: unknown) => {
        throw isRefusal(error, 'duplicate-user') ? this.#awaitOlderAccount(awaited) : error;
      });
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
