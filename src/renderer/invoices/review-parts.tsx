import type { ReactNode } from 'react';
import type { ReadInvoice } from '../../domain/api/e-invoices.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { TARGET_REASONS, type Target } from '../../domain/invoices/targets.ts';
import { formatRupees } from '../../domain/money.ts';
import { Badge, Checkbox, Facts, Notice } from '../ui/index.ts';
import styles from './review.module.css';

function SignatureNotice({ invoice }: { invoice: ReadInvoice }): ReactNode {
  if (invoice.signature === 'checked')
    return (
      <Notice tone="success" title="Signature checked">
        {invoice.onlyTotalIsSigned
          ? 'The portal signed its number, date, GSTINs and total, but not its items.'
          : 'The portal signed it as it stands.'}{' '}
        A later cancellation would not show here.
      </Notice>
    );
  return (
    <Notice tone="warning" title="Signature not checked">
      {invoice.signature
        ? 'The marketplace has no certificate of an invoice portal to check it against.'
        : 'This file has no signature from an invoice portal.'}
    </Notice>
  );
}

export function InvoiceHead({ invoice }: { invoice: ReadInvoice }): ReactNode {
  const { sellerName, sellerGstin, buyerGstin, date, total, irn } = invoice;
  return (
    <div className={styles.head}>
      <Facts
        facts={[
          { label: 'Seller', value: [sellerName, sellerGstin].filter(Boolean).join(', ') },
          { label: 'Billed to', value: buyerGstin ?? 'No GSTIN' },
          { label: 'Date', value: formatDay(date) },
          { label: 'Total', value: <strong>{formatRupees(total)}</strong> },
          { label: 'IRN', value: irn && <span className={styles.irn}>{irn}</span> },
        ]}
      />
      <SignatureNotice invoice={invoice} />
    </div>
  );
}

interface TargetListProps {
  invoice: ReadInvoice;
  targets: Target[];
  ids: string[];
  onChange: (ids: string[]) => void;
}

export function TargetList({ invoice, targets, ids, onChange }: TargetListProps): ReactNode {
  if (targets.length === 0)
    return (
      <Notice tone="warning" title="No order to book it on">
        No order between {invoice.sellerGstin} and {invoice.buyerGstin ?? 'this buyer'} has a
        shipment on this computer. An invoice is booked once its goods are shipped.
      </Notice>
    );
  const warnings = new Set(targets.flatMap((each) => (ids.includes(each.id) ? each.warnings : [])));
  return (
    <>
      <fieldset className={styles.targets}>
        <legend>
          {invoice.kind === 'invoice' ? 'Shipments that it bills' : 'Invoice that it corrects'}
        </legend>
        <div>
          {targets.map(({ id, poNumber, name, total, reason }) => (
            <Checkbox
              key={id}
              checked={ids.includes(id)}
              label={
                <>
                  <strong>{poNumber}</strong> · {name}{' '}
                  {reason && <Badge tone="brand">{TARGET_REASONS[reason]}</Badge>}
                </>
              }
              detail={formatRupees(total)}
              onChange={({ target }) =>
                onChange(target.checked ? [...ids, id] : ids.filter((each) => each !== id))
              }
            />
          ))}
        </div>
      </fieldset>
      {warnings.size > 0 && <Notice tone="warning">{[...warnings].join(' ')}</Notice>}
    </>
  );
}
