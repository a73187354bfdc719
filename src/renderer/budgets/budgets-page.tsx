import { Pencil, Plus, Trash2, Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Budget, BudgetUse } from '../../domain/budget.ts';
import { formatLongDate } from '../../domain/dates.ts';
import { formatRupees } from '../../domain/money.ts';
import { may } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ForTeams } from '../team/for-teams.tsx';
import {
  askToConfirm,
  Button,
  Card,
  EmptyState,
  IconButton,
  Muted,
  Page,
  Panel,
  Row,
  Table,
} from '../ui/index.ts';
import { BudgetDialog } from './budget-dialog.tsx';
import { BudgetMeter } from './budget-meter.tsx';

interface BudgetTableProps {
  budgets: readonly BudgetUse[];
  /** Null for a member who may only look. */
  onEdit: ((budget: Budget) => void) | null;
}

function BudgetTable({ budgets, onEdit }: BudgetTableProps): ReactNode {
  const remove = useDeskAction('budgets.remove');
  async function confirmRemoval(costCentre: string): Promise<void> {
    const body = 'Its orders keep their cost centre.';
    if (
      await askToConfirm({
        title: `Remove ${costCentre}?`,
        body,
        confirmLabel: 'Remove',
        danger: true,
      })
    )
      remove.mutate({ costCentre });
  }
  return (
    <Table label="Budgets">
      <thead>
        <tr>
          <th scope="col">Cost centre</th>
          <th scope="col" data-numeric>
            Used
          </th>
          <th scope="col">Budget</th>
          {onEdit && (
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {budgets.map((budget) => (
          <tr key={budget.costCentre}>
            <th scope="row">
              <div>{budget.costCentre}</div>
              <Muted>
                {formatLongDate(budget.from)} to {formatLongDate(budget.until - 1)}
              </Muted>
            </th>
            <td data-numeric>{formatRupees(budget.used)}</td>
            <td>
              <BudgetMeter budget={budget} />
            </td>
            {onEdit && (
              <td>
                <Row justify="end" gap={1}>
                  <IconButton
                    label={`Edit ${budget.costCentre}`}
                    icon={Pencil}
                    onClick={() => onEdit(budget)}
                  />
                  <IconButton
                    label={`Remove ${budget.costCentre}`}
                    icon={Trash2}
                    onClick={() => void confirmRemoval(budget.costCentre)}
                  />
                </Row>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Budgets({
  budgets,
  editable,
}: {
  budgets: readonly BudgetUse[];
  editable: boolean;
}): ReactNode {
  const [editing, setEditing] = useState<{ budget: Budget | null } | null>(null);
  const add = editable && (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({ budget: null })}>
      Add a cost centre
    </Button>
  );
  return (
    <>
      {budgets.length === 0 ? (
        <Card>
          <EmptyState icon={Wallet} title="No cost centres yet" action={add}>
            Once an admin or finance lists one, every checkout names its cost centre.
          </EmptyState>
        </Card>
      ) : (
        <Panel flush title="Cost centres" actions={add}>
          <BudgetTable
            budgets={budgets}
            onEdit={editable ? (budget) => setEditing({ budget }) : null}
          />
        </Panel>
      )}
      {editing && <BudgetDialog {...editing} existing={budgets} onClose={() => setEditing(null)} />}
    </>
  );
}

export function BudgetsPage(): ReactNode {
  const budgets = useDesk('budgets.list');
  return (
    <Page
      crumbs={[{ label: 'Budgets' }]}
      title="Budgets"
      description="A checkout past its cost centre's budget goes for approval. Cancellations and refunds give it back."
    >
      <ForTeams>
        {({ role }) => (
          <Loaded query={budgets}>
            {(list) => <Budgets budgets={list} editable={may(role, 'setBudgets')} />}
          </Loaded>
        )}
      </ForTeams>
    </Page>
  );
}
