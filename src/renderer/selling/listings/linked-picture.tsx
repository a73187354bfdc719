import type { ReactNode } from 'react';
import { useDesk } from '../../app/desk.ts';
import styles from './listings.module.css';

/** A picture that may not be in the catalogue yet. */
export function LinkedPicture({ link, alt }: { link: string; alt: string }): ReactNode {
  const { data, isPending } = useDesk('listings.picture', { link });
  if (data) return <img className={styles.picture} src={data} alt={alt} />;
  return <span className={styles.picture}>{isPending ? 'Loading…' : 'Cannot be shown'}</span>;
}
