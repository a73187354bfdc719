// The steps of signing in that Google wants in the system's browser: its own sign-in, a company
// directory's, and the reCAPTCHA before an OTP is sent.

import { createHash } from 'node:crypto';
import { signInPageOf, type MarketplaceAddress } from '../../../domain/marketplace.ts';
import { Refusal } from '../../../domain/refusal.ts';
import {
  SIGN_IN_CANCELLED,
  type DirectoryTokens,
  type SignInAnswer,
  type SignInRequest,
  type SignInTask,
} from '../../../domain/sign-in-page.ts';
import type { Host } from '../host.ts';
import { refusalForCode } from '../firebase/auth-errors.ts';
import { requestOtp, type OtpChallenge } from '../firebase/otp.ts';
import type { DirectoryProof } from '../firebase/directory-proof.ts';
import { openLoopback } from './loopback.ts';

type Opener = Pick<Host, 'openExternal'>;

const WAIT_MINUTES = 5;

/** False for a sandbox, which has neither reCAPTCHA nor Google. */
export function signsInByBrowser(address: MarketplaceAddress): boolean {
  return signInPageOf(address) !== null;
}

export async function sendOtp(
  address: MarketplaceAddress,
  host: Opener,
  phone: string,
  signal?: AbortSignal,
): Promise<OtpChallenge> {
  if (!signsInByBrowser(address)) return requestOtp(address, phone);
  const verificationId = await inBrowser(address, host, { method: 'phone', phone }, signal);
  return { verificationId, sandboxCode: null };
}

/** For `GoogleAuthProvider.credential`. By then Firebase has an account for this Google user. */
export function googleIdToken(
  address: MarketplaceAddress,
  host: Opener,
  signal?: AbortSignal,
): Promise<string> {
  return inBrowser(address, host, { method: 'google' }, signal);
}

/** The Auth emulator takes plain claims in place of Google's signed token. */
export function sandboxGoogleToken(email: string, name?: string): string {
  const sub = createHash('sha256').update(email.toLowerCase()).digest('hex').slice(0, 21);
  return JSON.stringify({ sub, email, email_verified: true, name });
}

export async function directoryProof(
  address: MarketplaceAddress,
  host: Opener,
  provider: string,
  email: string,
  signal?: AbortSignal,
): Promise<DirectoryProof> {
  const task = { method: 'sso', provider, email } as const;
  const tokens = JSON.parse(await inBrowser(address, host, task, signal)) as DirectoryTokens;
  return { ...tokens, provider };
}

/** The Auth emulator takes an ID token that nobody has signed. */
export function sandboxDirectoryProof(provider: string, email: string): DirectoryProof {
  const parts = ['{"alg":"none"}', sandboxGoogleToken(email), ''];
  const idToken = parts.map((part) => Buffer.from(part).toString('base64url')).join('.');
  return { provider, idToken };
}

async function inBrowser(
  address: MarketplaceAddress,
  host: Opener,
  task: SignInTask,
  signal: AbortSignal | undefined,
): Promise<string> {
  const page = signInPageOf(address);
  if (page === null) throw new Refusal('unavailable', 'This marketplace has no sign-in page.');
  const loopback = await openLoopback();
  let timer: NodeJS.Timeout | undefined;
  try {
    if (signal?.aborted) throw refusalForCode(SIGN_IN_CANCELLED);
    const givenUp = new Promise<SignInAnswer | null>((resolve) => {
      signal?.addEventListener('abort', () => resolve({ error: SIGN_IN_CANCELLED }));
      timer = setTimeout(() => resolve(null), WAIT_MINUTES * 60_000);
    });
    const request: SignInRequest = {
      ...task,
      apiKey: address.apiKey,
      port: String(loopback.port),
      state: loopback.state,
      ...(address.emulators && { emulator: address.emulators.auth }),
    };
    const url = new URL(page);
    url.hash = new URLSearchParams(Object.entries(request)).toString();
    await host.openExternal(url.href);

    const answer = await Promise.race([loopback.answer, givenUp]);
    if (answer === null) {
      const message = `The browser did not answer within ${WAIT_MINUTES} minutes. Try again.`;
      throw new Refusal('unavailable', message);
    }
    if ('error' in answer) throw refusalForCode(answer.error);
    return answer.proof;
  } finally {
    clearTimeout(timer);
    loopback.close();
  }
}
