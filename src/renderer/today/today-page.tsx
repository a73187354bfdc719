import { CircleCheck, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Pile } from '../../domain/api/today.ts';
import { countOf, formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { ROLE_LABELS } from '../../domain/roles.ts';
import { QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useAppPages } from '../app/pages.ts';
import { Badge, ButtonLink, Card, EmptyState, Muted, Page } from '../ui/index.ts';
import styles from './today.module.css';

function PileCard({ pile: { title, count, path, items } }: { pile: Pile }): ReactNode {
  return (
    <section aria-label={title} className={styles.pile}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <Badge tone="brand">{formatCount(count)}</Badge>
        <Link to={path} aria-label={`See all: ${title}`}>
          See all
        </Link>
      </div>
      <ul>
        {items.map((item) => (
          <li key={item.id}>
            <Link to={item.path} className={styles.item}>
              <span className={styles.words}>
                <strong>{item.title}</strong>
                {item.detail && <Muted title={item.detail}>{item.detail}</Muted>}
              </span>
              {item.late && <Badge tone="danger">Late</Badge>}
              {item.amount !== null && <span>{formatRupees(item.amount)}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TodayPage(): ReactNode {
  const piles = useDesk('today.piles');
  const company = useDesk('company.get').data;
  const count = sumOf(piles.data ?? [], (pile) => pile.count);
  const seller = useDesk('capacities.get').data?.seller;
  const facts = [
    seller?.name,
    company && `${company.name} · ${ROLE_LABELS[company.role]}`,
    count > 0 && `${countOf(count, 'thing')} to see to`,
  ];
  const mayOrder = useAppPages().some(({ path }) => path === QUICK_ORDER_ROUTE);
  return (
    <Page
      width="wide"
      title="Today"
      description={facts.filter(Boolean).join(' · ')}
      actions={
        mayOrder && (
          <ButtonLink variant="primary" icon={Zap} to={QUICK_ORDER_ROUTE}>
            Order from a list
          </ButtonLink>
        )
      }
    >
      <Loaded query={piles}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <EmptyState icon={CircleCheck} tone="success" title="Nothing waits for you">
                Whatever needs you next will be listed here.
              </EmptyState>
            </Card>
          ) : (
            <div className={styles.piles}>
              {all.map((pile) => (
                <PileCard key={pile.id} pile={pile} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
