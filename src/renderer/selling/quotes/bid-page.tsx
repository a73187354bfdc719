import { MessageSquareQuote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Bid } from '../../../domain/api/bids.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { countOf } from '../../../domain/money.ts';
import { bidState } from '../../../domain/quotes/bid.ts';
import { latestOffer, quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { awaitsSeller, canMove } from '../../../domain/quotes/states.ts';
import { BIDS_ROUTE, SELLER_ORDERS_ROUTE } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Button, ButtonLink, EmptyState, Notice, Page, Stack } from '../../ui/index.ts';
import { AnswerForm, useAnswerDrafts } from './answer-form.tsx';
import { AskedLine } from './answer-line.tsx';
import { BidBadge } from './bid-badge.tsx';
import { RequestPanel } from './request-panel.tsx';
import { RoundPanel, Rounds } from './round-panel.tsx';

function WonNotice({ request }: { request: QuoteRequest }): ReactNode {
  const won = request.outcome?.award?.lines.map(({ line }) => line).sort((a, b) => a - b);
  const share = won ? ` ${won.length} of ${countOf(request.lines.length, 'line')}` : '';
  return (
    <Notice tone="success" title={`Your quote has won${share}`}>
      <Stack gap={2}>
        {won && (
          <Stack gap={1} role="list" aria-label="Lines won">
            {won.map((line) => (
              <div key={line} role="listitem">
                <AskedLine request={request} at={line} />
              </div>
            ))}
          </Stack>
        )}
        <div>
          What you are to supply is in <Link to={SELLER_ORDERS_ROUTE}>Orders</Link>.
        </div>
      </Stack>
    </Notice>
  );
}

function BidView({ bid }: { bid: Bid }): ReactNode {
  const { request, unsent, barred } = bid;
  const invited = request.invited[0]!;
  const { rounds } = invited;
  const [state, name, waiting] = [bidState(request), quoteName(request), unsent?.reason === null];
  const [isRevising, setIsRevising] = useState(false);
  const hasDraft = useAnswerDrafts(({ typed }) => request.id in typed);
  const isOpen = canMove(request, 'answer');
  const mayAnswer = isOpen && !barred && !waiting;
  const isAnswering =
    mayAnswer && (awaitsSeller(invited) || isRevising || hasDraft || unsent !== null);
  const holdsUntil = latestOffer(request, invited.seller.id)?.holdsUntil ?? null;
  return (
    <Page
      width="wide"
      crumbs={[{ label: 'Quotes', to: BIDS_ROUTE }, { label: name }]}
      title={`${name} from ${request.companyName}`}
      description={`Asked by ${request.buyer.name} on ${formatDateTime(request.askedAt)}`}
      actions={
        <>
          <BidBadge state={state} holdsUntil={holdsUntil} waiting={waiting} />
          {mayAnswer && !isAnswering && (
            <Button onClick={() => setIsRevising(true)}>Revise your answer</Button>
          )}
        </>
      }
    >
      <Stack>
        {state === 'won' && <WonNotice request={request} />}
        {isOpen && barred && <Notice tone="warning">{barred}</Notice>}
        {unsent?.reason && (
          <Notice tone="danger" title="Your answer was not taken">
            {unsent.reason}
          </Notice>
        )}
        <RequestPanel
          request={request}
          listsLines={!isAnswering && !waiting && rounds.length === 0}
        />
        {isAnswering && <AnswerForm bid={bid} onDone={() => setIsRevising(false)} />}
        {unsent?.reason === null && (
          <RoundPanel
            request={request}
            round={{ ...unsent.answer, freightGstRate: unsent.answer.freightGstRate ?? 0 }}
            title="Your answer"
            when="The buyer does not have it yet"
          />
        )}
        <Rounds request={request} />
      </Stack>
    </Page>
  );
}

export function BidPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('bids.get', { id })}>
      {(bid) =>
        bid ? (
          <BidView key={id} bid={bid} />
        ) : (
          <EmptyState
            icon={MessageSquareQuote}
            heading="h1"
            title="Request not found"
            action={<ButtonLink to={BIDS_ROUTE}>View quotes</ButtonLink>}
          >
            You have not been asked to quote for this.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
