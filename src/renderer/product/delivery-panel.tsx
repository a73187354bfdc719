import { ReceiptIndianRupee, Store, Truck, Undo2, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatLongDate } from '../../domain/dates.ts';
import { countOf } from '../../domain/money.ts';
import { deliveryDays, extraLeadDays, RETURNS } from '../../domain/policy.ts';
import type { Product } from '../../domain/product.ts';
import { stateName } from '../../domain/states.ts';
import { useDesk } from '../app/desk.ts';
import { sellerRoute } from '../app/paths.ts';
import { Button, Card, TextField } from '../ui/index.ts';
import { userStore } from '../ui/user-store.ts';
import styles from './delivery-panel.module.css';

/** Kept while the window is open, so that each product shows its dates without being asked. */
const useLastPincode = userStore<string | null>(() => null);

function PincodeCheck({
  category,
  leadDays,
}: {
  category: string;
  leadDays: number | null;
}): ReactNode {
  const lastPincode = useLastPincode();
  const [text, setText] = useState(lastPincode ?? '');
  const [pincode, setPincode] = useState(lastPincode);
  const { data, error } = useDesk(
    'places.pincode',
    { pincode: pincode ?? '', category, leadDays },
    { enabled: pincode !== null },
  );
  const place =
    data && [data.district, data.states.map(stateName).join(' or ')].filter(Boolean).join(', ');
  return (
    <>
      <form
        className={styles.check}
        onSubmit={(event) => {
          event.preventDefault();
          useLastPincode.setState(text.trim() || null);
          setPincode(text);
        }}
      >
        <TextField
          label="Pincode"
          hideLabel
          placeholder="Enter pincode"
          inputMode="numeric"
          autoComplete="postal-code"
          value={text}
          error={error && (pincode?.trim() ? error.message : 'Enter a six-digit PIN code.')}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">Check</Button>
      </form>
      <div role="status">
        {data && (
          <p className={styles.due}>
            <strong>
              {formatLongDate(data.delivery.from)} to {formatLongDate(data.delivery.to)}
            </strong>
            <br />
            {place
              ? `Delivery to ${place}`
              : `PIN code ${data.pincode} is not in our list of places, so please check it.`}
          </p>
        )}
      </div>
    </>
  );
}

function Term({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.term}>
      <Icon size={18} />
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}

export function DeliveryPanel({ product }: { product: Product }): ReactNode {
  const {
    seller,
    leadDays,
    categories: [category = ''],
  } = product;
  const days = deliveryDays(category);
  const extra = extraLeadDays(leadDays);
  const longer = extra > 0 ? `, plus ${countOf(extra, 'day')} of lead time` : '';
  return (
    <Card className={styles.panel}>
      <Term icon={Truck} title={`Delivery in ${days.min}–${days.max} business days${longer}`}>
        <PincodeCheck category={category} leadDays={leadDays} />
      </Term>
      {(seller.name ?? seller.gstin) && (
        <Term icon={Store} title={seller.name ? `Sold by ${seller.name}` : 'Seller'}>
          {seller.state && <p>{stateName(seller.state)}</p>}
          {seller.gstin && <p>GSTIN {seller.gstin}</p>}
          <Link to={sellerRoute(seller)}>All their products</Link>
        </Term>
      )}
      <Term
        icon={Undo2}
        title={product.returnable ? `${RETURNS.windowDays}-day returns` : 'Not returnable'}
      >
        <p>Report damage within {RETURNS.damageWindowHours} hours of delivery.</p>
      </Term>
      <Term icon={ReceiptIndianRupee} title="Billed to your GSTIN">
        <p>Checkout shows the tax for each seller.</p>
      </Term>
    </Card>
  );
}
