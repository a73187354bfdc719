import {
  BadgeCheck,
  BadgePercent,
  Banknote,
  BookMarked,
  BookOpen,
  CalendarClock,
  ChartColumn,
  ClipboardCheck,
  ClipboardList,
  CloudUpload,
  Coins,
  FileCheck,
  FileText,
  FileUp,
  Handshake,
  Gift,
  GitCompareArrows,
  Heart,
  HandCoins,
  Inbox,
  Info,
  KeyRound,
  Landmark,
  LayoutGrid,
  LifeBuoy,
  Mail,
  MapPin,
  MessageSquareQuote,
  MessagesSquare,
  Package,
  ReceiptIndianRupee,
  PackageCheck,
  Scale,
  ScrollText,
  Search,
  Settings,
  ShoppingCart,
  SlidersHorizontal,
  Split,
  Stamp,
  Store,
  Sun,
  Tags,
  Truck,
  UserRound,
  UsersRound,
  Wallet,
  Workflow,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Capacities } from '../../domain/api/capacities.ts';
import type { Company } from '../../domain/company.ts';
import { may, type ALLOWED } from '../../domain/roles.ts';
import {
  ACCOUNTS_ROUTE,
  ADDRESSES_ROUTE,
  APPROVALS_ROUTE,
  AUDIT_ROUTE,
  BANK_ROUTE,
  BID_ROUTE,
  BIDS_ROUTE,
  BUDGETS_ROUTE,
  CHAINS_ROUTE,
  CHECKOUT_ROUTE,
  CONSOLE_ROUTE,
  CONTRACT_ROUTE,
  CONTRACTS_ROUTE,
  CREDIT_ROUTE,
  DOCUMENTS_ROUTE,
  FIND_ROUTE,
  GIFTS_ROUTE,
  GSTR2B_ROUTE,
  INDENTS_ROUTE,
  INVOICES_ROUTE,
  ITEMS_ROUTE,
  LISTINGS_ROUTE,
  LISTS_ROUTE,
  MAIL_ROUTE,
  MARKETPLACE_SETTINGS_ROUTE,
  NEW_CONTRACT_ROUTE,
  NEW_INDENT_ROUTE,
  NEW_QUOTE_ROUTE,
  OPEN_LINES_ROUTE,
  OPERATORS_AUDIT_ROUTE,
  ORDER_PLAN_ROUTE,
  ORDERS_ROUTE,
  OUTBOX_ROUTE,
  PAYOUTS_ROUTE,
  PLANS_ROUTE,
  PRODUCT_REVIEWS_ROUTE,
  QUICK_ORDER_ROUTE,
  QUOTES_ROUTE,
  RECEIPTS_ROUTE,
  REMITTANCES_ROUTE,
  REQUESTS_ROUTE,
  RUNS_ROUTE,
  SELLER_ACCOUNT_ROUTE,
  SELLER_AUDIT_ROUTE,
  SELLER_INVOICES_ROUTE,
  SELLER_ORDER_ROUTE,
  SELLER_ORDERS_ROUTE,
  SELLER_REVIEW_ROUTE,
  SELLERS_ROUTE,
  SSO_ROUTE,
  STATEMENT_ROUTE,
  TEAM_ROUTE,
  TICKETS_ROUTE,
  TODAY_ROUTE,
  UPLOAD_ROUTE,
} from '../../domain/routes.ts';
import { INFORMATION } from '../information/paths.ts';
import { useDesk } from './desk.ts';
import { gridRoute, STOREFRONT_ROUTE } from './paths.ts';

export interface AppPage {
  label: string;
  path: string;
  icon: LucideIcon;
  /** Its heading in the sidebar. Empty for the first few, which have none. */
  section?: '' | 'Buy' | 'Orders' | 'Finance' | 'Company' | 'Selling' | 'Marketplace';
  /** Listed in the account menu. */
  inMenu?: boolean;
  /** The first levels of other addresses that belong to it, such as that of one order. */
  also?: string[];
  /** The addresses below its own are other pages'. */
  alone?: boolean;
  /** Only for the roles that may do this. */
  duty?: keyof typeof ALLOWED;
  /** A company of one does not see it. */
  forTeams?: boolean;
  /** Other words that find it in the command palette. */
  keywords?: string;
  /** Pressing G and then this letter opens it. */
  goKey?: string;
}

/** The pages that a user can go to by name, in the sidebar's order. */
// prettier-ignore
export const appPages: AppPage[] = [
  { label: 'Today', path: TODAY_ROUTE, icon: Sun, section: '', goKey: 't', keywords: 'work due late' },
  { label: 'Storefront', path: STOREFRONT_ROUTE, icon: Store, section: '', goKey: 'h', keywords: 'home dashboard', also: [gridRoute(), '/product-details', GIFTS_ROUTE] },

  { label: 'Indents', path: INDENTS_ROUTE, icon: Inbox, section: 'Buy', forTeams: true, also: ['/indent', NEW_INDENT_ROUTE], keywords: 'raise request requisition' },
  { label: 'Orders', path: SELLER_ORDERS_ROUTE, icon: Package, section: 'Selling', also: [SELLER_ORDER_ROUTE], keywords: 'inbox accept ship dispatch packing slip' },
  { label: 'Invoices', path: SELLER_INVOICES_ROUTE, icon: FileCheck, section: 'Selling', keywords: 'issue credit debit notes disputed confirm' },
  { label: 'Quotes', path: BIDS_ROUTE, icon: HandCoins, section: 'Selling', also: [BID_ROUTE], keywords: 'rfq answer offer counter bid' },
  { label: 'Requests', path: REQUESTS_ROUTE, icon: MessagesSquare, section: 'Selling', also: ['/selling/ticket'], keywords: 'cancellations amendments returns claims tickets figures performance' },
  { label: 'Listings', path: LISTINGS_ROUTE, icon: Tags, section: 'Selling', keywords: 'products price stock' },
  { label: 'Upload products', path: UPLOAD_ROUTE, icon: FileUp, section: 'Selling', keywords: 'import file csv excel template' },
  { label: 'Contracts', path: CONTRACTS_ROUTE.seller, icon: Handshake, section: 'Selling', also: [CONTRACT_ROUTE.seller, NEW_CONTRACT_ROUTE], keywords: 'offer price list rate' },
  { label: 'Credit', path: CREDIT_ROUTE.seller, icon: CalendarClock, section: 'Selling', keywords: 'grant limit days terms overdue' },
  { label: 'Accounts', path: ACCOUNTS_ROUTE.seller, icon: Scale, section: 'Selling', keywords: 'buyers receivables ledger ageing outstanding' },
  { label: 'Statement', path: STATEMENT_ROUTE, icon: ReceiptIndianRupee, section: 'Selling', keywords: 'sales fees payouts balance' },
  { label: 'Remittances', path: REMITTANCES_ROUTE.seller, icon: Landmark, section: 'Selling', keywords: 'confirm transfers UTR remittance' },
  { label: 'Seller account', path: SELLER_ACCOUNT_ROUTE, icon: BadgeCheck, section: 'Selling', keywords: 'bank members documents application' },
  { label: 'Account log', path: SELLER_AUDIT_ROUTE, icon: ScrollText, section: 'Selling', keywords: 'audit history who changed' },

  { label: 'Inbox', path: CONSOLE_ROUTE, icon: Inbox, section: 'Marketplace', alone: true, also: ['/console/order', '/console/ticket', '/console/enquiry'], keywords: 'console queue payments refunds escalations enquiries' },
  { label: 'Look up', path: FIND_ROUTE, icon: Search, section: 'Marketplace', also: ['/console/company'], keywords: 'find order company seller gstin' },
  { label: 'Sellers', path: SELLERS_ROUTE, icon: BadgeCheck, section: 'Marketplace', also: [SELLER_REVIEW_ROUTE], keywords: 'verify suspend applications' },
  { label: 'Products to approve', path: PRODUCT_REVIEWS_ROUTE, icon: PackageCheck, section: 'Marketplace', keywords: 'listings review reject' },
  { label: 'Bank statements', path: BANK_ROUTE, icon: Landmark, section: 'Marketplace', keywords: 'credits payments UTR match reconcile' },
  { label: 'Remittances', path: REMITTANCES_ROUTE.operations, icon: HandCoins, section: 'Marketplace', keywords: 'confirm transfers UTR payment runs' },
  { label: 'Payouts', path: PAYOUTS_ROUTE, icon: Banknote, section: 'Marketplace', keywords: 'pay sellers payable' },
  { label: 'Credit', path: CREDIT_ROUTE.marketplace, icon: CalendarClock, section: 'Marketplace', keywords: 'grant limit days terms overdue' },
  { label: 'Plans', path: PLANS_ROUTE, icon: BadgePercent, section: 'Marketplace', keywords: 'fees commission' },
  { label: 'Company directories', path: SSO_ROUTE.marketplace, icon: KeyRound, section: 'Marketplace', keywords: 'single sign-on sso oidc providers' },
  { label: 'Marketplace settings', path: MARKETPLACE_SETTINGS_ROUTE, icon: SlidersHorizontal, section: 'Marketplace', keywords: 'categories banners payee' },
  { label: 'Operators’ log', path: OPERATORS_AUDIT_ROUTE, icon: ScrollText, section: 'Marketplace', keywords: 'audit history who changed' },

  { label: 'Quick Order', path: QUICK_ORDER_ROUTE, icon: Zap, section: 'Buy', duty: 'seeSpend', goKey: 'q', also: [ORDER_PLAN_ROUTE], keywords: 'paste upload excel csv bulk' },
  { label: 'Requisition Lists', path: LISTS_ROUTE, icon: ClipboardList, section: 'Buy', duty: 'seeSpend', goKey: 'l', also: ['/list'], keywords: 'saved reorder' },
  { label: 'Quotes', path: QUOTES_ROUTE, icon: MessageSquareQuote, section: 'Buy', duty: 'seeSpend', keywords: 'rfq quotation comparative statement award' },
  { label: 'Item list', path: ITEMS_ROUTE, icon: BookMarked, section: 'Buy', duty: 'seeSpend', keywords: 'codes wordings remembered' },

  { label: 'Approvals', path: APPROVALS_ROUTE, icon: Stamp, section: 'Orders', duty: 'seeSpend', forTeams: true, also: ['/approval'], keywords: 'inbox requests' },
  { label: 'My Orders', path: ORDERS_ROUTE, icon: Package, section: 'Orders', duty: 'seeSpend', goKey: 'o', also: ['/order'], keywords: 'track' },
  { label: 'Open lines', path: OPEN_LINES_ROUTE, icon: Truck, section: 'Orders', duty: 'seeSpend', keywords: 'deliveries due late pending chase remind' },
  { label: 'Goods receipts', path: RECEIPTS_ROUTE, icon: ClipboardCheck, section: 'Orders', duty: 'seeSpend', forTeams: true, keywords: 'GRN count short damaged' },

  { label: 'Invoices', path: INVOICES_ROUTE, icon: FileCheck, section: 'Finance', duty: 'seeSpend', keywords: 'bills credit debit notes three-way match disputed overdue tolerance' },
  { label: 'Payables', path: ACCOUNTS_ROUTE.buyer, icon: Scale, section: 'Finance', duty: 'seeSpend', keywords: 'ledger ageing statement outstanding advances msme' },
  { label: 'Credit', path: CREDIT_ROUTE.company, icon: CalendarClock, section: 'Finance', duty: 'seeSpend', keywords: 'limit days terms available overdue' },
  { label: 'Payment runs', path: RUNS_ROUTE, icon: Banknote, section: 'Finance', duty: 'approveRuns', keywords: 'pay invoices bank sheet NEFT RTGS TDS' },
  { label: 'Spend', path: '/spend', icon: ChartColumn, section: 'Finance', duty: 'seeSpend', keywords: 'report register export gst' },
  { label: 'Budgets', path: BUDGETS_ROUTE, icon: Wallet, section: 'Finance', duty: 'seeSpend', forTeams: true, keywords: 'cost centres' },
  { label: 'GSTR-2B', path: GSTR2B_ROUTE, icon: GitCompareArrows, section: 'Finance', duty: 'matchGstr2b', keywords: 'input tax credit ITC reconcile match gst' },
  { label: 'Books', path: '/books', icon: BookOpen, section: 'Finance', duty: 'seeSpend', keywords: 'tally zoho vouchers export accounts ledgers' },

  { label: 'Team', path: TEAM_ROUTE, icon: UsersRound, section: 'Company', keywords: 'members invite colleague role limit' },
  { label: 'Single sign-on', path: SSO_ROUTE.company, icon: KeyRound, section: 'Company', duty: 'manageMembers', keywords: 'sso directory domain entra okta google workspace' },
  { label: 'Approval chains', path: CHAINS_ROUTE, icon: Workflow, section: 'Company', duty: 'approve', forTeams: true, keywords: 'steps stand-in leave rules' },
  { label: 'My Address', path: ADDRESSES_ROUTE, icon: MapPin, section: 'Company', duty: 'seeSpend', keywords: 'sites gstin registrations' },
  { label: 'Contracts', path: CONTRACTS_ROUTE.company, icon: Handshake, section: 'Company', duty: 'seeSpend', also: [CONTRACT_ROUTE.company], keywords: 'your price list rate agreed' },
  { label: 'Documents', path: DOCUMENTS_ROUTE, icon: FileText, section: 'Company', duty: 'setDocuments', keywords: 'PO GRN numbers series prefix logo terms' },
  { label: 'Mail', path: MAIL_ROUTE, icon: Mail, section: 'Company', duty: 'seeSpend', keywords: 'email sent failed' },
  { label: 'Audit log', path: AUDIT_ROUTE, icon: ScrollText, section: 'Company', duty: 'readAudit', keywords: 'history who changed' },

  { label: 'All products', path: gridRoute(), icon: LayoutGrid, goKey: 'p', keywords: 'catalogue browse' },
  { label: 'Corporate gifts', path: GIFTS_ROUTE, icon: Gift },
  { label: 'Cart', path: CHECKOUT_ROUTE, icon: ShoppingCart, goKey: 'c', keywords: 'checkout basket' },
  { label: 'Ask for quotes', path: NEW_QUOTE_ROUTE, icon: MessageSquareQuote, duty: 'order', keywords: 'new rfq request' },
  { label: 'Order plan', path: ORDER_PLAN_ROUTE, icon: Split, duty: 'order', keywords: 'sites plants split' },
  { label: 'Changes waiting to be sent', path: OUTBOX_ROUTE, icon: CloudUpload, keywords: 'offline queue refused' },
  { label: 'Profile', path: '/user-profile', icon: UserRound, inMenu: true, keywords: 'account' },
  { label: 'My Wishlist', path: '/wishlist', icon: Heart, goKey: 'w', inMenu: true, keywords: 'saved' },
  { label: 'My Offers', path: '/my-offers', icon: Coins, inMenu: true, duty: 'seeSpend', keywords: 'points' },
  { label: 'Help & Support', path: TICKETS_ROUTE, icon: LifeBuoy, inMenu: true, keywords: 'ticket complaint' },
  { label: 'Settings', path: '/settings', icon: Settings, inMenu: true, keywords: 'updates version diagnostics' },
  ...Object.values(INFORMATION).map(({ title, path }) => ({ label: title, path, icon: Info })),
];

export function isWithin(address: string, { path, alone, also = [] }: AppPage): boolean {
  const levels = `${address.split('?')[0]}/`;
  if (alone && levels === `${path}/`) return true;
  return (alone ? also : [path, ...also]).some((each) => levels.startsWith(`${each}/`));
}

/** Somebody without a company becomes the admin of the one that they found. */
export function isForRole(
  { duty }: Pick<AppPage, 'duty'>,
  company: Company | null | undefined,
): boolean {
  return !duty || !company || may(company.role, duty);
}

export function useMay(duty: keyof typeof ALLOWED): boolean {
  return isForRole({ duty }, useDesk('company.get').data);
}

/** A seller's pages and an operator's are for them alone. */
export function isForCapacity({ section }: AppPage, user: Capacities | undefined): boolean {
  if (section === 'Selling') return Boolean(user?.seller);
  return section !== 'Marketplace' || Boolean(user?.isOperator);
}

const BUYING: readonly AppPage['section'][] = ['Buy', 'Orders', 'Finance', 'Company'];

/** A seller or an operator without a company buys nothing. */
export function useBuys(): boolean {
  const company = useDesk('company.get').data;
  const user = useDesk('capacities.get').data;
  return Boolean(company) || !(user?.seller || user?.isOperator);
}

/** Those that the signed-in user has. */
export function useAppPages(): AppPage[] {
  const company = useDesk('company.get').data;
  const user = useDesk('capacities.get').data;
  const buys = useBuys();
  return appPages.filter(
    (page) =>
      isForRole(page, company) &&
      isForCapacity(page, user) &&
      (buys || !BUYING.includes(page.section)) &&
      (company?.isTeam || !page.forTeams),
  );
}
