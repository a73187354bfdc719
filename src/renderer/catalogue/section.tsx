import { ArrowRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { ButtonLink } from '../ui/index.ts';
import { skipOutOfSight } from '../ui/out-of-sight.ts';
import styles from './section.module.css';

interface SectionProps {
  title: string;
  note?: string;
  /** Where "View all" leads. */
  to?: string;
  children: ReactNode;
}

/** A titled part of a storefront page. */
export function Section({ title, note, to, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section ref={skipOutOfSight} aria-labelledby={id} className={styles.section}>
      <div className={styles.heading}>
        <h2 id={id}>{title}</h2>
        <p>{note}</p>
        {to && (
          <ButtonLink to={to} variant="link" aria-label={`View all: ${title}`}>
            View all <ArrowRight size={16} />
          </ButtonLink>
        )}
      </div>
      {children}
    </section>
  );
}
