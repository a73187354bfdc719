import { Check, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApprovalCard } from '../../domain/api/approvals.ts';
import { countOf, formatRupees, sumOf } from '../../domain/money.ts';
import { may } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { DayFilters, DeskTable, useTableView, WorkTable, type TableView } from '../tables/index.ts';
import { ForTeams } from '../team/for-teams.tsx';
import { askToConfirm, Button, EmptyState, Page, Tabs, toast } from '../ui/index.ts';
import { ALL_COLUMNS, waitingColumns } from './request-columns.tsx';
import { OwnStandIn } from './stand-in.tsx';

function ApproveMany({ cards, onDone }: { cards: ApprovalCard[]; onDone: () => void }): ReactNode {
  const approve = useDeskAction('approvals.approveMany');
  const mayDecide = cards.filter(({ canDecide }) => canDecide);
  if (mayDecide.length === 0) return null;
  const count = countOf(mayDecide.length, 'request');

  async function confirm(): Promise<void> {
    const total = formatRupees(sumOf(mayDecide, (card) => card.total));
    const ordering = mayDecide.filter(({ approvalOrders }) => approvalOrders).length;
    const revisions = mayDecide.flatMap(({ revision }) => revision ?? []);
    const body = [
      `${total} in all, with GST.`,
      revisions.length > 0 &&
        `That counts the whole of ${countOf(revisions.length, 'order')} already placed: ${revisions.join('; ')}.`,
      ordering > 0 && `Your approval orders ${ordering} of them.`,
    ]
      .filter(Boolean)
      .join(' ');
    if (!(await askToConfirm({ title: `Approve ${count}?`, body, confirmLabel: 'Approve' })))
      return;
    const requests = mayDecide.map(({ id, step }) => ({ id, step }));
    const refused = await approve.mutateAsync({ requests }).catch(() => []);
    if (refused.length > 0)
      toast.error(`Not approved: ${refused.map(({ id, reason }) => `${id}: ${reason}`).join(' ')}`);
    onDone();
  }
  return (
    <Button
      size="sm"
      variant="primary"
      icon={Check}
      busy={approve.isPending}
      onClick={() => void confirm()}
    >
      Approve {count}
    </Button>
  );
}

function Waiting({ view, cards }: { view: TableView; cards: ApprovalCard[] }): ReactNode {
  const budgets = useDesk('budgets.list').data ?? [];
  return (
    <WorkTable
      label="Waiting for you"
      view={view}
      columns={waitingColumns(budgets)}
      rowId={({ id }) => id}
      rows={cards}
      actions={(selected, clear) => <ApproveMany cards={selected} onDone={clear} />}
      empty={
        <EmptyState icon={Inbox} title="Nothing is waiting for you">
          You are told when a request needs you.
        </EmptyState>
      }
    />
  );
}

function All({ view }: { view: TableView }): ReactNode {
  const days = { from: view.day('from'), to: view.day('to') };
  return (
    <DeskTable
      call="approvals.list"
      input={days}
      label="All requests"
      view={view}
      columns={ALL_COLUMNS}
      rowId={({ id }) => id}
      searchHint="Product, buyer, site or cost centre"
      filters={<DayFilters view={view} />}
      empty={
        <EmptyState icon={Inbox} title="No requests yet">
          A checkout that meets an approval chain is listed here.
        </EmptyState>
      }
    />
  );
}

function Requests({ approves }: { approves: boolean }): ReactNode {
  const view = useTableView('-at');
  return (
    <Loaded query={useDesk('approvals.waiting')}>
      {(cards) => {
        const usual = approves || cards.length > 0 ? 'waiting' : 'all';
        const tab = view.choice('show', { waiting: true, all: true }) ?? usual;
        return (
          <Tabs
            label="Requests"
            tabs={[
              { value: 'waiting', label: 'Waiting for you', count: cards.length },
              { value: 'all', label: 'All requests' },
            ]}
            value={tab}
            onChange={(show) => view.set({ show, from: undefined, to: undefined, sort: undefined })}
          >
            {tab === 'waiting' ? <Waiting view={view} cards={cards} /> : <All view={view} />}
          </Tabs>
        );
      }}
    </Loaded>
  );
}

export function ApprovalsPage(): ReactNode {
  return (
    <Page width="wide" title="Approvals" actions={<OwnStandIn />}>
      <ForTeams>{({ role }) => <Requests approves={may(role, 'approve')} />}</ForTeams>
    </Page>
  );
}
