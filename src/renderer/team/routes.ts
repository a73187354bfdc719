import type { AppRoute } from '../app/route.ts';
import { APPROVALS_PATH, BUDGETS_PATH, CHAINS_PATH, RECEIPTS_PATH, TEAM_PATH } from './paths.ts';

export const teamRoutes: AppRoute[] = [
  { path: TEAM_PATH, guarded: true, load: async () => (await import('./team-page.tsx')).TeamPage },
  {
    path: BUDGETS_PATH,
    guarded: true,
    load: async () => (await import('../budgets/budgets-page.tsx')).BudgetsPage,
  },
  {
    path: APPROVALS_PATH,
    guarded: true,
    load: async () => (await import('../approvals/approvals-page.tsx')).ApprovalsPage,
  },
  {
    path: CHAINS_PATH,
    guarded: true,
    load: async () => (await import('../approvals/chains-page.tsx')).ChainsPage,
  },
  {
    path: '/approval/:id',
    guarded: true,
    load: async () => (await import('../approvals/approval-page.tsx')).ApprovalPage,
  },
  {
    path: RECEIPTS_PATH,
    guarded: true,
    load: async () => (await import('../receipts/receipts-page.tsx')).ReceiptsPage,
  },
];
