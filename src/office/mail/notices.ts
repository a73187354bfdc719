import { pageLink } from '../../domain/app-links.ts';
import { ROLE_LABELS } from '../../domain/roles.ts';
import { APPROVALS, INDENTS, ORDERS } from '../../marketplace/history.ts';
import { asAddress, userMailPath } from '../../marketplace/mail-record.ts';
import { inboxPath, invitationRecord, receivedRecord } from '../../marketplace/team-record.ts';
import type { Change, Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { mailApproval } from './approval-mail.ts';
import { lookUp } from './letter.ts';
import { mailOrder } from './order-mail.ts';
import { isMailOn, queueMail } from './queue.ts';

async function mailInvitation({ ownerId, after }: Change, work: Work): Promise<void> {
  const address = asAddress(invitationRecord.safeParse(after).data?.contact);
  const stored = address && (await work.readWritten(`${inboxPath(address)}/${ownerId}`));
  const offer = receivedRecord.safeParse(stored).data;
  // The office by itself only tidies an invitation.
  if (!address || !offer || !work.sender) return;
  const { companyName, invitedBy, role } = offer;
  const { name: marketplace } = await work.settings();
  await queueMail(
    work,
    ownerId,
    { address },
    {
      kind: 'invitation',
      subject: `Invitation to join ${companyName} on ${marketplace}`,
      lines: [
        `${invitedBy} invites you to join ${companyName} on ${marketplace}.`,
        `Your role: ${ROLE_LABELS[role]}`,
        '',
        `To accept, sign in to the Wholesale app as ${address} and open Team.`,
      ],
      link: pageLink('team'),
    },
  );
}

/** So that somebody whose sign-in has verified an address need not give it again. */
async function noteSendersAddress(work: Work, companyId: string): Promise<void> {
  const { uid, email } = work.sender ?? {};
  if (!uid || !email) return;
  const path = userMailPath(uid, 'address');
  if ((await work.readWritten(path)) !== null) return;
  if (await lookUp(work, companyId, { uid, spend: false })) work.write({ [path]: email });
}

const MAILERS: Record<string, (change: Change, work: Work) => Promise<void>> = {
  [ORDERS]: mailOrder,
  [APPROVALS]: mailApproval,
  Invitations: mailInvitation,
};

/** Queues mail in the write of the change that it tells of. */
export const mailNotices: Observer = {
  root: 'Company',
  nodes: [...Object.keys(MAILERS), 'Members', INDENTS],
  async observe(change, work) {
    if (change.after === null || !(await isMailOn(work))) return;
    await noteSendersAddress(work, change.ownerId);
    await MAILERS[change.node]?.(change, work);
  },
};
