import { MessageSquareQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import { DETAIL_LABELS, DETAILS, type Entry, type ReviewedRow } from '../../domain/quick-order.ts';
import { useMay } from '../app/pages.ts';
import { useOpenAsk } from '../quotes/draft.ts';
import { newLine, type TypedLine } from '../quotes/typed-ask.ts';
import { Button } from '../ui/index.ts';
import { useDraft } from './draft.ts';

const COUNT_AND_UNIT = /^([\d,]+)\s*(\p{L}[\p{L} .]*)$/u;

function lineOf({ item, description, note, size, quantity }: Entry): TypedLine {
  const [, count = quantity, unit = 'piece'] = COUNT_AND_UNIT.exec(quantity.trim()) ?? [];
  const text = [item, description, note].filter(Boolean).join(', ');
  return newLine({ text, size: size || null, quantity: count, unit });
}

function detailsOf(entry: Entry): string[] {
  const said = DETAILS.filter((each) => entry[each]).map(
    (each) => `${DETAIL_LABELS[each]} ${entry[each]}`,
  );
  return said.length > 0 ? [`${entry.item || entry.description}: ${said.join(', ')}`] : [];
}

/** What the catalogue does not have, sellers can be asked for in words. */
export function AskUnmatchedButton({ rows }: { rows: readonly ReviewedRow[] }): ReactNode {
  const openAsk = useOpenAsk();
  const unmatched = new Set(
    rows.filter(({ outcome }) => outcome === 'unknown').map(({ row }) => row),
  );
  function open(): void {
    const entries = useDraft.getState().entries.filter(({ row }) => unmatched.has(row));
    void openAsk({ lines: entries.map(lineOf), leftOut: entries.flatMap(detailsOf) });
  }
  if (!useMay('order') || unmatched.size === 0) return null;
  return (
    <Button icon={MessageSquareQuote} onClick={open}>
      Ask for quotes on {countOf(unmatched.size, 'row')}
    </Button>
  );
}
