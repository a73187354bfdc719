// Google allows its sign-in only in a real browser, and reCAPTCHA only on an authorised domain.
// The desk opens this page for that one step, and the page keeps nothing.

import { FirebaseError, initializeApp } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  connectAuthEmulator,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  OAuthProvider,
  PhoneAuthProvider,
  RecaptchaVerifier,
  signInWithPopup,
  type Auth,
} from 'firebase/auth';
import {
  SIGN_IN_CANCELLED,
  SIGN_IN_OLDER_ACCOUNT,
  SIGN_IN_RETURN_PATH,
  type DirectoryTokens,
  type SignInAnswer,
  type SignInRequest,
} from '../../src/domain/sign-in-page.ts';

const TRY_AGAIN: Record<string, string> = {
  'auth/popup-blocked': 'Your browser blocked the sign-in window. Allow pop-ups, then try again.',
  'auth/popup-closed-by-user': 'The sign-in window was closed. Try again, or cancel.',
  'auth/cancelled-popup-request': 'Choose your account in the sign-in window.',
};

const element = (id: string): HTMLElement => document.getElementById(id)!;
const say = (message: string): void => void (element('message').textContent = message);

function codeOf(error: unknown): string {
  if (!(error instanceof FirebaseError)) return 'auth/internal-error';
  return error.message.includes(SIGN_IN_OLDER_ACCOUNT) ? SIGN_IN_OLDER_ACCOUNT : error.code;
}

function readRequest(): SignInRequest | null {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A reload must not send a second text message.
  history.replaceState(null, '', location.pathname);
  const hasTask =
    fields.method === 'google' ||
    (fields.method === 'sso' && fields.provider?.startsWith('oidc.')) ||
    (fields.method === 'phone' && fields.phone);
  const canAnswer = fields.state && /^\d{4,5}$/.test(fields.port ?? '');
  return hasTask && canAnswer && fields.apiKey ? (fields as unknown as SignInRequest) : null;
}

function openAuth({ apiKey, emulator, method }: SignInRequest): Auth {
  const app = initializeApp({ apiKey, authDomain: location.host });
  const auth = initializeAuth(app, {
    persistence: inMemoryPersistence,
    // Named now, so that Safari has Google's script by the time of the click.
    popupRedirectResolver: method === 'phone' ? undefined : browserPopupRedirectResolver,
  });
  if (emulator && location.hostname === '127.0.0.1')
    connectAuthEmulator(auth, emulator, { disableWarnings: true });
  return auth;
}

function sendOtp(auth: Auth, phone: string): Promise<string> {
  const check = new RecaptchaVerifier(auth, element('recaptcha'), { size: 'invisible' });
  return new PhoneAuthProvider(auth).verifyPhoneNumber(phone, check);
}

async function askGoogle(auth: Auth): Promise<string> {
  const provider = new GoogleAuthProvider();
  provider.addScope('email');
  provider.setCustomParameters({ prompt: 'select_account' });
  const result = await signInWithPopup(auth, provider);
  const token = GoogleAuthProvider.credentialFromResult(result)?.idToken;
  if (!token) throw new Error('Google gave no ID token.');
  return token;
}

async function askDirectory(auth: Auth, id: string, email: string | undefined): Promise<string> {
  const provider = new OAuthProvider(id);
  for (const scope of ['openid', 'email', 'profile']) provider.addScope(scope);
  if (email) provider.setCustomParameters({ login_hint: email });
  const credential = await signInWithPopup(auth, provider).then(
    (result) => OAuthProvider.credentialFromResult(result),
    (error: FirebaseError) => {
      // The desk links the two, once the user has logged in to the older account.
      if (error.code !== 'auth/account-exists-with-different-credential') throw error;
      return OAuthProvider.credentialFromError(error);
    },
  );
  const { idToken, pendingToken, nonce } = (credential?.toJSON() ?? {}) as Partial<DirectoryTokens>;
  if (!idToken) throw new Error('The directory gave no ID token.');
  return JSON.stringify({ idToken, pendingToken: pendingToken ?? undefined, nonce });
}

function start(request: SignInRequest): void {
  const auth = openAuth(request);
  const answer = (outcome: SignInAnswer): void => {
    const fragment = new URLSearchParams({ ...outcome, state: request.state });
    location.replace(`http://127.0.0.1:${request.port}${SIGN_IN_RETURN_PATH}#${fragment}`);
  };
  const finish = (step: Promise<string>): void =>
    void step.then(
      (proof) => answer({ proof }),
      (error: unknown) => {
        console.error(error);
        const advice = TRY_AGAIN[codeOf(error)];
        if (advice) say(advice);
        else answer({ error: codeOf(error) });
      },
    );
  const offer = (id: string, action: () => void): void => {
    element(id).hidden = false;
    element(id).addEventListener('click', action);
  };

  offer('cancel', () => answer({ error: SIGN_IN_CANCELLED }));
  if (request.method === 'phone') {
    say(`Sending an OTP to ${request.phone}…`);
    finish(sendOtp(auth, request.phone));
  } else if (request.method === 'sso') {
    say(
      'Continue only if you have just chosen your company in the Wholesale app on this computer.',
    );
    offer('sso', () => finish(askDirectory(auth, request.provider, request.email)));
  } else {
    say('Continue only if you have just chosen Google in the Wholesale app on this computer.');
    // Browsers open a pop-up only for a click.
    offer('google', () => finish(askGoogle(auth)));
  }
}

const request = readRequest();
if (request) start(request);
else say('This page is opened by the Wholesale app. Start signing in there.');
