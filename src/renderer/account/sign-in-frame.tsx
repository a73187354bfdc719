import { CloudOff, ReceiptIndianRupee, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect } from '../app/redirect.tsx';
import { useReturnRoute, useSession } from '../app/session.ts';
import { Page } from '../ui/index.ts';
import styles from './sign-in-frame.module.css';

const REASONS = [
  {
    icon: ReceiptIndianRupee,
    title: 'GST to the paisa',
    text: 'CGST, SGST and IGST for every seller, before you order.',
  },
  {
    icon: Truck,
    title: 'Every site, one account',
    text: 'Deliver anywhere in India, and bill to the right GSTIN.',
  },
  {
    icon: CloudOff,
    title: 'Works offline',
    text: 'Search and order without a connection. Orders go out when it is back.',
  },
];

/** The frame of the login and register pages. Whoever is signed in goes on to where they were. */
export function SignInFrame({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const returnRoute = useReturnRoute();
  if (session && !session.expired) return <Redirect to={returnRoute} />;
  return (
    <Page>
      <div className={styles.frame}>
        <div className={styles.form}>{children}</div>
        <aside className={styles.pitch}>
          <p className={styles.slogan}>Everything your business buys, in one place.</p>
          <ul>
            {REASONS.map(({ icon: Icon, title, text }) => (
              <li key={title}>
                <Icon size={20} />
                <p>
                  <strong>{title}</strong>
                  {text}
                </p>
              </li>
            ))}
          </ul>
        </aside>
      </div>
    </Page>
  );
}

export function SignInHeading({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

/** Stands between the form and the other ways in. */
export function OrRule(): ReactNode {
  return <p className={styles.or}>or</p>;
}
