export const ROLES = ['admin', 'approver', 'buyer', 'finance', 'requester'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Readonly<Record<Role, string>> = {
  admin: 'Admin',
  approver: 'Approver',
  buyer: 'Buyer',
  finance: 'Finance',
  requester: 'Requester',
};

/** Who may do what. */
export const ALLOWED = {
  order: ['admin', 'approver', 'buyer'],
  approve: ['admin', 'approver'],
  decideContracts: ['admin', 'approver'],
  raiseIndents: ROLES,
  belong: ROLES,
  manageMembers: ['admin'],
  setChains: ['admin'],
  pay: ['admin', 'finance'],
  approveRuns: ['admin', 'approver', 'finance'],
  keepBooks: ['admin', 'finance'],
  setDocuments: ['admin'],
  setBudgets: ['admin', 'finance'],
  matchGstr2b: ['admin', 'finance'],
  receiveGoods: ['admin', 'approver', 'buyer'],
  bookInvoices: ['admin', 'buyer', 'finance'],
  acceptInvoices: ['admin', 'finance'],
  seeSpend: ['admin', 'approver', 'buyer', 'finance'],
  readAudit: ['admin', 'finance'],
} as const satisfies Record<string, readonly Role[]>;

export function may(role: Role, action: keyof typeof ALLOWED): boolean {
  return (ALLOWED[action] as readonly Role[]).includes(role);
}

export function whyNoOrders(role: Role): string {
  return role === 'requester'
    ? 'A requester places no orders. Raise an indent, and a buyer orders it.'
    : 'The finance role sees all orders and places none.';
}
