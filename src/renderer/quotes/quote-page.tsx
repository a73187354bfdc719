import { MessageSquareQuote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { formatDateTime } from '../../domain/dates.ts';
import { quoteName, type QuoteRequest } from '../../domain/quotes/request.ts';
import { canMove, quoteState } from '../../domain/quotes/states.ts';
import { QUOTES_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useMay } from '../app/pages.ts';
import { StatementPanel } from '../comparison/statement-panel.tsx';
import { SampleBidders } from '../orders/sample-bidders.tsx';
import { RefusedChanges } from '../outbox/refused-changes.tsx';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { RequestPanel } from '../selling/quotes/request-panel.tsx';
import { Button, ButtonLink, EmptyState, Notice, Page } from '../ui/index.ts';
import { NextStep } from './next-step.tsx';
import { QuoteBadge } from './quote-badge.tsx';
import { CloseDialog, InviteDialog } from './quote-dialogs.tsx';
import { SellersPanel } from './sellers-panel.tsx';

function QuoteView({ request }: { request: QuoteRequest }): ReactNode {
  const [open, setOpen] = useState<'invite' | 'close' | null>(null);
  const acts = useMay('order');
  const { id, buyer, askedAt, costCentre } = request;
  const name = quoteName(request);
  const state = quoteState(request);
  const waiting = useWaitingChanges(id);
  const dialog = { request, onClose: () => setOpen(null) };
  return (
    <Page
      width="wide"
      crumbs={[{ label: 'Quotes', to: QUOTES_ROUTE }, { label: name }]}
      title={name}
      description={`${state === 'unsent' ? 'Written' : 'Asked'} by ${buyer.name} on ${formatDateTime(askedAt)}${costCentre ? `, for ${costCentre}` : ''}`}
      actions={
        <>
          <QuoteBadge state={state === 'closed' && waiting.length > 0 ? 'unsent' : state} />
          {acts && canMove(request, 'invite') && (
            <Button onClick={() => setOpen('invite')}>Invite more</Button>
          )}
          {acts && canMove(request, 'close') && (
            <Button onClick={() => setOpen('close')}>Close request</Button>
          )}
        </>
      }
    >
      <RefusedChanges to={id} />
      {waiting.length > 0 ? (
        <Notice tone="warning" title="Waiting to be sent">
          {waiting.map(({ description }) => description).join('. ')}
        </Notice>
      ) : (
        <NextStep request={request} />
      )}
      <SampleBidders id={id} />
      <StatementPanel id={id} />
      <SellersPanel request={request} />
      <RequestPanel request={request} listsLines />
      {open === 'invite' && <InviteDialog {...dialog} />}
      {open === 'close' && <CloseDialog {...dialog} />}
    </Page>
  );
}

export function QuotePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('quotes.get', { id })}>
      {(request) =>
        request ? (
          <QuoteView key={id} request={request} />
        ) : (
          <EmptyState
            icon={MessageSquareQuote}
            heading="h1"
            title="Request not found"
            action={<ButtonLink to={QUOTES_ROUTE}>View quotes</ButtonLink>}
          >
            If the marketplace refused it, it is among the changes waiting to be sent.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
