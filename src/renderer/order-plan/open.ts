import { useNavigate } from 'react-router-dom';
import { pushKey } from '../../domain/ids.ts';
import type { PlanLine } from '../../domain/order-plan.ts';
import type { Entry } from '../../domain/quick-order.ts';
import { ORDER_PLAN_ROUTE } from '../../domain/routes.ts';
import { EMPTY_PLAN, usePlan } from './draft.ts';

/** Leads to the screen that makes orders of these lines. `rows` are their rows in Quick Order. */
export function useOpenOrderPlan(): (lines: PlanLine[], rows?: Entry[]) => void {
  const navigate = useNavigate();
  return (lines, rows = []) => {
    usePlan.setState({ ...EMPTY_PLAN, planId: pushKey(), lines, rows });
    void navigate(ORDER_PLAN_ROUTE);
  };
}
