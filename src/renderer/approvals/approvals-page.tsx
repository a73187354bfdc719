import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { ApprovalCard } from '../../domain/api/approvals.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ForTeams } from '../team/for-teams.tsx';
import { approvalPath } from '../team/paths.ts';
import { Card, EmptyState, Muted, Page, Pagination, Panel, Table } from '../ui/index.ts';
import { ApprovalBadge } from './approval-badge.tsx';

function RequestTable({
  label,
  cards,
}: {
  label: string;
  cards: readonly ApprovalCard[];
}): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          {['Request', 'From', 'Cost centre', 'Status'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          <th scope="col" data-numeric>
            Amount
          </th>
        </tr>
      </thead>
      <tbody>
        {cards.map((card) => (
          <tr key={card.id}>
            <th scope="row">
              <div>
                <Link to={approvalPath(card.id)}>{card.firstProduct}</Link>
              </div>
              <Muted>
                {countOf(card.lineCount, 'line')} · {formatDateTime(card.requestedAt)}
              </Muted>
            </th>
            <td>{card.mine ? 'You' : card.requestedBy}</td>
            <td>{card.costCentre ?? '–'}</td>
            <td>
              <ApprovalBadge {...card} />
            </td>
            <td data-numeric>
              <strong>{formatRupees(card.total)}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Waiting({ cards }: { cards: readonly ApprovalCard[] }): ReactNode {
  return cards.length > 0 ? (
    <Panel flush title="Waiting for you">
      <RequestTable label="Waiting for you" cards={cards} />
    </Panel>
  ) : (
    <Card>
      <EmptyState icon={Inbox} title="Nothing is waiting for you">
        You are told when a request needs you.
      </EmptyState>
    </Card>
  );
}

function Others(): ReactNode {
  const [params, setParams] = useSearchParams();
  const asked = Number.parseInt(params.get('page')?.slice(0, 9) ?? '') || 1;
  return (
    <Loaded query={useDesk('approvals.others', { page: asked }, { keepPrevious: true })}>
      {({ cards, page, pageCount }) =>
        cards.length > 0 && (
          <Panel
            flush
            title="Other requests"
            actions={
              <Pagination
                page={page}
                pageCount={pageCount}
                onChange={(next) => setParams({ page: String(next) })}
              />
            }
          >
            <RequestTable label="Other requests" cards={cards} />
          </Panel>
        )
      }
    </Loaded>
  );
}

export function ApprovalsPage(): ReactNode {
  const waiting = useDesk('approvals.waiting');
  return (
    <Page crumbs={[{ label: 'Approvals' }]} title="Approvals">
      <ForTeams>
        {() => (
          <>
            <Loaded query={waiting}>{(cards) => <Waiting cards={cards} />}</Loaded>
            <Others />
          </>
        )}
      </ForTeams>
    </Page>
  );
}
