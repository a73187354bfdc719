import { MailCheck, UserRoundPlus, UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { may } from '../../domain/roles.ts';
import { BusinessDetailsPanel } from '../account/business-details-panel.tsx';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Button, Card, EmptyState, Notice, Page, toast } from '../ui/index.ts';
import { MembersPanel } from './members-panel.tsx';
import { InviteDialog } from './standing-dialogs.tsx';

function VerifyEmail(): ReactNode {
  const email = useDesk('invitations.get').data?.unverifiedEmail;
  const verify = useDeskAction('invitations.verifyEmail', {
    onDone: ({ verified }) =>
      verified
        ? toast.success('Your address is verified.')
        : toast.info(`Follow the link that we sent to ${email}, then check again.`),
  });
  if (!email) return null;
  return (
    <Notice
      icon={MailCheck}
      title="Expecting an invitation?"
      action={
        <Button size="sm" busy={verify.isPending} onClick={() => verify.mutate()}>
          {verify.isSuccess ? 'Check again' : 'Verify my address'}
        </Button>
      }
    >
      Invitations to {email} show once you have verified that it is yours.
    </Notice>
  );
}

export function TeamPage(): ReactNode {
  const company = useDesk('company.get');
  const team = useDesk('team.get').data;
  const [inviting, setInviting] = useState(false);
  const invite = company.data && may(company.data.role, 'manageMembers') && (
    <Button variant="primary" icon={UserRoundPlus} onClick={() => setInviting(true)}>
      Invite a colleague
    </Button>
  );
  return (
    <Page
      crumbs={[{ label: 'Team' }]}
      title="Team"
      description={company.data?.name}
      actions={company.data?.isTeam && invite}
    >
      <VerifyEmail />
      <Loaded query={company}>
        {(known) => {
          if (!known) return <BusinessDetailsPanel />;
          if (known.isTeam || team?.members[0]?.limit != null)
            return team && <MembersPanel company={known} team={team} />;
          return (
            <Card>
              <EmptyState icon={UsersRound} title="Buy as a team" action={invite}>
                Colleagues share the company's sites, orders, lists and points. You decide who may
                order how much, and who approves the rest.
              </EmptyState>
            </Card>
          );
        }}
      </Loaded>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
