import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { SELLER_ACCOUNT_ROUTE } from '../../../domain/routes.ts';
import { SELLER_ROLES } from '../../../domain/seller-account.ts';
import type { ReceivedSellerInvitation } from '../../../domain/seller-application.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Redirect } from '../../app/redirect.tsx';
import { useLoginRoute, useSession } from '../../app/session.ts';
import {
  Button,
  ButtonLink,
  EmptyState,
  Loading,
  Notice,
  Page,
  Row,
  toast,
} from '../../ui/index.ts';
import { ApplicationForm } from './application-form.tsx';

function Invitation({
  sellerId,
  sellerName,
  invitedBy,
  role,
}: ReceivedSellerInvitation): ReactNode {
  const answer = useDeskAction('sellerMembers.answer');
  return (
    <Notice
      icon={Store}
      title={`${invitedBy} invites you to sell for ${sellerName}`}
      action={
        <Row>
          <Button
            size="sm"
            disabled={answer.isPending}
            onClick={() => answer.mutate({ sellerId, joins: false })}
          >
            Decline
          </Button>
          <Button
            size="sm"
            variant="primary"
            disabled={answer.isPending}
            onClick={() => answer.mutate({ sellerId, joins: true })}
          >
            Join
          </Button>
        </Row>
      }
    >
      Your role would be {SELLER_ROLES[role]}.
    </Notice>
  );
}

/** An invitation to an address shows only once its owner has proved it to be theirs. */
function UnverifiedAddress(): ReactNode {
  const email = useDesk('invitations.get').data?.unverifiedEmail;
  const verify = useDeskAction('invitations.verifyEmail', {
    onDone: ({ verified }) =>
      toast.info(
        verified ? `${email} is verified.` : `Open the link sent to ${email}, then try again.`,
      ),
  });
  if (!email) return null;
  return (
    <Notice
      action={
        <Button size="sm" busy={verify.isPending} onClick={() => verify.mutate()}>
          Verify address
        </Button>
      }
    >
      Invited to a seller account at {email}? Verify that address to see the invitation.
    </Notice>
  );
}

function Start(): ReactNode {
  const session = useSession();
  const [login, register] = [useLoginRoute(), useLoginRoute('/register')];
  const url = useDesk('app.settings').data?.sellerSite;
  const profile = useDesk('profile.get', undefined, { enabled: Boolean(session) });
  const openLink = useDeskAction('app.openLink');
  if (url) {
    const open = <Button onClick={() => openLink.mutate({ url })}>Open the seller site</Button>;
    return <EmptyState icon={Store} title="Apply on the seller site" action={open} />;
  }
  if (session === undefined) return <Loading />;
  if (session) {
    return (
      <Loaded query={profile}>
        {(me) => (
          <ApplicationForm
            key={session.uid}
            known={{ email: me?.email ?? '', phone: me?.phone ?? '' }}
          />
        )}
      </Loaded>
    );
  }
  const ways = (
    <Row>
      <ButtonLink variant="primary" to={register}>
        Register to sell
      </ButtonLink>
      <ButtonLink to={login}>Sign In</ButtonLink>
    </Row>
  );
  return (
    <EmptyState icon={Store} title="Register or sign in to apply" action={ways}>
      Have your GST certificate, your PAN card and a cancelled cheque ready, and your Udyam
      certificate if you have one.
    </EmptyState>
  );
}

export function BecomePage(): ReactNode {
  const seller = useDesk('capacities.get').data?.seller;
  const received = useDesk('sellerMembers.received').data ?? [];
  if (seller && received.length === 0) return <Redirect to={SELLER_ACCOUNT_ROUTE} />;
  return (
    <Page
      width="narrow"
      title="Become a Seller"
      description="The marketplace verifies your details, and then you list your products."
    >
      {received.map((each) => (
        <Invitation key={`${each.sellerId}/${each.contact}`} {...each} />
      ))}
      <UnverifiedAddress />
      {seller ? (
        <Notice
          action={
            <ButtonLink size="sm" to={SELLER_ACCOUNT_ROUTE}>
              Seller account
            </ButtonLink>
          }
        >
          You sell for {seller.name}. To join another seller, leave that account first.
        </Notice>
      ) : (
        <Start />
      )}
    </Page>
  );
}
