import {
  APPROVALS_ROUTE,
  BUDGETS_ROUTE,
  CHAINS_ROUTE,
  RECEIPTS_ROUTE,
  TEAM_ROUTE,
} from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const teamRoutes: AppRoute[] = [
  { path: TEAM_ROUTE, guarded: true, load: async () => (await import('./team-page.tsx')).TeamPage },
  {
    path: BUDGETS_ROUTE,
    guarded: true,
    load: async () => (await import('../budgets/budgets-page.tsx')).BudgetsPage,
  },
  {
    path: APPROVALS_ROUTE,
    guarded: true,
    load: async () => (await import('../approvals/approvals-page.tsx')).ApprovalsPage,
  },
  {
    path: CHAINS_ROUTE,
    guarded: true,
    load: async () => (await import('../approvals/chains-page.tsx')).ChainsPage,
  },
  {
    path: '/approval/:id',
    guarded: true,
    load: async () => (await import('../approvals/approval-page.tsx')).ApprovalPage,
  },
  {
    path: RECEIPTS_ROUTE,
    guarded: true,
    load: async () => (await import('../receipts/receipts-page.tsx')).ReceiptsPage,
  },
];
