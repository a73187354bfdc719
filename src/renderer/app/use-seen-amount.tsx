import { useState, type ReactNode } from 'react';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { Checkbox, Notice } from '../ui/index.ts';

export interface SeenAmount {
  /** Disables the button that agrees to the amount. */
  isUnseen: boolean;
  /** Goes just above that button. */
  notice: ReactNode;
}

interface Watched {
  choices: string;
  amount: Paise;
  /** Set once the amount has changed by itself. */
  before?: Paise;
  isUnseen: boolean;
}

/**
 * For a button that agrees to an amount which can change while it is on screen. `choices` are what
 * the user changes it with, and `amount` is undefined until it is known for those.
 */
export function useSeenAmount(amount: Paise | undefined, choices: unknown = null): SeenAmount {
  const key = JSON.stringify(choices);
  const [watched, watch] = useState<Watched | null>(null);
  if (watched && watched.choices !== key) watch(null);
  else if (amount !== undefined && amount !== watched?.amount)
    watch({ choices: key, amount, before: watched?.amount, isUnseen: watched !== null });

  if (watched?.before === undefined) return { isUnseen: false, notice: null };
  const [before, now] = [watched.before, watched.amount].map((each) => formatRupees(each));
  return {
    isUnseen: watched.isUnseen,
    // A tick and not a button that goes: a double click must not reach what moves into its place.
    notice: (
      <Notice tone="warning" title={`The amount has just changed from ${before} to ${now}`}>
        <Checkbox
          label={`Go on with ${now}`}
          checked={!watched.isUnseen}
          onChange={({ target }) => watch({ ...watched, isUnseen: !target.checked })}
        />
      </Notice>
    ),
  };
}
