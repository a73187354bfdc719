// Signing in through a company's own directory, and linking an older account to it.
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { domainOf } from '../../../domain/sso.ts';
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
import { noteDirectorySignIn } from './directory-note.ts';
import { profileOf } from './profile.ts';
import { enter, noteLogin, turnAway, whileSignedIn, type SignInContext } from './sign-in.ts';

// Firebase honours a directory's word for some minutes only.
const KEPT_FOR = 10 * 60_000;

const entering = new WeakSet<SignInContext['desk']['sync']>();

/** Between Firebase's sign-in and the office's answer, the marketplace may refuse every read. */
export function isEnteringByDirectory({ sync }: Pick<SignInContext['desk'], 'sync'>): boolean {
  return entering.has(sync);
}

export class DirectoryLogin {
  readonly #browser: BrowserStep;
  /** The directory's word for somebody who has yet to show that an older account is theirs. */
  #kept: { proof: DirectoryProof; uid: string | null; at: number } | null = null;

  constructor(browser: BrowserStep) {
    this.#browser = browser;
  }

  async logIn(context: SignInContext, email: string | undefined): Promise<void> {
    const { desk, marketplace } = context;
    this.#kept = null;
    const proof = await this.#ask(context, email);
    const isOwnAddress = profileOf(desk)?.email?.toLowerCase() === addressIn(proof);
    entering.add(desk.sync);
    try {
      if (desk.sync.session.active && isOwnAddress) await marketplace.auth.addDirectory(proof);
      await this.#enter(context, proof);
    } finally {
      entering.delete(desk.sync);
    }
  }

  /** After a login of another kind. True if that was the older account, which is then linked and in. */
  async linkIfAwaited(context: SignInContext, { uid, email }: Identity): Promise<boolean> {
    const kept = this.#kept;
    this.#kept = null;
    if (!kept || Date.now() - kept.at > KEPT_FOR) return false;
    if (uid !== kept.uid && (email === null || email !== addressIn(kept.proof))) return false;
    const { auth } = context.marketplace;
    await auth.addDirectory(kept.proof).catch(async (error: unknown) => {
      await auth.signOut();
      throw error;
    });
    await this.#enter(context, kept.proof);
    return true;
  }

  async #ask(
    { desk: { host }, marketplace: { address, rest } }: SignInContext,
    email: string | undefined,
  ): Promise<DirectoryProof> {
    const needsAddress = new Refusal('invalid', 'Enter your work email address.', 'email');
    const domain = email ? domainOf(email) : host.managed?.SignInDomain;
    if (!domain) throw needsAddress;
    const provider = await rest.get(domainPath(domain));
    if (typeof provider !== 'string')
      throw new Refusal(
        'not-found',
        `No company has single sign-on for ${domain}.`,
        email && 'email',
      );
    if (signsInByBrowser(address))
      return this.#browser.run((signal) => directoryProof(address, host, provider, email, signal));
    if (!email) throw needsAddress;
    return sandboxDirectoryProof(provider, email);
  }

  async #enter(context: SignInContext, proof: DirectoryProof): Promise<void> {
    const { desk, marketplace } = context;
    const { auth, office, rest } = marketplace;
    const { uid, name, ...identity } = await auth
      .signInWithDirectory(proof)
      .catch((error: unknown) => {
        throw isRefusal(error, 'duplicate-user') ? this.#awaitOlderAccount(proof, null) : error;
      });
    const signedInAt = desk.link.now();
    const admission = await office.run('sso.enter', {}).catch(async (error: unknown) => {
      await auth.signOut();
      throw error;
    });
    if ('olderAccount' in admission) {
      await turnAway(context);
      throw this.#awaitOlderAccount(proof, admission.olderAccount);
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

  #awaitOlderAccount(proof: DirectoryProof, uid: string | null): Refusal {
    this.#kept = { proof, uid, at: Date.now() };
    return new Refusal(
      'conflict',
      'You have an account here already. Log in to it now as you did before, and it will be linked to your company’s sign-in, with its history.',
    );
  }
}
