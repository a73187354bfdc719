import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime, isoDate } from '../../domain/dates.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { countOf } from '../../domain/money.ts';
import type { QuoteOutcome, QuoteRequest } from '../../domain/quotes/request.ts';
import { awaitsSeller, quoteState } from '../../domain/quotes/states.ts';
import { approvalRoute, orderRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Notice, Row } from '../ui/index.ts';

function AwardLinks({ checkoutId }: { checkoutId: string }): ReactNode {
  const orders = useDesk('orders.ofCheckout', { checkoutId }).data ?? [];
  const approval = useDesk('approvals.get', { id: checkoutId }).data;
  return (
    <Row gap={4}>
      {orders.map(({ id, poNumber }) => (
        <Link key={id} to={orderRoute(id)}>
          Order {poNumber}
        </Link>
      ))}
      {approval && <Link to={approvalRoute(checkoutId)}>Request for approval</Link>}
    </Row>
  );
}

function Outcome({ state, by, at, reason, checkoutId }: QuoteOutcome): ReactNode {
  const deed = `by ${by} on ${formatDateTime(at)}`;
  if (state === 'closed') return <Notice title={`Closed ${deed}`}>{reason}</Notice>;
  const links = checkoutId && <AwardLinks checkoutId={checkoutId} />;
  return state === 'awarded' ? (
    <Notice tone="success" title={`Awarded ${deed}`}>
      {links}
    </Notice>
  ) : (
    <Notice title="An approver acts next. Nothing is ordered yet.">{links}</Notice>
  );
}

/** Where the request stands, and who acts next. */
export function NextStep({ request }: { request: QuoteRequest }): ReactNode {
  const { outcome, invited, answerBy } = request;
  if (outcome) return <Outcome {...outcome} />;
  const state = quoteState(request);
  if (state === 'unsent')
    return <Notice>It is saved on this computer. No seller has it until it is sent.</Notice>;
  const awaited = invited.filter(awaitsSeller).length;
  const isLate = awaited > 0 && answerBy < isoDate(Date.now());
  const next =
    state === 'asked'
      ? 'Sellers act next.'
      : 'A buyer acts next: award, counter, invite more or close.';
  return (
    <Notice tone={isLate ? 'warning' : undefined}>
      {next}
      {awaited > 0 &&
        ` Waiting for ${countOf(awaited, 'seller')}: answers ${isLate ? 'were' : 'are'} due by ${formatDay(answerBy)}.`}
    </Notice>
  );
}
