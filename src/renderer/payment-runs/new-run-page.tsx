import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Candidate } from '../../domain/api/payment-runs.ts';
import { DAY, formatDate } from '../../domain/dates.ts';
import { pushKey } from '../../domain/ids.ts';
import { countOf, formatRupees, parseRupees } from '../../domain/money.ts';
import { cashOf, itemKey, LINE_KINDS } from '../../domain/payment-runs/run.ts';
import { runRoute, RUNS_ROUTE } from '../../domain/routes.ts';
import { UDYAM_CLASSES } from '../../domain/seller-account.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { typedRupees } from '../app/rupees-field.ts';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../tables/index.ts';
import {
  Badge,
  Button,
  Dialog,
  EmptyState,
  Muted,
  Notice,
  Page,
  Table,
  TextField,
} from '../ui/index.ts';

const COLUMNS: Column<Candidate>[] = [
  {
    id: 'due',
    title: 'Due',
    type: 'date',
    value: ({ dueAt }) => dueAt,
    cell: ({ dueAt }) =>
      dueAt !== null && (
        <>
          {formatDate(dueAt)} {dueAt + DAY <= Date.now() && <Badge tone="danger">Overdue</Badge>}
        </>
      ),
  },
  { id: 'seller', title: 'Seller', share: 45, value: ({ sellerName }) => sellerName },
  {
    id: 'udyam',
    title: 'MSME',
    value: ({ udyam }) => (udyam ? UDYAM_CLASSES[udyam] : null),
    cell: ({ udyam }) => udyam && <Badge tone="warning">{UDYAM_CLASSES[udyam]}</Badge>,
  },
  { id: 'name', title: 'For', share: 55, value: ({ name }) => name },
  {
    id: 'payee',
    title: 'Paid to',
    value: ({ isToSeller }) => (isToSeller ? 'Seller' : 'Marketplace'),
  },
  { id: 'amount', title: 'Open', type: 'amount', value: (each) => cashOf([{ ...each, tds: 0 }]) },
];

function AmountsDialog({ chosen, onClose }: { chosen: Candidate[]; onClose(): void }): ReactNode {
  const navigate = useNavigate();
  // The same for each try, so that an answer which is lost makes no second run.
  const [id] = useState(() => pushKey());
  const deducts = useDesk('runs.tds').data?.isOn;
  const amounts = chosen.map(({ amount }) => typedRupees(amount));
  const form = useForm({ defaultValues: { amounts, note: '' } });
  const typed = form.watch('amounts');
  const items = chosen.map(({ kind, orderId, invoice }, at) => ({
    kind,
    orderId,
    invoice,
    amount: parseRupees(typed[at]) ?? 0,
  }));
  const within = (most: number) => (text: string) => {
    const paise = parseRupees(text) ?? 0;
    return (paise > 0 && paise <= most) || `Enter up to ${formatRupees(most)}.`;
  };

  async function make({ note }: { note: string }): Promise<void> {
    await callDesk('runs.make', { id, items, note });
    void navigate(runRoute(id));
  }

  return (
    <Dialog
      size="xl"
      title="Check the amounts"
      description="Lower an amount to pay a part."
      onClose={onClose}
    >
      <Form form={form} onSubmit={make}>
        <Table label="Lines of the run">
          <thead>
            <tr>
              <th scope="col">For</th>
              <th scope="col" data-numeric>
                Open
              </th>
              <th scope="col">In this run</th>
            </tr>
          </thead>
          <tbody>
            {chosen.map((each, at) => (
              <tr key={itemKey(each)}>
                <td data-name>
                  {each.name} <Muted>{each.sellerName}</Muted>
                </td>
                <td data-numeric>{formatRupees(each.amount)}</td>
                <td>
                  <TextField
                    hideLabel
                    label={`Amount for ${each.name}`}
                    leading={each.kind === 'credit' ? 'less ₹' : '₹'}
                    inputMode="decimal"
                    error={form.formState.errors.amounts?.[at]}
                    {...form.register(`amounts.${at}`, { validate: within(each.amount) })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
        <TextField optional label="Note for the approver" {...form.register('note')} />
        <p role="status">
          <strong>{formatRupees(cashOf(items.map((item) => ({ ...item, tds: 0 }))))}</strong> in all
          {deducts && ', before TDS. The run will show what is deducted'}.
        </p>
        <FormActions submit="Send for approval" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function NewRunPage(): ReactNode {
  const view = useTableView();
  const kind = view.choice('kind', LINE_KINDS);
  const [chosen, setChosen] = useState<Candidate[] | null>(null);
  const isAlone = useDesk('company.get').data?.isTeam === false;
  return (
    <Page
      width="wide"
      crumbs={[{ label: 'Payment runs', to: RUNS_ROUTE }, { label: 'New run' }]}
      title="New payment run"
      description="Select invoices and advances to pay, and credit balances to set against them. What is disputed, or in another open run, is left out."
    >
      {isAlone && (
        <Notice tone="warning">A second person approves a run. Invite one under Team.</Notice>
      )}
      <Loaded query={useDesk('runs.candidates')}>
        {(all) => (
          <WorkTable
            label="To pay"
            view={view}
            columns={COLUMNS}
            rowId={itemKey}
            rows={all.filter((each) => each.kind === (kind ?? each.kind))}
            filters={<ChoiceFilter view={view} name="kind" label="Kind" options={LINE_KINDS} />}
            actions={(selected) => (
              <Button size="sm" variant="primary" onClick={() => setChosen(selected)}>
                Make a run of {countOf(selected.length, 'line')}
              </Button>
            )}
            empty={
              <EmptyState icon={CircleCheck} title="Nothing is payable">
                An invoice is listed here once its goods are counted.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {chosen && <AmountsDialog chosen={chosen} onClose={() => setChosen(null)} />}
    </Page>
  );
}
