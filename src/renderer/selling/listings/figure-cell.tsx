import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { messageOf } from '../../../domain/refusal.ts';
import { toast } from '../../ui/index.ts';
import styles from './listings.module.css';

interface FigureCellProps {
  /** The column, within which Enter and the arrows move. */
  column: string;
  label: string;
  value: string;
  /** `seen` is the value at the first key. What it throws keeps the typed text in the cell. */
  onSave(typed: string, seen: string): Promise<void>;
}

const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** A number that is edited in its row. Leaving the cell saves it, and Escape takes it back. */
export function FigureCell({ column, label, value, onSave }: FigureCellProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; seen: string; failed?: true } | null>(null);

  function save(): void {
    if (!draft || draft.failed) return;
    setDraft(null);
    if (draft.text.trim() === draft.seen) return;
    onSave(draft.text, draft.seen).catch((error: unknown) => {
      setDraft({ ...draft, failed: true });
      toast.error(`${label} is not saved. ${messageOf(error)}`);
    });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') return setDraft(null);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const table = event.currentTarget.closest('table')!;
    const cells = [...table.querySelectorAll<HTMLInputElement>(`input[name="${column}"]`)];
    const next = cells[cells.indexOf(event.currentTarget) + step];
    if (next) next.focus();
    else save();
  }

  return (
    <input
      className={styles.figure}
      name={column}
      inputMode="decimal"
      autoComplete="off"
      aria-label={label}
      aria-invalid={draft?.failed}
      value={draft?.text ?? value}
      onChange={({ target }) => setDraft({ text: target.value, seen: draft?.seen ?? value })}
      onFocus={({ target }) => target.select()}
      onBlur={save}
      onKeyDown={onKeyDown}
    />
  );
}
