import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  amountLeft,
  BANK_CREDIT_STATES,
  describeShares,
  oneLine,
  stateOf,
  type BankCredit,
} from '../../../domain/bank/credit.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import {
  actionsColumn,
  ChoiceFilter,
  DayFilters,
  DeskTable,
  useTableView,
  type Column,
} from '../../tables/index.ts';
import { Badge, Button, EmptyState, Page } from '../../ui/index.ts';
import { BankCreditDialog } from './credit-dialog.tsx';
import { LoadButton } from './load-button.tsx';

const TONES = { open: 'warning', matched: 'success', aside: 'neutral' } as const;

function detailsOf(credit: BankCredit): string {
  const { shares, byHand, aside, note } = credit;
  const rest = amountLeft(credit) > 0 && (aside ?? note);
  return [describeShares(shares), byHand > 0 && 'Recorded by hand', rest]
    .filter(Boolean)
    .join(' · ');
}

const COLUMNS: Column<BankCredit>[] = [
  { id: 'date', title: 'Date', type: 'date', value: ({ date }) => parseIsoDate(date) },
  {
    id: 'narration',
    title: 'Narration',
    sortable: false,
    share: 55,
    value: ({ narration }) => oneLine(narration),
  },
  { id: 'amount', title: 'Amount', type: 'amount', value: ({ amount }) => amount },
  {
    id: 'left',
    title: 'Left',
    type: 'amount',
    sortable: false,
    value: (credit) => amountLeft(credit) || null,
  },
  {
    id: 'state',
    title: 'Status',
    sortable: false,
    value: (credit) => BANK_CREDIT_STATES[stateOf(credit)],
    cell: (credit) => (
      <Badge tone={TONES[stateOf(credit)]}>{BANK_CREDIT_STATES[stateOf(credit)]}</Badge>
    ),
  },
  { id: 'details', title: 'Orders and notes', sortable: false, share: 45, value: detailsOf },
  { id: 'transfer', title: 'UTR', hidden: true, value: ({ transfer }) => transfer },
  {
    id: 'orders',
    title: 'Order ids',
    hidden: true,
    value: ({ shares }) => shares.map(({ orderId }) => orderId).join(', '),
  },
  { id: 'file', title: 'File', hidden: true, value: ({ file }) => file },
];

export function BankPage(): ReactNode {
  const view = useTableView('-date');
  const [address, setAddress] = useSearchParams();
  const opened = address.get('credit');
  const open = (id: string | null): void => {
    const others = [...address].filter(([name]) => name !== 'credit');
    setAddress(id === null ? others : [...others, ['credit', id]], { replace: true });
  };
  const filters = {
    state: view.choice('status', BANK_CREDIT_STATES),
    from: view.day('from'),
    to: view.day('to'),
  };
  const actions = actionsColumn<BankCredit>((credit) => (
    <Button size="sm" onClick={() => open(credit.id)}>
      {stateOf(credit) === 'open' ? 'Match' : 'View'}
    </Button>
  ));
  return (
    <Page
      width="wide"
      title="Bank statements"
      description="Money that came in, and the orders that it paid."
      actions={<LoadButton />}
    >
      <DeskTable
        call="bank.credits"
        input={filters}
        label="Bank credits"
        view={view}
        columns={[...COLUMNS, actions]}
        rowId={({ id }) => id}
        searchHint="Narration, UTR, PO or amount"
        filters={
          <>
            <ChoiceFilter view={view} name="status" label="Status" options={BANK_CREDIT_STATES} />
            <DayFilters view={view} />
          </>
        }
        empty={
          <EmptyState icon={Landmark} title="No statement has been loaded">
            Download one from your bank as CSV or Excel. You see what it would pay before anything
            is recorded.
          </EmptyState>
        }
      />
      {opened && <BankCreditDialog id={opened} onClose={() => open(null)} />}
    </Page>
  );
}
