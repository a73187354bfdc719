/** Accounts that every sandbox has. They sign in by email with this password, or by OTP. */
export const SANDBOX_PASSWORD = 'sandbox-only';

export interface SandboxAccount {
  uid: string;
  name: string;
  email: string;
  phone: string;
}

function sample(id: string, name: string, phone: string): SandboxAccount {
  // Firebase's user ids have 28 characters, which routes rely on.
  return { uid: `sample-${id}`.padEnd(28, '0'), name, email: `${id}@example.com`, phone };
}

export const SANDBOX_ACCOUNTS = {
  operator: sample('operator', 'Sample Operator', '+919000000000'),
  seller: sample('seller', 'Sample Seller', '+919000000007'),
  demo: sample('demo', 'Demo Buyer (sample)', '+919000000001'),
  // One company, with a member in each role.
  admin: sample('admin', 'Sample Admin', '+919000000002'),
  approver: sample('approver', 'Sample Approver', '+919000000003'),
  buyer: sample('buyer', 'Sample Buyer', '+919000000004'),
  finance: sample('finance', 'Sample Finance', '+919000000005'),
  requester: sample('requester', 'Sample Requester', '+919000000006'),
} as const;

export const sampleSellerId = (index: number): string => `sample-seller-${index + 1}`;

/** Of the sample sellers after the first. They sign in as seller2@example.com and so on. */
export const OTHER_OWNERS = Array.from({ length: 10 }, (_, index) =>
  sample(`seller${index + 2}`, `Sample Seller ${index + 2}`, `+919000000${102 + index}`),
);

/** By the id of the seller account. */
export const SAMPLE_OWNERS: ReadonlyMap<string, SandboxAccount> = new Map(
  [SANDBOX_ACCOUNTS.seller, ...OTHER_OWNERS].map((owner, index) => [sampleSellerId(index), owner]),
);
