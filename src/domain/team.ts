import { z } from 'zod';
import { emailField, requiredText } from './fields.ts';
import { parseMobile } from './identifiers.ts';
import { formatCount, type Paise } from './money.ts';
import { Refusal } from './refusal.ts';
import { ROLES, type Role } from './roles.ts';

export const LAST_ADMIN = 'A company needs an admin. Make somebody else an admin first.';
export const INVITATION_GONE = 'This invitation has been cancelled or changed.';

const MAX_MEMBERS = 1_000;

export const standingSchema = z.object({
  role: z.enum(ROLES),
  /** The most that they may order in a day without approval. Null means no limit. */
  limit: z.int().min(0).nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

/** Who decides for an approver from one day to another, both `yyyy-mm-dd`. */
export interface StandIn {
  uid: string;
  name: string;
  from: string;
  to: string;
}

export interface Member extends Standing {
  uid: string;
  name: string;
  /** The number or address by which they were invited. */
  contact: string | null;
  /** Their own number and address when they joined. */
  phone: string | null;
  email: string | null;
  standIn?: StandIn;
}

/** Every number and address by which the company knows this member. */
export function contactsOf({ contact, phone, email }: Member): string[] {
  return [contact, phone, email].filter((each) => each !== null);
}

/**
 * Joining a company ends a person's other invitations to it, and so does leaving or being removed,
 * whichever of their numbers and addresses those went to. Only a later one brings them back.
 */
export function invitationHasEnded(
  invitedAt: number,
  person: { isMember: boolean; departedAt: number | null },
): boolean {
  return person.isMember || (person.departedAt !== null && invitedAt <= person.departedAt);
}

export interface Invitation extends Standing {
  contact: string;
  invitedAt: number;
}

export interface Team {
  members: Member[];
  invitations: Invitation[];
}

export function requireMember(members: readonly Member[], uid: string): Member {
  const member = members.find((each) => each.uid === uid);
  if (!member) throw new Refusal('not-found', 'This person is no longer a member.');
  return member;
}

export function checkInvitable(
  { members, invitations }: Team,
  admin: Pick<Member, 'phone' | 'email'>,
  contact: string,
): void {
  if ([admin.email, admin.phone, ...members.flatMap(contactsOf)].includes(contact))
    throw new Refusal('conflict', 'This person is a member already.', 'contact');
  const others = invitations.filter((invitation) => invitation.contact !== contact);
  if (members.length + others.length >= MAX_MEMBERS) {
    throw new Refusal(
      'invalid',
      `A company has at most ${formatCount(MAX_MEMBERS)} members and invitations.`,
    );
  }
}

export interface ReceivedInvitation {
  companyId: string;
  companyName: string;
  invitedBy: string;
  contact: string;
  role: Role;
  limit: Paise | null;
}

/** A mobile number with +91, or an email address in lower case. */
export const contactField = requiredText().transform((text, context) => {
  const contact = parseMobile(text) ?? emailField.safeParse(text).data;
  if (!contact) context.addIssue('Enter a 10-digit mobile number or an email address.');
  return contact ?? z.NEVER;
});
