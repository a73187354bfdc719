// Who can decide a request now. It is worked out from the team as it is, so it follows every change.
import type { ApprovalRequest } from './approval.ts';
import { requireApprover, type StandInInput } from './chains.ts';
import { isoDate } from './dates.ts';
import { Refusal } from './refusal.ts';
import { may } from './roles.ts';
import type { Member, StandIn } from './team.ts';

export interface Holder extends Member {
  /** The name of the approver for whom they stand in. */
  standsInFor: string | null;
}

type Progress = Pick<ApprovalRequest, 'steps' | 'passed' | 'decision' | 'closed'> & {
  terms: { placedBy: { uid: string } };
};

/**
 * Those whom the step names, and their stand-ins. Where none of them can, it goes to the admins, and
 * then to any approver. Empty for a request that is not waiting, or that nobody can decide.
 */
export function holdersOf(request: Progress, members: readonly Member[], now: number): Holder[] {
  const { steps, passed, decision, closed, terms } = request;
  const [step, ...later] = steps.slice(passed.length);
  if (!step || decision || closed) return [];
  const barred = [terms.placedBy, ...passed].map(({ uid }) => uid);
  const able = members.filter(({ uid, role }) => may(role, 'approve') && !barred.includes(uid));
  const namedIn = ({ people }: typeof step): Member[] =>
    able.filter((member) => people.some(({ uid }) => uid === member.uid));

  // Whoever alone can pass a later step is kept for it, as nobody approves two.
  const kept = later.map(namedIn).flatMap((named) => (named.length === 1 ? named : []));
  const admins = able.filter(({ role }) => role === 'admin');
  const choices = step.people.length > 0 ? [namedIn(step), admins, able] : [able];
  const free = choices.map((choice) => choice.filter((member) => !kept.includes(member)));
  const own = [...free, ...choices].find((choice) => choice.length > 0) ?? [];

  const today = isoDate(now);
  const standIns = able.flatMap((member) => {
    const away = own.find(
      ({ standIn }) => standIn?.uid === member.uid && standIn.from <= today && today <= standIn.to,
    );
    return away && !own.includes(member) ? { ...member, standsInFor: away.name } : [];
  });
  return [...own.map((member) => ({ ...member, standsInFor: null })), ...standIns];
}

export function holderName({ name, standsInFor }: Pick<Holder, 'name' | 'standsInFor'>): string {
  return standsInFor ? `${name} (for ${standsInFor})` : name;
}

/** An approver names their own stand-in, and an admin anybody's. Null ends it. */
export function standInFor(
  uid: string,
  input: StandInInput | null,
  actor: Pick<Member, 'uid' | 'role'>,
  { members, now }: { members: readonly Member[]; now: number },
): StandIn | null {
  if (!may(actor.role, uid === actor.uid ? 'approve' : 'manageMembers'))
    throw new Refusal('forbidden', 'Only the approver or an admin can name a stand-in.');
  requireApprover(members, uid);
  if (!input) return null;
  if (input.uid === uid) throw new Refusal('invalid', 'Choose somebody else.', 'uid');
  if (input.to < isoDate(now)) throw new Refusal('invalid', 'This day has passed.', 'to');
  return { ...input, name: requireApprover(members, input.uid).name };
}
