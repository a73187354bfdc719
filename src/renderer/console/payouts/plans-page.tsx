import { Pencil, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Payee } from '../../../domain/api/seller-statement.ts';
import { pushKey } from '../../../domain/ids.ts';
import { formatCount, formatRupees } from '../../../domain/money.ts';
import { SELLER_STATES } from '../../../domain/seller-account.ts';
import { USUAL_PLAN, type Plan } from '../../../domain/seller-statement/plans.ts';
import { useDeskAction } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { useTableView, WorkTable, type Column } from '../../tables/index.ts';
import {
  askToConfirm,
  Button,
  EmptyState,
  Headings,
  IconButton,
  Muted,
  Page,
  Row,
  Select,
  Table,
  toast,
} from '../../ui/index.ts';
import { PlanDialog } from './plan-dialog.tsx';
import { usePayees } from './use-payees.ts';

interface Listed {
  plans: Plan[];
  sellers: Payee[];
}

function PlanList({
  plans,
  sellers,
  onEdit,
}: Listed & { onEdit: (plan: Plan) => void }): ReactNode {
  return (
    <Table label="Plans" dense>
      <thead>
        <tr>
          <th scope="col">Plan</th>
          <Headings numeric titles={['Fee on sales', 'Monthly fee', 'Sellers']} />
          <th scope="col">
            <span className="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {plans.map((plan) => (
          <tr key={plan.id}>
            <th scope="row">
              {plan.name} {plan.id === USUAL_PLAN.id && <Muted>for new sellers</Muted>}
            </th>
            <td data-numeric>{plan.percent}%</td>
            <td data-numeric>{formatRupees(plan.monthly)}</td>
            <td data-numeric>
              {formatCount(sellers.filter(({ ledger }) => ledger.planId === plan.id).length)}
            </td>
            <td>
              <Row justify="end">
                <IconButton
                  label={`Edit ${plan.name}`}
                  icon={Pencil}
                  onClick={() => onEdit(plan)}
                />
              </Row>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function SellerPlans({ plans, sellers }: Listed): ReactNode {
  const view = useTableView('name');
  const assign = useDeskAction('plans.assign', {
    onDone(_, { sellerId, planId }) {
      const seller = sellers.find(({ id }) => id === sellerId);
      toast.success(`${seller?.name ?? 'The seller'} is on ${planOf(planId).name}`);
    },
  });
  const planOf = (id: string): Plan => plans.find((plan) => plan.id === id) ?? USUAL_PLAN;

  async function move(seller: Payee, plan: Plan): Promise<void> {
    const agreed = await askToConfirm({
      title: `Move ${seller.name} to ${plan.name}?`,
      body: `Deliveries from now on are charged ${plan.percent}%. The monthly fee of ${formatRupees(plan.monthly)} applies from this month, unless one was charged for it already.`,
      confirmLabel: 'Change plan',
    });
    if (!agreed) return;
    assign.mutate({ sellerId: seller.id, planId: plan.id });
  }

  const columns: Column<Payee>[] = [
    { id: 'name', title: 'Seller', wraps: true, value: ({ name }) => name },
    { id: 'gstin', title: 'GSTIN', value: ({ gstin }) => gstin },
    { id: 'state', title: 'Status', value: ({ state }) => SELLER_STATES[state] },
    {
      id: 'plan',
      title: 'Plan',
      value: ({ ledger }) => planOf(ledger.planId).name,
      cell: (seller) => (
        <Select
          label={`Plan of ${seller.name}`}
          hideLabel
          value={seller.ledger.planId}
          onChange={({ target }) => void move(seller, planOf(target.value))}
        >
          {plans.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      ),
    },
  ];
  return (
    <WorkTable
      label="Sellers’ plans"
      view={view}
      columns={columns}
      rowId={({ id }) => id}
      rows={sellers}
      empty={<EmptyState icon={Store} title="No seller has applied yet" />}
    />
  );
}

export function PlansPage(): ReactNode {
  const list = usePayees();
  const [editing, setEditing] = useState<Plan | null>(null);
  const addPlan = (): void => setEditing({ id: pushKey(), name: '', percent: 0, monthly: 0 });
  return (
    <Page
      width="wide"
      title="Plans"
      description="What sellers pay the marketplace, before GST."
      actions={<Button onClick={addPlan}>New plan</Button>}
    >
      <Loaded query={list}>
        {(listed) => (
          <>
            <PlanList {...listed} onEdit={setEditing} />
            <SellerPlans {...listed} />
          </>
        )}
      </Loaded>
      {editing && <PlanDialog plan={editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}
