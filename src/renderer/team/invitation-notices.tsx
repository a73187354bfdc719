import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROLE_LABELS } from '../../domain/roles.ts';
import type { ReceivedInvitation } from '../../domain/team.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { askToConfirm, Button, Notice, Row, toast } from '../ui/index.ts';

function InvitationNotice({
  companyId,
  companyName,
  invitedBy,
  role,
}: ReceivedInvitation): ReactNode {
  const current = useDesk('company.get').data;
  const accept = useDeskAction('invitations.accept');
  const decline = useDeskAction('invitations.decline');

  async function join(): Promise<void> {
    const body = `You will no longer see the orders of ${current?.name}. If you are its only member, it is kept for you and comes back when you leave ${companyName}.`;
    if (
      current &&
      !(await askToConfirm({ title: `Move to ${companyName}?`, body, confirmLabel: 'Join' }))
    )
      return;
    // This notice is gone by the time of the answer, and `mutate`'s callbacks with it.
    await accept.mutateAsync({ companyId }).then(
      () => toast.success(`You have joined ${companyName}.`),
      () => {},
    );
  }

  return (
    <Notice
      icon={UsersRound}
      title={`${invitedBy} invites you to ${companyName}`}
      action={
        <Row>
          <Button size="sm" busy={decline.isPending} onClick={() => decline.mutate({ companyId })}>
            Decline
          </Button>
          <Button size="sm" variant="primary" busy={accept.isPending} onClick={() => void join()}>
            Join
          </Button>
        </Row>
      }
    >
      Your role would be {ROLE_LABELS[role]}.
    </Notice>
  );
}

export function InvitationNotices(): ReactNode {
  const received = useDesk('invitations.get').data?.received ?? [];
  return received.map((each) => (
    <InvitationNotice key={`${each.companyId}/${each.contact}`} {...each} />
  ));
}
