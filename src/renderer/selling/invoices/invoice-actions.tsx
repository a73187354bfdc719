import { useState, type ReactNode } from 'react';
import { answerTo, needsFreshInvoice } from '../../../domain/invoices/drafts.ts';
import type { MatchedInvoice } from '../../../domain/invoices/match.ts';
import type { Order } from '../../../domain/order.ts';
import { useDesk } from '../../app/desk.ts';
import { Button, Notice, Row } from '../../ui/index.ts';
import { DocumentDialog } from './document-dialog.tsx';
import { invoiceDraft, noteDraft } from './drafts.ts';
import type { Draft } from './typed-lines.ts';

interface ActionsProps {
  order: Order;
  invoice: MatchedInvoice;
  size?: 'sm';
}

export function useWaiting({ id }: Order): string[] {
  return useDesk('invoices.waiting', { orderId: id }).data ?? [];
}

export function WaitingNotice({ order }: { order: Order }): ReactNode {
  const waiting = useWaiting(order);
  return waiting.length > 0 && <Notice title="Waiting to be sent">{waiting.join('. ')}</Notice>;
}

/** What the seller can issue, with the most pressing first. */
function choicesFor(order: Order, invoice: MatchedInvoice) {
  const { document, shipments, state, total } = invoice;
  const isIssued = document.bookedBy === 'seller';
  const isDisputed = state === 'disputed';
  const answer = isDisputed && !needsFreshInvoice(invoice) ? answerTo(order, invoice) : null;
  const answers = answer !== null && (answer.lines.length > 0 || answer.roundOff > 0);
  return [
    answers && {
      label: 'Answer with a credit note',
      isPressing: true,
      draft: () => noteDraft('credit', invoice, answer),
    },
    shipments.length > 0 && {
      label: isIssued ? 'Issue a fresh invoice' : 'Issue invoice',
      isPressing: isDisputed ? !answers : document.source === 'order',
      draft: () => invoiceDraft(order, invoice),
    },
    total > 0 && {
      label: 'Credit note',
      isPressing: false,
      draft: () => noteDraft('credit', invoice),
    },
    shipments.length > 0 && {
      label: 'Debit note',
      isPressing: false,
      draft: () => noteDraft('debit', invoice),
    },
  ].filter((choice) => choice !== false);
}

export function InvoiceActions({ order, invoice, size }: ActionsProps): ReactNode {
  const [draft, setDraft] = useState<Draft | null>(null);
  const busy = useWaiting(order).length > 0;
  return (
    <Row>
      {choicesFor(order, invoice).map((choice) => (
        <Button
          key={choice.label}
          size={size}
          variant={choice.isPressing ? 'primary' : undefined}
          disabled={busy}
          onClick={() => setDraft(choice.draft())}
        >
          {choice.label}
        </Button>
      ))}
      {draft && <DocumentDialog order={order} draft={draft} onClose={() => setDraft(null)} />}
    </Row>
  );
}
