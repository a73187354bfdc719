import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { MatchList, OrderMatch } from '../../domain/api/receipts.ts';
import { formatRupees } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { orderPath, sellerName } from '../orders/labels.ts';
import { ForTeams } from '../team/for-teams.tsx';
import {
  Badge,
  Card,
  EmptyState,
  Muted,
  Page,
  Pagination,
  Panel,
  Table,
  Tabs,
} from '../ui/index.ts';

const VIEWS = [
  { value: 'all', label: 'All' },
  { value: 'different', label: 'With a difference' },
  { value: 'uncounted', label: 'Not counted' },
] as const;

function Mark({ ordered, invoiced, uncounted, difference }: OrderMatch): ReactNode {
  if (difference > 0)
    return <Badge tone="danger">{formatRupees(difference)} short or damaged</Badge>;
  if (uncounted > 0) return <Badge tone="warning">Not counted</Badge>;
  return invoiced < ordered ? (
    <Badge tone="warning">Partly invoiced</Badge>
  ) : (
    <Badge tone="success">None</Badge>
  );
}

function Matches({
  matches,
  page,
  pageCount,
  onPage,
}: MatchList & { onPage: (page: number) => void }): ReactNode {
  if (matches.length === 0) {
    return (
      <Card>
        <EmptyState icon={ClipboardCheck} title="No orders here">
          An order is listed once its seller has shipped and invoiced some of it.
        </EmptyState>
      </Card>
    );
  }
  return (
    <Panel
      flush
      title="Shipped orders"
      actions={<Pagination page={page} pageCount={pageCount} onChange={onPage} />}
    >
      <Table label="Ordered, received and invoiced">
        <thead>
          <tr>
            <th scope="col">Order</th>
            <th scope="col">Invoices</th>
            {['Ordered', 'Received', 'Invoiced'].map((heading) => (
              <th key={heading} scope="col" data-numeric>
                {heading}
              </th>
            ))}
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {matches.map((match) => (
            <tr key={match.id}>
              <th scope="row">
                <div>
                  <Link to={orderPath(match.id)}>{match.poNumber}</Link>
                </div>
                <Muted>{sellerName(match.seller)}</Muted>
              </th>
              <td>{match.invoices.join(', ')}</td>
              {(['ordered', 'received', 'invoiced'] as const).map((part) => (
                <td key={part} data-numeric>
                  {formatRupees(match[part])}
                </td>
              ))}
              <td>
                <Mark {...match} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function ReceiptsPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const view = VIEWS.find(({ value }) => value === params.get('show')) ?? VIEWS[0];
  const [page, setPage] = useState(1);
  const matches = useDesk('receipts.match', { view: view.value, page }, { keepPrevious: true });
  return (
    <Page
      crumbs={[{ label: 'Goods receipts' }]}
      title="Goods receipts"
      description="What was ordered, received and invoiced, at the order's prices with GST. Open an order to count a shipment."
    >
      <ForTeams>
        {() => (
          <Loaded query={matches}>
            {(list) => (
              <Tabs
                label="Orders to show"
                tabs={VIEWS.map(({ value, label }) => ({
                  value,
                  label,
                  count: list.counts[value],
                }))}
                value={view.value}
                onChange={(show) => {
                  setPage(1);
                  setParams({ show });
                }}
              >
                <Matches {...list} onPage={setPage} />
              </Tabs>
            )}
          </Loaded>
        )}
      </ForTeams>
    </Page>
  );
}
