import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { SellerUnderReview } from '../../../domain/api/onboarding.ts';
import { SELLER_REVIEW_ROUTE, SELLERS_ROUTE } from '../../../domain/routes.ts';
import { SELLER_ROLES, SELLER_STATES } from '../../../domain/seller-account.ts';
import {
  handOverWarning,
  isApplicant,
  SELLER_MOVES,
  type SellerMove,
} from '../../../domain/seller-application.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import {
  BankPanel,
  bankText,
  CompanyPanel,
  DocumentsPanel,
} from '../../selling/account/panels.tsx';
import { Button, Muted, Notice, Page, Panel, Row, Stack } from '../../ui/index.ts';
import { DecisionDialog, type Decision } from './decision-dialog.tsx';

const CONSEQUENCES: Record<Exclude<SellerMove, 'verify'>, string> = {
  'send-back': 'The seller corrects the application and sends it again.',
  suspend: 'Its goods go off sale. It must still send the orders that it has.',
  reinstate: 'Its goods go on sale again.',
  end: 'This cannot be undone. The account can no longer sell or work on orders, so any open ones are left to operators.',
};

function moveDecision(seller: SellerUnderReview, move: SellerMove): Decision {
  const { id: sellerId, name, gstin, revision } = seller;
  const { label, to, needsReason } = SELLER_MOVES[move];
  return {
    label,
    needsReason,
    about: name,
    done: `${name}: ${SELLER_STATES[to].toLowerCase()}.`,
    consequence: move === 'verify' ? handOverWarning(gstin) : CONSEQUENCES[move],
    send: (reason) => callDesk('sellerReview.decide', { sellerId, revision, move, reason }),
  };
}

function bankDecision(seller: SellerUnderReview, verified: boolean): Decision {
  const { id: sellerId, revision, proposedBank } = seller;
  return {
    label: verified ? 'Verify' : 'Refuse',
    about: 'the new bank account',
    needsReason: !verified,
    consequence: verified
      ? `Payouts will go to ${bankText(proposedBank!)}.`
      : 'Payouts keep going to the present account.',
    done: `The new bank account is ${verified ? 'verified' : 'refused'}.`,
    send: (reason) => callDesk('sellerReview.decideBank', { sellerId, revision, verified, reason }),
  };
}

function GstinNotices({ seller: { gstin, holder } }: { seller: SellerUnderReview }): ReactNode {
  const listed = useDesk('catalogue.seller', { id: gstin }).data?.seller;
  return (
    <>
      {listed && (
        <Notice
          tone="warning"
          title={`The catalogue already sells under this GSTIN, as ${listed.name}`}
        >
          {handOverWarning(gstin)} <Link to={`/sellers/${gstin}`}>See those products</Link>
        </Notice>
      )}
      {holder && (
        <Notice tone="warning" title="Another account was verified for this GSTIN">
          <Link to={`${SELLER_REVIEW_ROUTE}/${holder.id}`}>{holder.name}</Link>{' '}
          {holder.state === 'ended'
            ? 'has ended. Verifying this one hands it those products and orders.'
            : 'still has it. This one can be verified only after that one is ended.'}
        </Notice>
      )}
    </>
  );
}

function Review({ seller }: { seller: SellerUnderReview }): ReactNode {
  const [decision, setDecision] = useState<Decision | null>(null);
  const { name, state, reason, proposedBank, members } = seller;
  const button = (label: string, made: Decision): ReactNode => (
    <Button
      key={label}
      variant={made.needsReason ? undefined : 'primary'}
      onClick={() => setDecision(made)}
    >
      {label}
    </Button>
  );
  const moves = (Object.keys(SELLER_MOVES) as SellerMove[])
    .filter((move) => SELLER_MOVES[move].from.includes(state))
    .map((move) => button(SELLER_MOVES[move].label, moveDecision(seller, move)));
  const bankActions = proposedBank &&
    !isApplicant(state) && [
      button('Verify new account', bankDecision(seller, true)),
      button('Refuse', bankDecision(seller, false)),
    ];
  return (
    <Page
      width="narrow"
      title={name}
      crumbs={[{ label: 'Sellers', to: SELLERS_ROUTE }, { label: name }]}
      actions={moves}
    >
      {reason && <Notice title={SELLER_STATES[state]}>{reason}</Notice>}
      {isApplicant(state) && <GstinNotices seller={seller} />}
      <CompanyPanel seller={seller} />
      <BankPanel seller={seller} actions={bankActions} />
      <DocumentsPanel seller={seller} />
      <Panel title="Members">
        <Stack gap={2}>
          {members.length === 0 && <Muted>Nobody signs in for this seller.</Muted>}
          {members.map((member) => (
            <Row key={member.uid} justify="space-between">
              {member.name} <Muted>{SELLER_ROLES[member.role]}</Muted>
            </Row>
          ))}
        </Stack>
      </Panel>
      {decision && <DecisionDialog decision={decision} onClose={() => setDecision(null)} />}
    </Page>
  );
}

export function ReviewPage(): ReactNode {
  const { id: sellerId = '' } = useParams();
  return (
    <Loaded query={useDesk('sellerReview.get', { sellerId })}>
      {(seller) => <Review key={seller.id} seller={seller} />}
    </Loaded>
  );
}
