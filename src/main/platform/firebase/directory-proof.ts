import type { DirectoryTokens } from '../../../domain/sign-in-page.ts';

/** A company directory's word for who the user is. Firebase checks it. */
export interface DirectoryProof extends DirectoryTokens {
  provider: string;
}

/** Read without a check, so it only picks the account that the proof is offered for. */
export function addressIn({ idToken }: DirectoryProof): string | null {
  const claims = Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString();
  try {
    return (JSON.parse(claims) as { email: string }).email.toLowerCase();
  } catch {
    return null;
  }
}
