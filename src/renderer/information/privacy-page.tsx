import type { ReactNode } from 'react';
import { Article, Section } from './article.tsx';
import { ReachUs } from './contact-details.tsx';
import { useSettings } from './use-settings.ts';

export function PrivacyPage(): ReactNode {
  const { name } = useSettings();
  return (
    <Article page="privacy" summary="What we keep about you, why, and who can see it.">
      <Section title="What we collect">
        <ul>
          <li>
            <strong>Your account:</strong> name, email address, mobile number and the day you
            joined.
          </li>
          <li>
            <strong>Your business:</strong> its name, GST registrations, PAN if you give it, and
            delivery sites with their receivers.
          </li>
          <li>
            <strong>Your buying:</strong> cart, wishlist, lists, orders, payments and points.
          </li>
          <li>
            <strong>What you send us:</strong> enquiries, tickets, reviews, and the photos or videos
            that back a claim.
          </li>
        </ul>
      </Section>
      <Section title="What we do not keep">
        <p>
          Card details are typed only on the payment gateway’s page, in your browser; an order
          records only the payment’s id and amount. Passwords and one-time codes are checked by the
          sign-in service, and are never written to the marketplace’s database. The app has no
          advertising or analytics trackers.
        </p>
      </Section>
      <Section title="Why we use it">
        <p>
          To sign you in, work out GST, carry out orders, returns and refunds, answer you, prevent
          fraud, and keep the records that the law requires.
        </p>
      </Section>
      <Section title="Who can see it">
        <ul>
          <li>
            Members of your company see its orders, sites, lists and points. Your cart and wishlist
            are your own.
          </li>
          <li>A seller and its carrier get what they need to invoice and deliver your order.</li>
          <li>The staff who operate {name} see your data in order to run the marketplace.</li>
          <li>Reviews that you write are public. Other buyers see nothing else of yours.</li>
          <li>We disclose data to an authority when the law requires it.</li>
        </ul>
        <p>Accounts, records and files are hosted on Google’s Firebase services.</p>
      </Section>
      <Section title="What stays on your computer">
        <p>
          So that it works offline, the app keeps the catalogue, your data and any unsent changes in
          its data folder, with a log for finding faults. Logging out removes your synced data from
          the app. Unsent changes wait for your next login, and no other user of the app sees them.
        </p>
      </Section>
      <Section title="How long we keep it">
        <p>
          For as long as you have an account, and afterwards for as long as tax and accounting law
          requires. An order belongs to your company, and stays in its records if you leave.
        </p>
      </Section>
      <Section title="Your choices">
        <p>
          You can correct your details in your profile. Ask us for a copy of your data, or to close
          your account and erase what we need not keep. Users must be 18 or older, or be supervised
          by a parent or guardian.
        </p>
      </Section>
      <Section title="Questions">
        <ReachUs about="About your data" />
      </Section>
    </Article>
  );
}
