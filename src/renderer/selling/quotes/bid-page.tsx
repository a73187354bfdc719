import { MessageSquareQuote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { joinAddress } from '../../../domain/address.ts';
import type { Bid } from '../../../domain/api/bids.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { roundDeed } from '../../../domain/quotes/answer.ts';
import { BIDS_PATH, bidState } from '../../../domain/quotes/bid.ts';
import { latestOffer, quoteName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { awaitsSeller, canMove } from '../../../domain/quotes/states.ts';
import { stateName } from '../../../domain/states.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { EvidenceButton } from '../../orders/cases-panel.tsx';
import {
  Button,
  ButtonLink,
  EmptyState,
  Facts,
  Notice,
  Page,
  Panel,
  Row,
  Stack,
} from '../../ui/index.ts';
import { SELLER_ORDERS_PATH } from '../orders/paths.ts';
import { AnswerForm, useAnswerDrafts } from './answer-form.tsx';
import { AskedLine } from './answer-line.tsx';
import { BidBadge } from './bid-badge.tsx';
import { RoundPanel } from './round-panel.tsx';

function RequestPanel({
  request,
  listsLines,
}: {
  request: QuoteRequest;
  listsLines: boolean;
}): ReactNode {
  const { note, attachments } = request;
  const sites = [request, ...request.otherSites].map(({ shipTo, billTo, placeOfSupply }) => (
    <div key={shipTo.siteId}>
      {shipTo.name}, {joinAddress(shipTo.address)}. Place of supply: {stateName(placeOfSupply)}
      {billTo.gstin && ` (${billTo.gstin}${billTo.sez ? ', an SEZ unit' : ''})`}
    </div>
  ));
  const files = attachments.map((file) => <EvidenceButton key={file.path} file={file} />);
  const lines = request.lines.map((_, at) => <AskedLine key={at} request={request} at={at} />);
  const facts = [
    { label: 'Answer by', value: formatDay(request.answerBy) },
    { label: 'Required by', value: formatDay(request.requiredBy) },
    { label: 'Deliver to', value: sites },
    { label: 'Note', value: note && <span style={{ whiteSpace: 'pre-wrap' }}>{note}</span> },
    { label: 'Attachments', value: files.length > 0 ? <Row>{files}</Row> : null },
    { label: 'Items', value: listsLines ? <Stack gap={2}>{lines}</Stack> : null },
  ];
  return (
    <Panel title="The request">
      <Facts facts={facts} />
    </Panel>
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
      crumbs={[{ label: 'Quotes', to: BIDS_PATH }, { label: name }]}
      title={`${name} from ${request.companyName}`}
      description={`Asked by ${request.buyer.name} on ${formatDateTime(request.askedAt)}`}
      actions={
        <>
          <BidBadge {...{ state, holdsUntil, waiting }} />
          {mayAnswer && !isAnswering && (
            <Button onClick={() => setIsRevising(true)}>Revise your answer</Button>
          )}
        </>
      }
    >
      <Stack>
        {state === 'won' && (
          <Notice tone="success" title="Your quote has won">
            The lines that the buyer has awarded you are in{' '}
            <Link to={SELLER_ORDERS_PATH}>Orders</Link>.
          </Notice>
        )}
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
        {rounds
          .map((round, at) => (
            <RoundPanel
              key={round.id}
              request={request}
              round={round}
              title={`Round ${at + 1}: ${round.name} ${roundDeed(round, rounds[at - 1])}`}
              when={formatDateTime(round.at)}
            />
          ))
          .reverse()}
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
            action={<ButtonLink to={BIDS_PATH}>View quotes</ButtonLink>}
          >
            You have not been asked to quote for this.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
