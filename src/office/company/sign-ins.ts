// Which sign-ins count. `firebase/rules/expressions.ts` says the same of reads.
import { Refusal } from '../../domain/refusal.ts';
import { signInEndsAt, SSO_REQUIRED, type Sso } from '../../domain/sso.ts';
import { readSso, SSO_USERS, ssoPath } from '../../marketplace/sso-record.ts';
import type { DirectoryClaims, Work } from '../core/work.ts';

export async function ssoOf(work: Work, companyId: string): Promise<Sso | null> {
  return readSso(await work.read(ssoPath(companyId)));
}

/** Refuses as an expired sign-in does, so the command keeps waiting for a login that counts. */
export function checkCurrent(work: Work, directory: DirectoryClaims, sso: Sso | null): void {
  if (sso?.provider !== directory.provider || work.now >= signInEndsAt(directory.signedInAt, sso))
    throw new Refusal('signed-out', 'Sign in with your company again.');
}

/** Firebase gives an account to any provider that names its address. Only the user's own counts. */
export async function checkDirectory(work: Work): Promise<void> {
  if (!work.sender?.directory) return;
  const companyId = await work.read(`${SSO_USERS}/${work.sender.uid}`);
  const sso = typeof companyId === 'string' ? await ssoOf(work, companyId) : null;
  checkCurrent(work, work.sender.directory, sso);
}

/** A company takes no directory but its own, and may take nothing else. */
export async function checkAdmitted(work: Work, companyId: string): Promise<void> {
  const sso = await ssoOf(work, companyId);
  const { directory } = work.caller;
  if (directory) checkCurrent(work, directory, sso);
  else if (sso?.isRequired) throw new Refusal('signed-out', SSO_REQUIRED);
}
