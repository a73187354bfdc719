import { useRef, useState, type ReactNode } from 'react';
import type { ProductReview } from '../../../domain/api/listings.ts';
import { countOf, formatRupees } from '../../../domain/money.ts';
import { useDeskAction } from '../../app/desk.ts';
import { LinkedPicture } from '../../selling/listings/linked-picture.tsx';
import {
  Button,
  Dialog,
  DialogActions,
  Muted,
  Row,
  Stack,
  Table,
  TextArea,
  toast,
} from '../../ui/index.ts';
import styles from './products.module.css';

function Pictures({ links }: { links: string[] }): ReactNode {
  if (links.length === 0) return <Muted>No linked pictures</Muted>;
  return (
    <Row>
      {links.map((link, at) => (
        <LinkedPicture key={link} link={link} alt={`Picture ${at + 1}`} />
      ))}
    </Row>
  );
}

function Details({ product: { isNew, fields, pictures } }: { product: ProductReview }): ReactNode {
  const changedFirst = fields.toSorted((a, b) => Number('before' in b) - Number('before' in a));
  return (
    <Table label="The product" dense className={styles.details}>
      <thead>
        <tr>
          <th scope="col">Field</th>
          <th scope="col">Submitted</th>
          {!isNew && <th scope="col">Until now</th>}
        </tr>
      </thead>
      <tbody>
        {(isNew || pictures.before || pictures.links.length > 0) && (
          <tr>
            <th scope="row">{pictures.before ? <ins>Pictures</ins> : 'Pictures'}</th>
            <td>
              <Pictures links={pictures.links} />
            </td>
            {!isNew && <td>{pictures.before && <Pictures links={pictures.before} />}</td>}
          </tr>
        )}
        {changedFirst.map(({ label, value, before }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{before === undefined ? value : <ins>{value || 'Removed'}</ins>}</td>
            {!isNew && <td>{before ? <del>{before}</del> : before === '' && 'Not given'}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Sends a decision, and says what came of it. */
export function useDecision(sellerId: string): {
  decide(chosen: ProductReview[], reason: string | null, onDone: () => void): void;
  isPending: boolean;
} {
  const action = useDeskAction('productReviews.decide');
  function decide(chosen: ProductReview[], reason: string | null, onDone: () => void): void {
    const approved = reason === null;
    const products = chosen.map(({ key, at }) => ({ key, at }));
    action.mutateAsync({ sellerId, products, approved, reason: reason ?? '' }).then(
      ({ left }) => {
        const done = countOf(chosen.length - left, 'product');
        if (left < chosen.length) toast.success(`${done} ${approved ? 'approved' : 'rejected'}.`);
        if (left > 0)
          toast.error(`${countOf(left, 'product')} changed meanwhile, and had no decision.`);
        onDone();
      },
      // The action has shown it.
      () => {},
    );
  }
  return { decide, isPending: action.isPending };
}

interface ReviewDialogProps {
  sellerId: string;
  /** One is shown in full. Several are only rejected here. */
  products: ProductReview[];
  onClose(): void;
}

export function ReviewDialog({ sellerId, products, onClose }: ReviewDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  const [isMissing, setIsMissing] = useState(false);
  const { decide, isPending } = useDecision(sellerId);
  const only = products.length === 1 ? products[0] : undefined;
  const reasonField = useRef<HTMLTextAreaElement>(null);

  function reject(): void {
    if (reason.trim()) return decide(products, reason, onClose);
    setIsMissing(true);
    reasonField.current?.focus();
  }

  return (
    <Dialog
      size={only ? 'lg' : 'md'}
      title={only?.name ?? `Reject ${countOf(products.length, 'product')}`}
      description={only && `${only.isNew ? 'New' : 'Changed'}, at ${formatRupees(only.price)}`}
      onClose={onClose}
    >
      <Stack>
        {only && (
          <div data-autofocus tabIndex={-1}>
            <Details product={only} />
          </div>
        )}
        <TextArea
          ref={reasonField}
          label="Reason for rejecting"
          rows={2}
          value={reason}
          error={isMissing && !reason.trim() ? 'Tell the seller why.' : null}
          onChange={({ target }) => setReason(target.value)}
        />
      </Stack>
      <DialogActions>
        <Button variant="danger" disabled={isPending} onClick={reject}>
          Reject
        </Button>
        {only && (
          <Button
            variant="primary"
            busy={isPending}
            onClick={() => decide(products, null, onClose)}
          >
            Approve
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
