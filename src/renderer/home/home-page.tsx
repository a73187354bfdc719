import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Shelves } from '../../domain/api/catalogue.ts';
import { GIFTS_ROUTE, TODAY_ROUTE } from '../../domain/routes.ts';
import { homeBanners } from '../../drawings/index.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { GIFTS_CATEGORY, gridRoute, homeRoute } from '../app/paths.ts';
import { Redirect } from '../app/redirect.tsx';
import { useSession } from '../app/session.ts';
import { BannerCarousel, drawnSlides } from '../catalogue/banner-carousel.tsx';
import { CategoryTile } from '../catalogue/category-tile.tsx';
import { departmentRoute, departmentsOf } from '../catalogue/departments.ts';
import { EmptyCatalogue } from '../catalogue/empty-catalogue.tsx';
import { CardSkeletons } from '../catalogue/product-card.tsx';
import { ProductCarousel } from '../catalogue/product-carousel.tsx';
import { Section } from '../catalogue/section.tsx';
import { afterPaint } from '../ui/after-paint.ts';
import { Page, Skeleton } from '../ui/index.ts';
import styles from './home.module.css';
import { useSteadyShelves } from './use-steady-shelves.ts';
import { WelcomePanel } from './welcome-panel.tsx';

const SHELVES: { id: keyof Shelves; title: string; note: string; to: string }[] = [
  {
    id: 'todaysDeal',
    title: "Today's Deal",
    note: 'The deepest discounts, new every day',
    to: `${gridRoute()}?sort=discount`,
  },
  {
    id: 'newArrivals',
    title: 'New Arrivals',
    note: 'Safety gear for the shop floor and the site',
    to: gridRoute(['Industrial', 'Safety']),
  },
  {
    id: 'latestProducts',
    title: 'Latest Products',
    note: 'Gifts for clients and colleagues',
    to: gridRoute([GIFTS_CATEGORY]),
  },
  {
    id: 'trendingNow',
    title: 'Trending Now',
    note: 'Uniforms for every team',
    to: gridRoute(['Uniform']),
  },
];

const MOST_TILES = 10;

function Departments(): ReactNode {
  const tree = useDesk('catalogue.categories').data;
  const { tabs, more } = departmentsOf(tree ?? []);
  const isArriving = useDesk('catalogue.progress').data?.syncedAt === null;
  const stocked = [...tabs, ...more.toSorted((a, b) => b.count - a.count)]
    .filter((node) => node.count > 0 || isArriving)
    .slice(0, MOST_TILES);
  if (tree && stocked.length === 0) return null;
  return (
    <section aria-label="Shop by category" className={styles.departments}>
      {tree
        ? stocked.map((node) => (
            <CategoryTile
              key={node.path.join('/')}
              // A category's cover product changes all through the first download.
              category={isArriving ? { ...node, coverKey: null } : node}
              to={departmentRoute(node.path)}
            />
          ))
        : tabs.map((node) => <Skeleton key={node.name} height={74} />)}
    </section>
  );
}

function ShelfList({ latest }: { latest: Shelves }): ReactNode {
  const shelves = useSteadyShelves(latest);
  const stocked = SHELVES.filter(({ id }) => shelves[id].length > 0);

  const hasProducts = stocked.length > 0;
  useEffect(() => {
    // The start-up benchmark reads this mark.
    if (hasProducts) afterPaint(() => performance.mark('products'));
  }, [hasProducts]);
  // The first shelf is drawn without waiting for those below it.
  const shown = useDeferredValue(SHELVES.length, 1);
  if (!hasProducts) return <EmptyCatalogue />;
  return stocked.slice(0, shown).map(({ id, ...heading }) => (
    <Section key={id} {...heading}>
      <ProductCarousel label={heading.title} products={shelves[id]} />
    </Section>
  ));
}

/** The page is `/` for a visitor and the dashboard for a buyer. */
function HomeAddress(): ReactNode {
  const session = useSession();
  const { pathname } = useLocation();
  if (session && pathname === '/') return <Redirect to={TODAY_ROUTE} sameScreen />;
  const address = session === undefined ? pathname : homeRoute(session);
  return address !== pathname && <Redirect to={address} sameScreen />;
}

/** The operator's, or else the drawn ones. */
function Banners(): ReactNode {
  const own = (useDesk('banners.list').data ?? []).map((banner, at) => ({
    ...banner,
    action: 'See more',
    background: homeBanners[at % homeBanners.length]!.background,
  }));
  return (
    <BannerCarousel banners={own.length > 0 ? own : drawnSlides(homeBanners, () => GIFTS_ROUTE)} />
  );
}

export function HomePage(): ReactNode {
  return (
    <Page width="wide">
      <HomeAddress />
      <h1 className="visually-hidden">Home</h1>
      <div className={styles.hero}>
        <Banners />
        <WelcomePanel />
      </div>
      <Departments />
      <Loaded query={useDesk('catalogue.shelves')} skeleton={<CardSkeletons count={4} />}>
        {(shelves) => <ShelfList latest={shelves} />}
      </Loaded>
    </Page>
  );
}
