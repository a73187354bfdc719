import type { ReactNode } from 'react';
import { formatDay } from '../../domain/delivery-dates.ts';
import {
  describeFigure,
  FIGURE_DAYS,
  FIGURES,
  type FigureName,
} from '../../domain/seller-figures.ts';
import { useDesk } from '../app/desk.ts';
import { Muted } from '../ui/index.ts';
import styles from './seller-figures.module.css';

/** The same for the seller and for buyers. `id` is the catalogue's. */
export function SellerFigures({ id }: { id: string }): ReactNode {
  const figures = useDesk('sellers.figures', { id }).data;
  return (
    <section aria-label="Performance" className={styles.figures}>
      <dl>
        {(Object.keys(FIGURES) as FigureName[]).map((name) => (
          <div key={name}>
            <dt>{FIGURES[name].title}</dt>
            <dd>
              <strong>{figures ? describeFigure(figures[name]) : '–'}</strong>
              <Muted>{FIGURES[name].definition}</Muted>
            </dd>
          </div>
        ))}
      </dl>
      <Muted>
        {figures === null
          ? 'These figures are read from the marketplace, which cannot be reached.'
          : `The last ${FIGURE_DAYS} days${figures ? `, from ${formatDay(figures.from)}` : ''}.`}
      </Muted>
    </section>
  );
}
