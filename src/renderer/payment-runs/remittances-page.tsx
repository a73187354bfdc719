import { Landmark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatRupees } from '../../domain/money.ts';
import {
  TRANSFER_STATES,
  type PayeeParty,
  type Remittance,
} from '../../domain/payment-runs/run.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import {
  actionsColumn,
  ChoiceFilter,
  DeskTable,
  useTableView,
  type Column,
} from '../tables/index.ts';
import { Button, Dialog, DialogActions, EmptyState, Facts, Page, Stack } from '../ui/index.ts';
import { LinesTable, ReasonDialog, TransferBadge, type Refusing } from './parts.tsx';

const { due: _due, ...STATES } = TRANSFER_STATES;

const COLUMNS: Column<Remittance>[] = [
  { id: 'at', title: 'Sent', type: 'date', value: ({ at }) => at },
  { id: 'from', title: 'From', sortable: false, share: 50, value: (each) => each.companyName },
  { id: 'reference', title: 'UTR', sortable: false, value: ({ reference }) => reference },
  {
    id: 'for',
    title: 'For',
    sortable: false,
    share: 50,
    value: ({ lines }) => lines.map(({ name }) => name).join(', '),
  },
  { id: 'amount', title: 'Amount', type: 'amount', value: ({ amount }) => amount },
  {
    id: 'state',
    title: 'Status',
    sortable: false,
    value: (each) => TRANSFER_STATES[each.state],
    cell: ({ state }) => <TransferBadge state={state} />,
  },
];

interface RemittanceProps {
  as: PayeeParty;
  remittance: Remittance;
  onClose(): void;
}

function RemittanceDialog({ as, remittance, onClose }: RemittanceProps): ReactNode {
  const { id, companyName, amount, reference, narration, state, reason, lines } = remittance;
  const [isDenying, setDenying] = useState(false);
  const confirm = useDeskAction('remittances.confirm');
  const denial: Refusing = {
    title: `${formatRupees(amount)} has not arrived?`,
    description: `${companyName} is told, and its invoices are open again.`,
    label: 'It has not arrived',
    send: (why) => callDesk('remittances.deny', { as, id, reason: why }).then(onClose),
  };
  if (isDenying) return <ReasonDialog step={denial} onClose={() => setDenying(false)} />;
  return (
    <Dialog
      size="lg"
      title={`${formatRupees(amount)} from ${companyName}`}
      description={
        state === 'sent'
          ? 'Confirm it once it is in your bank account. That cannot be undone.'
          : TRANSFER_STATES[state]
      }
      onClose={onClose}
    >
      <Stack>
        <Facts
          facts={[
            { label: 'UTR', value: reference },
            { label: 'Narration', value: narration },
            { label: 'Reason', value: reason },
          ]}
        />
        <LinesTable label="What it pays" lines={lines} />
        <DialogActions>
          <Button onClick={onClose}>Close</Button>
          {state === 'sent' && (
            <>
              <Button onClick={() => setDenying(true)}>Not received</Button>
              <Button
                variant="primary"
                busy={confirm.isPending}
                onClick={() => confirm.mutate({ as, id }, { onSuccess: onClose })}
              >
                Confirm receipt
              </Button>
            </>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}

function Remittances({ as, description }: { as: PayeeParty; description: string }): ReactNode {
  const view = useTableView('-at');
  const chosen = { as, state: view.choice('status', STATES) };
  const [shown, setShown] = useState<Remittance | null>(null);
  const actions = actionsColumn<Remittance>((each) => {
    const label = each.state === 'sent' ? 'Check' : 'View';
    return (
      <Button size="sm" aria-label={`${label} ${each.reference}`} onClick={() => setShown(each)}>
        {label}
      </Button>
    );
  });
  return (
    <Page width="wide" title="Remittances" description={description}>
      <DeskTable
        call="remittances.list"
        input={chosen}
        label="Remittances"
        view={view}
        columns={[...COLUMNS, actions]}
        rowId={({ id }) => id}
        filters={<ChoiceFilter view={view} name="status" label="Status" options={STATES} />}
        empty={
          <EmptyState icon={Landmark} title="No payments yet">
            A transfer is listed here when a buyer records it in a payment run.
          </EmptyState>
        }
      />
      {shown && <RemittanceDialog as={as} remittance={shown} onClose={() => setShown(null)} />}
    </Page>
  );
}

export function SellerRemittancesPage(): ReactNode {
  const description =
    'What buyers say they have sent to your account. Confirming it frees their credit.';
  return <Remittances as="seller" description={description} />;
}

export function MarketplaceRemittancesPage(): ReactNode {
  const description =
    'What buyers’ payment runs have sent to the marketplace. Loading a bank statement confirms them too.';
  return <Remittances as="operations" description={description} />;
}
