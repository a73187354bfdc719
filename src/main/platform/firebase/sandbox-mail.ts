import { z } from 'zod';
import type { MarketplaceAddress } from '../../../domain/marketplace.ts';
import { fetchAuthJson } from './otp.ts';

const mailsSchema = z.object({
  oobCodes: z.array(z.object({ email: z.string(), oobCode: z.string(), requestType: z.string() })),
});

/** The sandbox's Auth sends no mail, so it tells the code of the last link. Null on a real marketplace. */
export async function mailedCode(
  { emulators, projectId }: MarketplaceAddress,
  email: string,
  kind: 'PASSWORD_RESET' | 'VERIFY_EMAIL',
): Promise<string | null> {
  if (!emulators) return null;
  const url = new URL(`/emulator/v1/projects/${projectId}/oobCodes`, emulators.auth);
  const { oobCodes } = await fetchAuthJson(mailsSchema, url);
  return (
    oobCodes.findLast((mail) => mail.email === email && mail.requestType === kind)?.oobCode ?? null
  );
}
