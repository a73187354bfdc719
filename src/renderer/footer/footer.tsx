import { BadgeIndianRupee, Headset, LockKeyhole, ShieldCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmailLink, OutsideLink, PageLink, PhoneLink } from '../information/links.tsx';
import { INFORMATION, type InformationPage } from '../information/paths.ts';
import { TERMS } from '../information/terms.ts';
import { useSettings } from '../information/use-settings.ts';
import { skipOutOfSight } from '../ui/out-of-sight.ts';
import styles from './footer.module.css';
import { PopularSearches } from './popular-searches.tsx';

const PROMISES = [
  [BadgeIndianRupee, 'Great value', 'Wholesale prices, GST included'],
  [Truck, 'Nationwide delivery', 'To over 20,000 pincodes'],
  [LockKeyhole, 'Secure payment', 'Card numbers are never stored'],
  [ShieldCheck, 'Buyer protection', `Returns within ${TERMS.returnWindow} of delivery`],
  [Headset, '365-day help desk', 'Write to us on any day'],
] as const;

const QUESTIONS = {
  buyers: 'Buyer questions',
  sellers: 'Seller questions',
  general: 'General questions',
};

const pageLinks = (...pages: InformationPage[]): ReactNode[] =>
  pages.map((page) => <PageLink key={page} to={page} />);

function Column({ title, items }: { title: string; items: ReactNode[] }): ReactNode {
  return (
    <div>
      <h2>{title}</h2>
      <ul>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

export function Footer(): ReactNode {
  const { name, phone, email, social } = useSettings();
  const questions = Object.entries(QUESTIONS).map(([id, label]) => (
    <Link key={id} to={`${INFORMATION.faq.path}#${id}`}>
      {label}
    </Link>
  ));
  return (
    <footer ref={skipOutOfSight} className={styles.footer}>
      <ul className={styles.promises}>
        {PROMISES.map(([Icon, title, text]) => (
          <li key={title}>
            <Icon size={22} />
            <strong>{title}</strong>
            {text}
          </li>
        ))}
      </ul>
      <PopularSearches />
      <div className={styles.band}>
        <div className={styles.columns}>
          <Column title={name} items={pageLinks('about', 'press', 'contact', 'terms', 'privacy')} />
          <Column
            title="Help"
            items={pageLinks('shipping', 'returns', 'cancellation', 'refunds', 'grievances')}
          />
          <Column title="FAQs" items={questions} />
          <Column
            title={`${name}’s Own`}
            items={[
              'Verified sellers',
              'Ordering that works offline',
              'Points on delivered orders',
            ]}
          />
          <Column
            title="Miscellaneous"
            items={[
              'For business buyers only',
              'Prices in Indian rupees',
              'GST invoices from sellers',
            ]}
          />
        </div>
      </div>
      <div className={styles.last}>
        <span>© 2025 {name}. All rights reserved.</span>
        {phone && (
          <span>
            Help desk: <PhoneLink phone={phone} />
          </span>
        )}
        {email && (
          <span>
            Support: <EmailLink email={email} />
          </span>
        )}
        <ul aria-label="Social networks">
          {Object.entries(social).map(([network, url]) => (
            <li key={network}>
              <OutsideLink url={url}>{network}</OutsideLink>
            </li>
          ))}
        </ul>
      </div>
    </footer>
  );
}
