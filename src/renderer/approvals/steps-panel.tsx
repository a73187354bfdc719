import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApprovalPage } from '../../domain/api/approvals.ts';
import { describeCut } from '../../domain/approval-cuts.ts';
import { holderName } from '../../domain/approval-holders.ts';
import { APPROVAL_STATES, type Decision, type Outcome } from '../../domain/approval.ts';
import { describeStep, eitherOf } from '../../domain/chains.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { countOf } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { useSession } from '../app/session.ts';
import { UnsentBadge } from '../orders/status-badge.tsx';
import { Button, Facts, Muted, Panel, Stack } from '../ui/index.ts';

const DECISIONS: Record<Outcome, string> = {
  approved: 'approve',
  rejected: 'reject',
  'sent-back': 'send back',
};

function Decided({ decision, isUnsent }: { decision: Decision; isUnsent: boolean }): ReactNode {
  const { outcome, at, comment, cuts } = decision;
  return (
    <>
      <div>
        {isUnsent ? (
          <>
            Your decision: {DECISIONS[outcome]} <UnsentBadge state="waiting" />
          </>
        ) : (
          <>
            {APPROVAL_STATES[outcome]} by {holderName(decision)} <Muted>{formatDateTime(at)}</Muted>
          </>
        )}
      </div>
      {comment && <div>“{comment}”</div>}
      {cuts.length > 0 && <Muted>{cuts.map(describeCut).join(' ')}</Muted>}
    </>
  );
}

/** Who has decided, who has it now, and who comes after. */
export function StepsPanel({ page }: { page: ApprovalPage }): ReactNode {
  const { id, request, state, holders, mine, unsent, reminding } = page;
  const { steps, passed, decision, reminders } = request;
  const remind = useDeskAction('approvals.remind');
  const decisions = [...passed, decision];
  const isWaiting = state === 'pending';
  const uid = useSession()?.uid;
  const isUnsent = unsent?.state === 'waiting';
  const latest = decision ?? passed.at(-1);
  const last = reminders.at(-1);
  const facts = steps.map((step, at) => {
    const made = decisions[at];
    let value = (
      <Muted>
        {describeStep(step)}
        {!isWaiting && ', not reached'}
      </Muted>
    );
    if (made)
      value = (
        <Decided decision={made} isUnsent={isUnsent && made === latest && made.uid === uid} />
      );
    else if (isWaiting && at === passed.length && holders.length > 0)
      value = isUnsent ? (
        <Muted>Goes to {eitherOf(holders)} once it is sent</Muted>
      ) : (
        <strong>Now with {eitherOf(holders)}</strong>
      );
    return { label: `${at + 1}. ${step.chain}`, value };
  });
  return (
    <Panel
      title="Steps"
      actions={
        mine &&
        holders.length > 0 &&
        !unsent &&
        !reminding && (
          <Button size="sm" icon={BellRing} onClick={() => remind.mutate({ id })}>
            Remind
          </Button>
        )
      }
    >
      <Stack gap={2}>
        <Facts facts={facts} />
        {reminding && <Muted role="status">Your reminder is waiting to be sent.</Muted>}
        {isWaiting && last && (
          <Muted role="status">
            {countOf(reminders.length, 'reminder')} sent, the last on {formatDateTime(last.at)}.
          </Muted>
        )}
      </Stack>
    </Panel>
  );
}
