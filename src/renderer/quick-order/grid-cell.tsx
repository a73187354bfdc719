import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import type { Entry } from '../../domain/quick-order.ts';
import { changeRows } from './draft.ts';
import styles from './grid.module.css';

export type CellField = 'item' | 'size' | 'quantity';

/** What a row asks of the grid around it. */
export interface GridControl {
  /** Focuses a cell of this row, or of the row `step` places away. */
  focus(row: number, field: CellField, step?: number): void;
  /** Moves on to the next open question, once the row has been reviewed again. */
  decided(row: number): void;
  paste(text: string): void;
  chooseFor(entry: Entry): void;
  changeDetails(entry: Entry): void;
}

const LABELS = { item: 'SKU or description', size: 'Size', quantity: 'Quantity' };

interface GridCellProps {
  entry: Entry;
  field: CellField;
  invalid: boolean;
  grid: GridControl;
}

/** Works as a spreadsheet's cell does: Enter and the arrows move on, and Escape takes typing back. */
export function GridCell({ entry, field, invalid, grid }: GridCellProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const { row } = entry;

  function commit(): void {
    const value = typed?.trim() ?? entry[field];
    setTyped(null);
    // Typing the same quantity again answers a doubt about it.
    if (value === entry[field] && (typed === null || field !== 'quantity')) return;
    changeRows([
      [
        row,
        field === 'item' ? { item: value, description: '', chosenKey: null } : { [field]: value },
      ],
    ]);
  }

  // A reload or a closed window takes the focus without a blur.
  const isTyping = typed !== null;
  const leave = useEffectEvent(commit);
  useEffect(() => {
    if (!isTyping) return;
    const listener = (): void => leave();
    window.addEventListener('beforeunload', listener, { capture: true });
    return () => window.removeEventListener('beforeunload', listener, { capture: true });
  }, [isTyping]);

  return (
    <input
      data-cell={`${row} ${field}`}
      className={styles.cell}
      aria-label={`${LABELS[field]}, row ${row}`}
      aria-invalid={invalid || undefined}
      aria-describedby={invalid ? `reason-${row}` : undefined}
      autoComplete="off"
      spellCheck={false}
      maxLength={LIMITS.productName}
      title={field === 'item' ? entry.item : undefined}
      value={typed ?? entry[field]}
      onChange={(event) => setTyped(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={commit}
      onPaste={(event) => {
        const text = event.clipboardData.getData('text/plain');
        if (!/[\t\r\n]/.test(text.trim())) return;
        event.preventDefault();
        grid.paste(text);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setTyped(null);
        if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key))
          return;
        event.preventDefault();
        commit();
        if (event.key !== 'Enter') grid.focus(row, field, event.key === 'ArrowUp' ? -1 : 1);
        else if (field === 'quantity') grid.focus(row, 'item', 1);
        else grid.focus(row, 'quantity');
      }}
    />
  );
}
