import { z } from 'zod';
import type { MailKind } from '../../domain/mail.ts';
import { may } from '../../domain/roles.ts';
import { asAddress, ownAddress, userMailPath } from '../../marketplace/mail-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { text } from '../../marketplace/stored-values.ts';
import { memberRecord } from '../../marketplace/team-record.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';

const recipientRecord = z.union([
  /** A member. With `spend`, only while their role may see it. */
  z.object({ uid: text, spend: z.boolean() }),
  z.object({ sellerId: text, name: text }),
  /** Somebody who is neither yet. */
  z.object({ address: text }),
]);
export type Recipient = z.infer<typeof recipientRecord>;

export const letterRecord = z.object({ to: recipientRecord, text });

export interface Letter {
  kind: MailKind;
  subject: string;
  /** Each is one line, whatever it holds. An empty one parts paragraphs, and null is left out. */
  lines: readonly (string | null)[];
  /** From `src/domain/app-links.ts`. */
  link: string;
}

/** So that what a user typed can start no header, and cannot pass for a line of the office's. */
export function oneLine(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

/** Who this is now. Null for somebody who has left the company, or may no longer be told. */
export async function lookUp(
  work: Work,
  companyId: string,
  to: Recipient,
): Promise<{ name: string; address: string | null } | null> {
  if ('address' in to) return { name: to.address, address: asAddress(to.address) };
  if ('sellerId' in to) {
    const account = await accountOf(work, { id: to.sellerId });
    return { name: to.name, address: asAddress(account?.email) };
  }
  const [stored, userMail] = await Promise.all([
    work.readWritten(companyPath(companyId, 'Members', to.uid)),
    work.readWritten(userMailPath(to.uid)),
  ]);
  const member = memberRecord.safeParse(stored).data;
  if (!member || (to.spend && !may(member.role, 'seeSpend'))) return null;
  return { name: member.name, address: ownAddress(userMail, member) };
}
