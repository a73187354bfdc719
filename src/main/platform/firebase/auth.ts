import type { FirebaseApp } from 'firebase/app';
import {
  connectAuthEmulator,
  deleteUser,
  EmailAuthProvider,
  getAdditionalUserInfo,
  GoogleAuthProvider,
  initializeAuth,
  linkWithCredential,
  OAuthProvider,
  onAuthStateChanged,
  PhoneAuthCredential,
  sendEmailVerification,
  signInWithCredential,
  signOut,
  unlink,
  updatePassword,
  type Auth,
  type AuthCredential,
  type User,
} from 'firebase/auth';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { PROVIDER_PREFIX } from '../../../domain/sso.ts';
import type { DirectoryProof } from './directory-proof.ts';
import { authRefusal, explainingAuthErrors } from './auth-errors.ts';
import { requestPasswordReset, resetPassword } from './password-reset.ts';
import { sandboxSignInLoaded } from './sandbox-sign-in.ts';
import { persistenceIn, type SessionStore } from './session-store.ts';

export interface Identity {
  uid: string;
  name: string | null;
  email: string | null;
  emailVerified: boolean;
  /** Always verified. */
  phone: string | null;
}

function identityOf({ uid, displayName, email, emailVerified, phoneNumber }: User): Identity {
  return { uid, name: displayName, email, emailVerified, phone: phoneNumber };
}

function otpCredential(verificationId: string, verificationCode: string): AuthCredential {
  return PhoneAuthCredential.fromJSON({ verificationId, verificationCode })!;
}

function directoryCredential({ provider, ...tokens }: DirectoryProof): AuthCredential {
  return OAuthProvider.credentialFromJSON({
    ...tokens,
    providerId: provider,
    signInMethod: provider,
  });
}

const SIGN_IN_PAGE_LEAD = 60_000;

/** On a real project the page in the browser creates an account just before the desk sees it. */
function isFromSignInPage({ providerData, metadata }: User): boolean {
  const age = Date.parse(metadata.lastSignInTime ?? '') - Date.parse(metadata.creationTime ?? '');
  const [way = '', ...others] = providerData.map(({ providerId }) => providerId);
  const isPages = way === GoogleAuthProvider.PROVIDER_ID || way.startsWith(PROVIDER_PREFIX);
  return isPages && others.length === 0 && age < SIGN_IN_PAGE_LEAD;
}

/** Firebase Auth. Every failure is a `Refusal`. */
export class MarketplaceAuth {
  readonly #auth: Auth;
  readonly #address: MarketplaceAddress;
  #justCreated = false;
  #justAdded: string[] = [];

  constructor(app: FirebaseApp, address: MarketplaceAddress, store?: SessionStore) {
    this.#address = address;
    this.#auth = initializeAuth(app, { persistence: persistenceIn(store) });
    if (address.emulators) {
      connectAuthEmulator(this.#auth, address.emulators.auth, { disableWarnings: true });
    }
  }

  /** Settles once a stored sign-in has been restored or found to be over. */
  async restored(): Promise<Identity | null> {
    await this.#auth.authStateReady();
    return this.identity;
  }

  get identity(): Identity | null {
    return this.#auth.currentUser && identityOf(this.#auth.currentUser);
  }

  /** Calls `listener` once the stored sign-in is restored, and at each change of user. */
  onChange(listener: (identity: Identity | null) => void): () => void {
    return onAuthStateChanged(this.#auth, () => listener(this.identity));
  }

  async token(forceRefresh: boolean): Promise<string | null> {
    await this.#auth.authStateReady();
    const user = this.#auth.currentUser;
    try {
      return user && (await user.getIdToken(forceRefresh));
    } catch (error) {
      const refusal = authRefusal(error);
      if (refusal.code !== 'signed-out') throw new Refusal('offline', refusal.message);
      if (this.#auth.currentUser === user) await this.signOut();
      throw refusal;
    }
  }

  signInWithOtp(verificationId: string, verificationCode: string): Promise<Identity> {
    return this.#signIn(otpCredential(verificationId, verificationCode));
  }

  signInWithPassword(email: string, password: string): Promise<Identity> {
    return this.#signIn(EmailAuthProvider.credential(email, password));
  }

  signInWithGoogle(idToken: string): Promise<Identity> {
    return this.#signIn(GoogleAuthProvider.credential(idToken));
  }

  signInWithDirectory(proof: DirectoryProof): Promise<Identity> {
    return this.#signIn(directoryCredential(proof));
  }

  /** These four give the signed-in account one more way to sign in. */
  addPhone(verificationId: string, verificationCode: string): Promise<void> {
    return this.#link(otpCredential(verificationId, verificationCode));
  }

  addPassword(email: string, password: string): Promise<void> {
    return this.#link(EmailAuthProvider.credential(email, password));
  }

  addGoogle(idToken: string): Promise<void> {
    return this.#link(GoogleAuthProvider.credential(idToken));
  }

  async addDirectory(proof: DirectoryProof): Promise<void> {
    await explainingAuthErrors(this.#user.reload());
    if (this.#user.providerData.some(({ providerId }) => providerId === proof.provider)) return;
    await this.#link(directoryCredential(proof));
  }

  async removeDirectory({ provider }: DirectoryProof): Promise<void> {
    await explainingAuthErrors(unlink(this.#user, provider));
  }

  /** The signed-in account's address, if Firebase has yet to see it verified. */
  async unverifiedAddress(): Promise<string | null> {
    const user = this.#auth.currentUser;
    if (user) await explainingAuthErrors(user.reload());
    return user && !user.emailVerified ? user.email : null;
  }

  /** For an account that has its address already. */
  setPassword(password: string): Promise<void> {
    return explainingAuthErrors(updatePassword(this.#user, password));
  }

  sendEmailVerification(): Promise<void> {
    return explainingAuthErrors(sendEmailVerification(this.#user));
  }

  requestPasswordReset(email: string): Promise<string | null> {
    return requestPasswordReset(this.#auth, this.#address, email);
  }

  resetPassword(code: string, password: string): Promise<void> {
    return resetPassword(this.#auth, code, password);
  }

  /**
   * For a sign-in that led to no registration. What it made or added is taken back, since an empty
   * account would keep its number or address from joining another.
   */
  async undoSignIn(): Promise<void> {
    if (this.#justCreated) return explainingAuthErrors(deleteUser(this.#user));
    for (const provider of this.#justAdded)
      await explainingAuthErrors(unlink(this.#user, provider));
  }

  signOut(): Promise<void> {
    return signOut(this.#auth);
  }

  get #user(): User {
    if (!this.#auth.currentUser) throw new Refusal('signed-out', 'User is not logged in.');
    return this.#auth.currentUser;
  }

  async #signIn(credential: AuthCredential): Promise<Identity> {
    await sandboxSignInLoaded(this.#address);
    const result = await explainingAuthErrors(signInWithCredential(this.#auth, credential));
    this.#justCreated =
      getAdditionalUserInfo(result)?.isNewUser === true || isFromSignInPage(result.user);
    this.#justAdded = [];
    return identityOf(result.user);
  }

  async #link(credential: AuthCredential): Promise<void> {
    const { providerId } = credential;
    // A registration that was cut short may have added one of this kind already.
    if (this.#user.providerData.some((way) => way.providerId === providerId)) {
      await explainingAuthErrors(unlink(this.#user, providerId));
    }
    await explainingAuthErrors(linkWithCredential(this.#user, credential));
    this.#justAdded.push(providerId);
  }
}
