import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Side } from '../../domain/api/e-invoices.ts';
import { EVIDENCE } from '../../domain/evidence.ts';
import { documentName } from '../../domain/invoices/document.ts';
import { useDeskAction } from '../app/desk.ts';
import { Dialog, FileButton, Notice, Select, Stack, type ButtonProps } from '../ui/index.ts';
import { ReviewForm } from './review-form.tsx';

const PROBLEMS_SHOWN = 5;

interface LoadInvoiceButtonProps extends Pick<ButtonProps, 'size'> {
  /** The order whose page this is on. */
  orderId?: string;
  as?: Side;
}

export function LoadInvoiceButton({
  orderId,
  as = 'buyer',
  size,
}: LoadInvoiceButtonProps): ReactNode {
  const read = useDeskAction('invoices.read');
  const [shown, setShown] = useState(0);
  const [booked, setBooked] = useState<number[]>([]);
  const { documents = [], problems = [], isPaper = false } = read.data ?? {};
  const invoice = documents[shown];

  function goOn(): void {
    const left = [...documents.keys()].filter((at) => at !== shown && !booked.includes(at));
    if (left.length === 0) return read.reset();
    setBooked([...booked, shown]);
    setShown(left.find((at) => at > shown) ?? left[0]!);
  }

  return (
    <>
      <FileButton
        size={size}
        icon={FileUp}
        busy={read.isPending}
        accept=".json,.txt,.pdf,.png,.jpg,.jpeg"
        maxBytes={EVIDENCE.maxBytes}
        onFile={(file) => {
          setShown(0);
          setBooked([]);
          read.mutate(file);
        }}
      >
        Load e-invoice
      </FileButton>
      {invoice && read.isSuccess && (
        <Dialog
          size="xl"
          title={documentName(invoice)}
          description={`From ${read.variables.name}. Nothing is booked until you confirm it.`}
          onClose={read.reset}
        >
          <Stack>
            {problems.length > 0 && (
              <Notice tone="warning" title="Part of this file cannot be booked">
                {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
                  <p key={problem}>{problem}</p>
                ))}
                {problems.length > PROBLEMS_SHOWN &&
                  `And ${problems.length - PROBLEMS_SHOWN} more.`}
              </Notice>
            )}
            {documents.length > 1 && (
              <Select
                label={`Document ${shown + 1} of ${documents.length} in this file`}
                value={shown}
                onChange={({ target }) => setShown(Number(target.value))}
              >
                {documents.map((each, at) => (
                  <option key={at} value={at} disabled={booked.includes(at)}>
                    {documentName(each)}
                    {booked.includes(at) && ' (done)'}
                  </option>
                ))}
              </Select>
            )}
            <ReviewForm
              key={shown}
              invoice={invoice}
              as={as}
              orderId={orderId}
              paper={isPaper ? read.variables : null}
              onBooked={goOn}
              onClose={read.reset}
            />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
