import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { groupBy } from '../../domain/group-by.ts';
import { formatCount, sumOf } from '../../domain/money.ts';
import { INDENTS_ROUTE, ORDER_PLAN_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { isWithin, useAppPages, type AppPage } from '../app/pages.ts';
import { usePlan } from '../order-plan/draft.ts';
import styles from './sidebar.module.css';

function PageLink({ page, count }: { page: AppPage; count: number }): ReactNode {
  const { pathname } = useLocation();
  const plansIndents = usePlan(({ lines }) => Boolean(lines[0]?.indents?.[0]?.id));
  const address = pathname === ORDER_PLAN_ROUTE && plansIndents ? INDENTS_ROUTE : pathname;
  const { label, path, icon: Icon } = page;
  return (
    <li>
      <Link
        to={path}
        title={label}
        aria-label={count > 0 ? `${label}, ${formatCount(count)} waiting` : label}
        aria-current={isWithin(address, page) ? 'page' : undefined}
        className={styles.link}
      >
        <Icon size={17} />
        <span className={styles.label}>{label}</span>{' '}
        {count > 0 && <span className={styles.count}>{formatCount(count)}</span>}
      </Link>
    </li>
  );
}

/** Leads somebody who is signed in to their work, and counts what waits in each place. */
export function Sidebar(): ReactNode {
  const piles = useDesk('today.piles').data ?? [];
  const listed = useAppPages().filter(({ section }) => section !== undefined);
  const countIn = (page: AppPage): number =>
    sumOf(piles, ({ path, count }) => (isWithin(path, page) ? count : 0));
  return (
    <nav aria-label="Workspace" className={styles.sidebar}>
      <div className={styles.sections}>
        {[...groupBy(listed, ({ section }) => section!)].map(([section, pages]) => (
          <div key={section} className={styles.section}>
            {section && <p>{section}</p>}
            <ul aria-label={section || undefined}>
              {pages.map((page) => (
                <PageLink key={page.path} page={page} count={countIn(page)} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </nav>
  );
}
