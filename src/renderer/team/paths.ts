export const TEAM_PATH = '/team';
export const BUDGETS_PATH = '/budgets';
export const APPROVALS_PATH = '/approvals';
export const CHAINS_PATH = '/approval-chains';
export const RECEIPTS_PATH = '/goods-receipts';

export function approvalPath(id: string): string {
  return `/approval/${encodeURIComponent(id)}`;
}
