import {
  ChevronRight,
  CloudOff,
  Heart,
  Inbox,
  Package,
  ReceiptIndianRupee,
  ShoppingCart,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isUnderWay } from '../../domain/indent.ts';
import { countOf, formatPrice } from '../../domain/money.ts';
import { CHECKOUT_ROUTE, INDENTS_ROUTE, ORDERS_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { useSession } from '../app/session.ts';
import { ButtonLink, Card } from '../ui/index.ts';
import styles from './home.module.css';

function Line({
  icon: Icon,
  title,
  text,
}: {
  icon: LucideIcon;
  title: string;
  text: string | undefined;
}): ReactNode {
  return (
    <>
      <span className={styles.emblem}>
        <Icon size={17} />
      </span>
      <span className={styles.words}>
        <strong>{title}</strong>
        <small>{text}</small>
      </span>
    </>
  );
}

function ForVisitor(): ReactNode {
  return (
    <>
      <h2>Buy for your business</h2>
      <ul className={styles.lines}>
        <li>
          <Line
            icon={ReceiptIndianRupee}
            title="GST worked out"
            text="By seller and state, to the paisa"
          />
        </li>
        <li>
          <Line icon={Zap} title="Search as you type" text="By name, brand or product code" />
        </li>
        <li>
          <Line icon={CloudOff} title="Works offline" text="Orders are sent when you are back" />
        </li>
      </ul>
      <div className={styles.buttons}>
        <ButtonLink to="/login" variant="primary">
          Sign In
        </ButtonLink>
        <ButtonLink to="/register">Register free</ButtonLink>
      </div>
    </>
  );
}

function ForBuyer(): ReactNode {
  const profile = useDesk('profile.get').data;
  const company = useDesk('company.get').data;
  const cart = useDesk('cart.totals').data;
  const counts = useDesk('cart.counts').data;
  const orders = useDesk('orders.list', { pageSize: 1 }).data;
  const open = orders && orders.total - orders.counts.Delivered - orders.counts.Cancelled;
  const seesOrders = useMay('seeSpend');
  const indents = useDesk('indents.mine', undefined, { enabled: !seesOrders }).data;
  const asked = indents?.filter(({ state }) => isUnderWay(state)).length;

  const shortcuts = [
    {
      to: CHECKOUT_ROUTE,
      icon: ShoppingCart,
      title: 'Your cart',
      text:
        cart &&
        (cart.productCount > 0
          ? `${countOf(cart.productCount, 'product')} · ${formatPrice(cart.total)}`
          : 'Empty'),
    },
    seesOrders
      ? {
          to: ORDERS_ROUTE,
          icon: Package,
          title: 'Your orders',
          text: orders && (open ? `${countOf(open, 'order')} in progress` : 'None in progress'),
        }
      : {
          to: INDENTS_ROUTE,
          icon: Inbox,
          title: 'Your indents',
          text: indents && (asked ? `${countOf(asked, 'indent')} under way` : 'None under way'),
        },
    {
      to: '/wishlist',
      icon: Heart,
      title: 'Saved for later',
      text: counts && countOf(counts.wishlist, 'product'),
    },
  ];
  return (
    <>
      <div className={styles.greeting}>
        <h2>Hello{profile && `, ${profile.name}`}</h2>
        <p>{company?.name}</p>
      </div>
      <ul className={styles.lines}>
        {shortcuts.map(({ to, ...line }) => (
          <li key={to}>
            <Link to={to}>
              <Line {...line} />
              <ChevronRight size={16} />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Beside the banners: the buyer's work in hand, or the reasons to sign in. */
export function WelcomePanel(): ReactNode {
  const session = useSession();
  return (
    <Card className={styles.welcome}>
      {session ? <ForBuyer /> : session === null && <ForVisitor />}
    </Card>
  );
}
