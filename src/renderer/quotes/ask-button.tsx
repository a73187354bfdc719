import { MessageSquareQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AskDraft, AskSource } from '../../domain/api/quotes.ts';
import { useDeskAction } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { Button, type ButtonProps } from '../ui/index.ts';
import { useOpenAsk } from './draft.ts';
import { typedLine } from './typed-ask.ts';

/** Starts a request from the cart, a list or indents. Only those who may order see it. */
export function AskButton({ source, ...look }: ButtonProps & { source: AskSource }): ReactNode {
  const read = useDeskAction('quotes.draft');
  const openAsk = useOpenAsk();
  const open = ({ lines, siteId, costCentre, requiredBy, leftOut }: AskDraft): void =>
    void openAsk({
      lines: lines.map(typedLine),
      siteId: siteId ?? '',
      costCentre: costCentre ?? '',
      requiredBy: requiredBy ?? '',
      leftOut,
    });
  if (!useMay('order')) return null;
  return (
    <Button
      {...look}
      icon={MessageSquareQuote}
      busy={read.isPending}
      onClick={() => read.mutate(source, { onSuccess: open })}
    >
      Ask for quotes
    </Button>
  );
}
