import { Split } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isSame } from '../../domain/revision.ts';
import { QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { keepRows } from '../quick-order/draft.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { usePlan } from './draft.ts';
import { Outcomes } from './outcomes.tsx';
import { PlanForm } from './plan-form.tsx';

/** The rows that were ordered leave Quick Order. One that has been changed since stays. */
function clearOrderedRows(): void {
  const ordered = new Map(usePlan.getState().rows.map((entry) => [entry.row, entry]));
  if (ordered.size === 0) return;
  keepRows((entry) => !isSame(entry, ordered.get(entry.row)));
  usePlan.setState({ rows: [] });
}

export function OrderPlanPage(): ReactNode {
  const { planId, lines } = usePlan();
  const query = useDesk('orderPlan.outcomes', { planId });
  const isPlaced = Boolean(query.data);
  useEffect(() => {
    if (isPlaced) clearOrderedRows();
  }, [isPlaced]);

  return (
    <Page
      width="wide"
      title="Order plan"
      description="Each site and cost centre is ordered apart, billed to the site's registration and taxed by its state."
    >
      {lines.length === 0 ? (
        <EmptyState
          icon={Split}
          title="There is nothing to plan"
          action={<ButtonLink to={QUICK_ORDER_ROUTE}>Open Quick Order</ButtonLink>}
        >
          A plan is made of indents, or of a list with sites, cost centres or dates.
        </EmptyState>
      ) : (
        <Loaded query={query}>
          {(outcomes) => (outcomes ? <Outcomes outcomes={outcomes} /> : <PlanForm />)}
        </Loaded>
      )}
    </Page>
  );
}
