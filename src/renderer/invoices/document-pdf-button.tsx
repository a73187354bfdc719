import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { documentName, type TaxDocument } from '../../domain/invoices/document.ts';
import { useDeskAction } from '../app/desk.ts';
import { Button, saveFile, type ButtonProps } from '../ui/index.ts';

interface DocumentPdfButtonProps extends Pick<ButtonProps, 'size'> {
  orderId: string;
  document: Pick<TaxDocument, 'id' | 'kind' | 'number' | 'file'>;
}

export function DocumentPdfButton({
  orderId,
  document: { id, kind, number, file },
  size,
}: DocumentPdfButtonProps): ReactNode {
  const make = useDeskAction('invoices.pdf', { onDone: saveFile });
  const format = file?.contentType.startsWith('image/') ? 'Picture' : 'PDF';
  return (
    <Button
      size={size}
      aria-label={`${format} of ${documentName({ kind, number })}`}
      icon={FileDown}
      busy={make.isPending}
      onClick={() => make.mutate({ orderId, kind, id })}
    >
      {format}
    </Button>
  );
}
