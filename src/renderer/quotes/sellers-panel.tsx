import { useState, type ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { countOf } from '../../domain/money.ts';
import { sellerName, type Seller } from '../../domain/product.ts';
import { regretsAll, roundDeed } from '../../domain/quotes/answer.ts';
import type { Invited, QuoteRequest, Round } from '../../domain/quotes/request.ts';
import { awaitsSeller, canMove, quoteState } from '../../domain/quotes/states.ts';
import { useMay } from '../app/pages.ts';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { Rounds } from '../selling/quotes/round-panel.tsx';
import { Badge, Button, Panel, Row, Table } from '../ui/index.ts';
import { CounterDialog } from './counter-dialog.tsx';

function lastWord({ rounds, invitedAt }: Invited): string {
  const last = rounds.at(-1);
  if (!last) return `Asked on ${formatDateTime(invitedAt)}`;
  return `${last.name} ${roundDeed(last, rounds.at(-2))} on ${formatDateTime(last.at)}`;
}

/** Who was asked, and below it every round with the one that is chosen. */
export function SellersPanel({ request }: { request: QuoteRequest }): ReactNode {
  const [shownId, setShownId] = useState<string | null>(null);
  const [countering, setCountering] = useState<{ seller: Seller; offer: Round } | null>(null);
  const mayCounter = useMay('order') && canMove(request, 'counter');
  const isUnsent = quoteState(request) === 'unsent';
  const waiting = useWaitingChanges(request.id).flatMap(({ about }) => about);
  const shown = request.invited.find(({ seller }) => seller.id === shownId);

  function row(invited: Invited): ReactNode {
    const { seller, rounds } = invited;
    const offer = awaitsSeller(invited) ? null : rounds.at(-1)!;
    const name = sellerName(seller);
    const unsent =
      isUnsent || waiting.includes(`${request.id}/${seller.id}`)
        ? 'Request'
        : rounds.some(({ id }) => waiting.includes(id)) && 'Counter';
    return (
      <tr key={seller.id}>
        <th scope="row" data-name>
          {name}{' '}
          {request.outcome?.state === 'awarded' &&
            request.outcome.sellerIds.includes(seller.id) && <Badge tone="success">Awarded</Badge>}
          {!offer && !unsent && canMove(request, 'answer') && (
            <Badge tone="brand">Yet to answer</Badge>
          )}
        </th>
        <td>
          {unsent ? <Badge tone="warning">{unsent} waiting to be sent</Badge> : lastWord(invited)}
        </td>
        <td>
          <Row justify="end">
            {rounds.length > 0 && (
              <Button
                size="sm"
                variant="ghost"
                aria-description={name}
                aria-expanded={invited === shown}
                onClick={() => setShownId(invited === shown ? null : seller.id)}
              >
                {invited === shown ? 'Hide' : 'Show'} {countOf(rounds.length, 'round')}
              </Button>
            )}
            {mayCounter && offer && !regretsAll(offer) && (
              <Button
                size="sm"
                aria-description={name}
                onClick={() => setCountering({ seller, offer })}
              >
                Counter
              </Button>
            )}
          </Row>
        </td>
      </tr>
    );
  }

  return (
    <>
      <Panel
        flush
        title={`${countOf(request.invited.length, 'seller')} ${isUnsent ? 'to ask' : 'asked'}`}
      >
        <Table label="Sellers asked" dense>
          <thead>
            <tr>
              <th scope="col">Seller</th>
              <th scope="col">Latest</th>
              <th scope="col">
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>{request.invited.map(row)}</tbody>
        </Table>
      </Panel>
      {shown && <Rounds request={{ ...request, invited: [shown] }} />}
      {countering && (
        <CounterDialog request={request} {...countering} onClose={() => setCountering(null)} />
      )}
    </>
  );
}
