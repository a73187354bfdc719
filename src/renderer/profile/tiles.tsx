import {
  Coins,
  Heart,
  LifeBuoy,
  LogOut,
  MapPin,
  MessageSquarePlus,
  Package,
  ShoppingCart,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount } from '../../domain/money.ts';
import {
  ADDRESSES_ROUTE,
  CHECKOUT_ROUTE,
  NEW_TICKET_ROUTE,
  ORDERS_ROUTE,
  TICKETS_ROUTE,
} from '../../domain/routes.ts';
import { ticketState } from '../../domain/tickets.ts';
import { useDesk } from '../app/desk.ts';
import { appPages, isForRole } from '../app/pages.ts';
import { useLogout } from '../app/session.ts';
import { Badge, Muted } from '../ui/index.ts';
import styles from './profile-page.module.css';

interface Tile {
  icon: LucideIcon;
  title: string;
  text: string;
  count?: number;
}

function Face({ icon: Icon, title, text, count }: Tile): ReactNode {
  return (
    <>
      <Icon size={20} className={styles.icon} />
      <span className={styles.words}>
        <strong>{title}</strong> <Muted>{text}</Muted>
      </span>
      {count !== undefined && (
        <Badge tone={count > 0 ? 'brand' : 'neutral'}>{formatCount(count)}</Badge>
      )}
    </>
  );
}

export function Tiles(): ReactNode {
  const logout = useLogout();
  const counts = useDesk('cart.counts').data;
  const orders = useDesk('orders.list', { pageSize: 1 }).data?.total;
  const points = useDesk('points.ledger').data?.balance;
  const company = useDesk('company.get').data;
  const sites = company === null ? 0 : company?.sites.length;
  const open = useDesk('tickets.list').data?.filter(
    (ticket) => ticketState(ticket) !== 'Resolved',
  ).length;
  const tiles: (Tile & { to: string })[] = [
    {
      to: ORDERS_ROUTE,
      icon: Package,
      title: 'My Orders',
      text: 'Track, cancel or return',
      count: orders,
    },
    { to: '/my-offers', icon: Coins, title: 'My Offers', text: 'Points to spend', count: points },
    {
      to: ADDRESSES_ROUTE,
      icon: MapPin,
      title: 'My Address',
      text: 'Sites and GSTINs',
      count: sites,
    },
    {
      to: CHECKOUT_ROUTE,
      icon: ShoppingCart,
      title: 'My Cart',
      text: 'Ready to order',
      count: counts?.cart,
    },
    {
      to: '/wishlist',
      icon: Heart,
      title: 'My Wishlist',
      text: 'Saved for later',
      count: counts?.wishlist,
    },
    {
      to: TICKETS_ROUTE,
      icon: LifeBuoy,
      title: 'Help & Support',
      text: 'Open tickets',
      count: open,
    },
    {
      to: NEW_TICKET_ROUTE,
      icon: MessageSquarePlus,
      title: 'Raise a Ticket',
      text: 'Write to the help desk',
    },
  ];
  return (
    <nav aria-label="My account" className={styles.tiles}>
      {tiles
        .filter(({ to }) => isForRole(appPages.find(({ path }) => path === to) ?? {}, company))
        .map(({ to, ...tile }) => (
          <Link key={to} to={to}>
            <Face {...tile} />
          </Link>
        ))}
      <button type="button" onClick={() => void logout()}>
        <Face icon={LogOut} title="Logout" text="Sign out on this computer" />
      </button>
    </nav>
  );
}
