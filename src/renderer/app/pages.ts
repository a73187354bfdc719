import {
  BookMarked,
  ChartColumn,
  ClipboardCheck,
  Coins,
  ClipboardList,
  CloudUpload,
  Gift,
  Heart,
  House,
  Info,
  LayoutGrid,
  LifeBuoy,
  MapPin,
  Package,
  Settings,
  ShoppingCart,
  Stamp,
  UserRound,
  UsersRound,
  Wallet,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { INFORMATION } from '../information/paths.ts';
import { APPROVALS_PATH, BUDGETS_PATH, RECEIPTS_PATH, TEAM_PATH } from '../team/paths.ts';
import { useDesk } from './desk.ts';
import {
  CHECKOUT_PATH,
  GIFTS_PATH,
  gridPath,
  ITEMS_PATH,
  LISTS_PATH,
  QUICK_ORDER_PATH,
} from './paths.ts';

export interface AppPage {
  label: string;
  path: string;
  icon: LucideIcon;
  /** Also listed in the account menu. */
  inMenu?: boolean;
  /** A company of one does not see it. */
  forTeams?: boolean;
  /** Other words that find it in the command palette. */
  keywords?: string;
  /** Pressing G and then this letter opens it. */
  goKey?: string;
}

/** The pages that a buyer can go to by name. */
export const appPages: AppPage[] = [
  { label: 'Home', path: '/', icon: House, goKey: 'h', keywords: 'dashboard' },
  {
    label: 'All products',
    path: gridPath(),
    icon: LayoutGrid,
    goKey: 'p',
    keywords: 'catalogue browse',
  },
  { label: 'Corporate gifts', path: GIFTS_PATH, icon: Gift },
  {
    label: 'Cart',
    path: CHECKOUT_PATH,
    icon: ShoppingCart,
    goKey: 'c',
    keywords: 'checkout basket',
  },
  {
    label: 'Quick Order',
    path: QUICK_ORDER_PATH,
    icon: Zap,
    goKey: 'q',
    keywords: 'paste upload excel csv bulk',
  },
  { label: 'Profile', path: '/user-profile', icon: UserRound, inMenu: true, keywords: 'account' },
  {
    label: 'My Orders',
    path: '/my-orders',
    icon: Package,
    goKey: 'o',
    inMenu: true,
    keywords: 'track',
  },
  {
    label: 'Requisition Lists',
    path: LISTS_PATH,
    icon: ClipboardList,
    goKey: 'l',
    inMenu: true,
    keywords: 'saved reorder',
  },
  {
    label: 'Item list',
    path: ITEMS_PATH,
    icon: BookMarked,
    inMenu: true,
    keywords: 'codes wordings remembered',
  },
  {
    label: 'My Wishlist',
    path: '/wishlist',
    icon: Heart,
    goKey: 'w',
    inMenu: true,
    keywords: 'saved',
  },
  {
    label: 'Spend',
    path: '/spend',
    icon: ChartColumn,
    inMenu: true,
    keywords: 'report register export tally gst',
  },
  { label: 'My Offers', path: '/my-offers', icon: Coins, inMenu: true, keywords: 'points' },
  { label: 'My Address', path: '/my-address', icon: MapPin, keywords: 'sites gstin registrations' },
  {
    label: 'Changes waiting to be sent',
    path: '/outbox',
    icon: CloudUpload,
    keywords: 'offline queue refused',
  },
  {
    label: 'Help & Support',
    path: '/tickets',
    icon: LifeBuoy,
    inMenu: true,
    keywords: 'ticket complaint',
  },
  {
    label: 'Team',
    path: TEAM_PATH,
    icon: UsersRound,
    inMenu: true,
    keywords: 'members invite colleague role limit',
  },
  {
    label: 'Approvals',
    path: APPROVALS_PATH,
    icon: Stamp,
    forTeams: true,
    keywords: 'inbox requests',
  },
  {
    label: 'Budgets',
    path: BUDGETS_PATH,
    icon: Wallet,
    inMenu: true,
    forTeams: true,
    keywords: 'cost centres',
  },
  {
    label: 'Goods receipts',
    path: RECEIPTS_PATH,
    icon: ClipboardCheck,
    inMenu: true,
    forTeams: true,
    keywords: 'GRN invoices match',
  },
  {
    label: 'Settings',
    path: '/settings',
    icon: Settings,
    inMenu: true,
    keywords: 'updates version diagnostics',
  },
  ...Object.values(INFORMATION).map(({ title, path }) => ({ label: title, path, icon: Info })),
];

/** Those that the signed-in member's company has. */
export function useAppPages(): AppPage[] {
  const isTeam = useDesk('company.get').data?.isTeam;
  return appPages.filter((page) => isTeam || !page.forTeams);
}
