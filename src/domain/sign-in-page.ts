// What the desk and the hosted sign-in page tell each other. Both directions use the fragment of an
// address, which browsers send to no server. Released desks and deployed pages rely on these names.

export type SignInTask =
  | { method: 'google' }
  | { method: 'phone'; phone: string }
  | { method: 'sso'; provider: string; email?: string };

/** Firebase's `pendingToken` stands in for an ID token whose nonce only the page's sign-in knew. */
export interface DirectoryTokens {
  idToken: string;
  pendingToken?: string;
  nonce?: string;
}

export type SignInRequest = SignInTask & {
  apiKey: string;
  /** The answer goes to this port of 127.0.0.1, and can go nowhere else. */
  port: string;
  state: string;
  /** The Auth emulator's origin. Only a page on 127.0.0.1 obeys it. */
  emulator?: string;
};

/**
 * `proof` is Google's ID token, the OTP's verification id, or `DirectoryTokens` as JSON.
 * `error` is a Firebase error code.
 */
export type SignInAnswer = { proof: string } | { error: string };

export const SIGN_IN_RETURN_PATH = '/signed-in';
export const SIGN_IN_CANCELLED = 'auth/user-cancelled';
/** The blocking function's whole message, which Firebase passes on inside an error of its own. */
export const SIGN_IN_OLDER_ACCOUNT = 'auth/older-account';

/** The page carries this, so that a connection check can tell it from another site. */
export const SIGN_IN_PAGE_MARK = 'wholesale-sign-in';
