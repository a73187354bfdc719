import { FilePlus2, Heart, ShoppingCart, Store, Wifi, Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount } from '../../domain/money.ts';
import { CHECKOUT_ROUTE, NEW_INDENT_ROUTE, QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { logo } from '../../drawings/logo.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { useBuys, useMay } from '../app/pages.ts';
import { homeRoute } from '../app/paths.ts';
import { useSession } from '../app/session.ts';
import { Button, ButtonLink, ProgressBar, svgUrl } from '../ui/index.ts';
import { useBecomeASeller } from '../selling/account/use-become-a-seller.ts';
import { AccountMenu } from './account-menu.tsx';
import styles from './navbar.module.css';
import { SearchBox } from './search-box.tsx';
import { StatusMarks } from './status-marks.tsx';

const LOGO_URL = svgUrl(logo);

function CountLink({
  to,
  label,
  icon: Icon,
  count,
}: {
  to: string;
  label: string;
  icon: LucideIcon;
  count: number;
}): ReactNode {
  return (
    <Link
      to={to}
      title={label}
      aria-label={`${label}, ${formatCount(count)} ${count === 1 ? 'item' : 'items'}`}
      className={styles.countLink}
    >
      <Icon size={20} />
      {count > 0 && <span className={styles.count}>{formatCount(count)}</span>}
    </Link>
  );
}

function SyncProgress(): ReactNode {
  const progress = useDesk('catalogue.progress').data;
  if (progress?.phase !== 'scanning') return null;
  return (
    <div className={styles.progress}>
      <ProgressBar label="Catalogue download" fraction={progress.fraction} />
    </div>
  );
}

/** The way back from the sandbox's Work offline. */
function GoOnline(): ReactNode {
  const workOffline = useDeskAction('app.workOffline');
  return (
    <Button
      icon={Wifi}
      title="Go online"
      className={styles.shortcut}
      onClick={() => workOffline.mutate({ on: false })}
    >
      <span>Go online</span>
    </Button>
  );
}

export function Navbar(): ReactNode {
  const session = useSession();
  const settings = useDesk('app.settings').data;
  const counts = useDesk('cart.counts', undefined, { enabled: Boolean(session) }).data;
  const { cart = 0, wishlist = 0 } = (session && counts) ?? {};
  const becomeASeller = useBecomeASeller();
  const isWorkingOffline = useDesk('app.status').data?.workingOffline;
  const buys = useBuys();
  const shortcut = useMay('seeSpend')
    ? { icon: Zap, title: 'Quick Order', to: QUICK_ORDER_ROUTE }
    : { icon: FilePlus2, title: 'Raise an indent', to: NEW_INDENT_ROUTE };
  const name = settings?.name ?? 'Wholesale';

  return (
    <header className={styles.navbar}>
      <link rel="icon" href={LOGO_URL} />
      <div className={styles.inner}>
        <Link to={homeRoute(session)} className={styles.logo} aria-label={`${name} home`}>
          <img src={LOGO_URL} alt="" width={32} height={32} />
          <span>{name}</span>
        </Link>
        <SearchBox className={styles.search} />
        <div className={styles.tools}>
          <StatusMarks />
          {isWorkingOffline && <GoOnline />}
          {buys && (
            <ButtonLink variant="ghost" {...shortcut} className={styles.shortcut}>
              <span>{shortcut.title}</span>
            </ButtonLink>
          )}
          {/* Go online needs its room. */}
          {becomeASeller && !isWorkingOffline && (
            <Button
              variant="ghost"
              icon={Store}
              title="Become a Seller"
              className={styles.shortcut}
              onClick={becomeASeller}
            >
              <span>Become a Seller</span>
            </Button>
          )}
          {(buys || wishlist > 0) && (
            <CountLink to="/wishlist" label="Wishlist" icon={Heart} count={wishlist} />
          )}
          {(buys || cart > 0) && (
            <CountLink to={CHECKOUT_ROUTE} label="Cart" icon={ShoppingCart} count={cart} />
          )}
          <AccountMenu />
        </div>
      </div>
      <SyncProgress />
    </header>
  );
}
