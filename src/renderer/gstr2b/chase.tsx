import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Gstr2bSummary, LoadedMonth } from '../../domain/api/gstr2b.ts';
import { formatLongDate, isoDate } from '../../domain/dates.ts';
import { useDeskAction } from '../app/desk.ts';
import { Button, Dialog, DialogActions, Muted, TextArea, toast } from '../ui/index.ts';

interface MessageDialogProps {
  message: string;
  why: string;
  onClose(): void;
}

function MessageDialog({ message, why, onClose }: MessageDialogProps): ReactNode {
  const copy = (): void =>
    void navigator.clipboard.writeText(message).then(
      () => toast.success('Message copied'),
      () => toast.error('It could not be copied. Select the text and copy it.'),
    );
  return (
    <Dialog size="lg" title="Send this to the supplier" description={why} onClose={onClose}>
      <TextArea label="Message" rows={12} readOnly value={message} />
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
        <Button variant="primary" icon={Copy} onClick={copy}>
          Copy message
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** One message names all that a supplier has to report or correct. */
export function useChase(
  month: LoadedMonth,
  suppliers: Gstr2bSummary['suppliers'],
): { chaseButton(supplier: string): ReactNode; dialog: ReactNode } {
  const chase = useDeskAction('gstr2b.chase', {
    onDone({ unmailed }) {
      if (unmailed === null) toast.success('The mail to the seller is on its way');
    },
  });
  const [today] = useState(() => isoDate(Date.now()));

  function chaseButton(supplier: string): ReactNode {
    const mailedAt = suppliers.find(({ gstin }) => gstin === supplier)?.chasedAt;
    if (mailedAt && isoDate(mailedAt) === today) return <Muted>Mailed today</Muted>;
    return (
      <Button
        size="sm"
        title={mailedAt ? `Last mailed on ${formatLongDate(mailedAt)}` : undefined}
        busy={chase.isPending && chase.variables.supplier === supplier}
        onClick={() => chase.mutate({ ...month, supplier })}
      >
        Chase
      </Button>
    );
  }
  const { message = '', unmailed } = chase.data ?? {};
  return {
    chaseButton,
    dialog: unmailed && <MessageDialog message={message} why={unmailed} onClose={chase.reset} />,
  };
}
