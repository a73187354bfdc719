// The addresses of screens, which the desk and the office link to as well. A name that ends in
// "route" is a screen's, and one that ends in "path" is a place in the database.
// Import nothing here: the window loads this file before it shows anything.

const below = (route: string, ...keys: string[]): string =>
  [route, ...keys.map(encodeURIComponent)].join('/');

export const TODAY_ROUTE = '/today';
export const OUTBOX_ROUTE = '/outbox';
export const SANDBOX_INBOX_ROUTE = '/sandbox-inbox';

// Buying

export const GIFTS_ROUTE = '/corporate-gifts';
export const CHECKOUT_ROUTE = '/multi-step-checkout';
export const QUICK_ORDER_ROUTE = '/quick-order';
export const ORDER_PLAN_ROUTE = '/order-plan';
export const ITEMS_ROUTE = '/items';
export const LISTS_ROUTE = '/lists';
export const listRoute = (id: string): string => below('/list', id);
export const INDENTS_ROUTE = '/indents';
export const NEW_INDENT_ROUTE = '/new-indent';
export const indentRoute = (id: string): string => below('/indent', id);
export const QUOTES_ROUTE = '/quotes';
export const NEW_QUOTE_ROUTE = `${QUOTES_ROUTE}/new`;
export const quoteRoute = (id: string): string => below(QUOTES_ROUTE, id);

// Orders

export const APPROVALS_ROUTE = '/approvals';
export const approvalRoute = (id: string): string => below('/approval', id);
export const ORDERS_ROUTE = '/my-orders';
export const orderRoute = (id: string): string => below('/order', id);
export const OPEN_LINES_ROUTE = '/open-lines';
export const RECEIPTS_ROUTE = '/goods-receipts';
export const TICKETS_ROUTE = '/tickets';
export const NEW_TICKET_ROUTE = '/ticket';
export const ticketRoute = (id: string): string => below('/ticket-details', id);
/** Where a buyer writes to an order's seller. */
export const SELLER_TICKET_ROUTE = '/vendor-ticket';
export const sellerTicketRoute = (orderId: string): string =>
  `${SELLER_TICKET_ROUTE}?${new URLSearchParams({ order: orderId })}`;

// Finance

export const INVOICES_ROUTE = '/invoices';
/** `key` is the invoice's `documentKey`. */
export const invoiceRoute = (orderId: string, key: string): string =>
  below(INVOICES_ROUTE, orderId, key);
export const RUNS_ROUTE = '/payment-runs';
export const NEW_RUN_ROUTE = `${RUNS_ROUTE}/new`;
export const runRoute = (id: string): string => `${RUNS_ROUTE}/${id}`;
export const BUDGETS_ROUTE = '/budgets';
export const GSTR2B_ROUTE = '/gstr2b';

// The company

export const TEAM_ROUTE = '/team';
export const CHAINS_ROUTE = '/approval-chains';
export const ADDRESSES_ROUTE = '/my-address';
export const DOCUMENTS_ROUTE = '/documents';
export const MAIL_ROUTE = '/mail';
export const AUDIT_ROUTE = '/audit-log';

// Selling

export const BECOME_A_SELLER_ROUTE = '/become-a-seller';
export const SELLER_ACCOUNT_ROUTE = '/selling/account';
export const SELLER_AUDIT_ROUTE = '/selling/audit';
export const SELLER_ORDERS_ROUTE = '/selling/orders';
export const SELLER_ORDER_ROUTE = '/selling/order';
export const sellerOrderRoute = (id: string): string => below(SELLER_ORDER_ROUTE, id);
export const SELLER_INVOICES_ROUTE = '/selling/invoices';
export const sellerInvoiceRoute = (orderId: string, key: string): string =>
  below(SELLER_INVOICES_ROUTE, orderId, key);
export const BIDS_ROUTE = '/selling/quotes';
export const BID_ROUTE = '/selling/quote';
export const bidRoute = (id: string): string => below(BID_ROUTE, id);
export const REQUESTS_ROUTE = '/selling/requests';
/** Where a seller answers a request. */
export const requestRoute = (request: { kind: string; id: string; orderId: string }): string =>
  request.kind === 'ticket' ? `/selling/ticket/${request.id}` : sellerOrderRoute(request.orderId);
export const LISTINGS_ROUTE = '/selling/listings';
export const NEW_LISTING_ROUTE = `${LISTINGS_ROUTE}/new`;
export const listingRoute = (key: string): string => below(`${LISTINGS_ROUTE}/edit`, key);
export const UPLOAD_ROUTE = '/selling/upload';
export const NEW_CONTRACT_ROUTE = '/selling/new-contract';
export const STATEMENT_ROUTE = '/selling/statement';

// The operators' console

export const CONSOLE_ROUTE = '/console';
export const consoleOrderRoute = (id: string): string => `${CONSOLE_ROUTE}/order/${id}`;
export const consoleTicketRoute = (id: string): string => `${CONSOLE_ROUTE}/ticket/${id}`;
export const consoleEnquiryRoute = (id: string): string => `${CONSOLE_ROUTE}/enquiry/${id}`;
export const consoleCompanyRoute = (id: string): string => `${CONSOLE_ROUTE}/company/${id}`;
export const FIND_ROUTE = '/console/find';
export const SELLERS_ROUTE = '/console/sellers';
export const SELLER_REVIEW_ROUTE = '/console/seller';
export const sellerReviewRoute = (id: string): string => `${SELLER_REVIEW_ROUTE}/${id}`;
export const PRODUCT_REVIEWS_ROUTE = '/console/products';
export const BANK_ROUTE = '/console/bank';
export const PAYOUTS_ROUTE = '/console/payouts';
export const PLANS_ROUTE = '/console/plans';
export const MARKETPLACE_SETTINGS_ROUTE = '/console/settings';
export const OPERATORS_AUDIT_ROUTE = '/console/audit';

// Screens of which each party has its own

export const CONTRACTS_ROUTE = { company: '/contracts', seller: '/selling/contracts' } as const;
export const CONTRACT_ROUTE = { company: '/contract', seller: '/selling/contract' } as const;
export const contractRoute = (side: keyof typeof CONTRACT_ROUTE, id: string): string =>
  below(CONTRACT_ROUTE[side], id);
export const ACCOUNTS_ROUTE = { buyer: '/payables', seller: '/selling/accounts' } as const;
export const accountRoute = (side: keyof typeof ACCOUNTS_ROUTE, partyId: string): string =>
  below(ACCOUNTS_ROUTE[side], partyId);
export const CREDIT_ROUTE = {
  company: '/credit',
  seller: '/selling/credit',
  marketplace: '/console/credit',
} as const;
export const REMITTANCES_ROUTE = {
  seller: '/selling/remittances',
  operations: '/console/remittances',
} as const;
export const SSO_ROUTE = {
  company: '/single-sign-on',
  marketplace: '/console/single-sign-on',
} as const;
