import { Banknote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Payee } from '../../../domain/api/seller-statement.ts';
import { formatRupees, sumOf } from '../../../domain/money.ts';
import { SELLER_STATES } from '../../../domain/seller-account.ts';
import { payableOf } from '../../../domain/seller-statement/statement.ts';
import { Loaded } from '../../app/loaded.tsx';
import { actionsColumn, useTableView, WorkTable, type Column } from '../../tables/index.ts';
import { Button, EmptyState, ErrorState, Page } from '../../ui/index.ts';
import { PayoutDialog } from './payout-dialog.tsx';
import { usePayees } from './use-payees.ts';

const payableTo = ({ ledger }: Payee): number => payableOf(ledger);

const COLUMNS: Column<Payee>[] = [
  { id: 'name', title: 'Seller', wraps: true, value: ({ name }) => name },
  { id: 'gstin', title: 'GSTIN', hidden: true, value: ({ gstin }) => gstin },
  { id: 'state', title: 'Status', value: ({ state }) => SELLER_STATES[state] },
  {
    id: 'bank',
    title: 'Bank account',
    value: ({ bank }) => (bank ? `Ending ${bank.number.slice(-4)}` : 'None verified'),
  },
  { id: 'balance', title: 'Balance', type: 'amount', value: ({ ledger }) => ledger.balance },
  { id: 'withheld', title: 'Not received yet', type: 'amount', value: (s) => s.ledger.withheld },
  { id: 'payable', title: 'Payable', type: 'amount', value: payableTo },
];

export function PayoutsPage(): ReactNode {
  const view = useTableView('-payable');
  const list = usePayees();
  const [paying, setPaying] = useState<Payee | null>(null);
  const actions = actionsColumn<Payee>(
    (seller) =>
      seller.bank &&
      payableTo(seller) > 0 && (
        <Button
          size="sm"
          aria-label={`Record payout to ${seller.name}`}
          onClick={() => setPaying(seller)}
        >
          Record payout
        </Button>
      ),
  );
  const total = list.data && `${formatRupees(sumOf(list.data.sellers, payableTo))} is payable. `;
  return (
    <Page
      width="wide"
      title="Payouts"
      description={`${total ?? ''}A sale counts once its buyer has paid, and a negative balance carries over.`}
      actions={
        <Button busy={list.isFetching} onClick={() => void list.refetch()}>
          Refresh
        </Button>
      }
    >
      {list.isError ? (
        <ErrorState error={list.error} onRetry={list.refetch} />
      ) : (
        <Loaded query={list}>
          {({ sellers }) => (
            <WorkTable
              label="Payouts"
              view={view}
              columns={[...COLUMNS, actions]}
              rowId={({ id }) => id}
              rows={sellers.filter(({ ledger }) => ledger.rows > 0)}
              empty={
                <EmptyState icon={Banknote} title="Nothing is owed to any seller">
                  A seller is listed here from its first sale or fee.
                </EmptyState>
              }
            />
          )}
        </Loaded>
      )}
      {paying?.bank && (
        <PayoutDialog seller={paying} bank={paying.bank} onClose={() => setPaying(null)} />
      )}
    </Page>
  );
}
