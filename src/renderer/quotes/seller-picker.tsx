import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AskableSeller } from '../../domain/api/quotes.ts';
import { LIMITS } from '../../domain/limits.ts';
import { QUOTE_LIMITS, type Invited } from '../../domain/quotes/request.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Checkbox, FieldError, Muted, Stack, TextField } from '../ui/index.ts';
import styles from './quotes.module.css';

interface SellerPickerProps {
  /** Those who sell these are suggested first. */
  lines: readonly { productKey: string | null }[];
  invited?: readonly Invited[];
  chosen: readonly AskableSeller[];
  error?: string;
  onChange: (chosen: AskableSeller[]) => void;
}

export function SellerPicker({
  lines,
  invited = [],
  chosen,
  error,
  onChange,
}: SellerPickerProps): ReactNode {
  const [text, setText] = useState('');
  const productKeys = lines
    .flatMap(({ productKey }) => productKey ?? [])
    .slice(0, QUOTE_LIMITS.lines);
  const query = useDesk('quotes.sellers', { text, productKeys }, { keepPrevious: true });

  function list(found: AskableSeller[]): ReactNode {
    // One who is chosen stays in sight, whatever is searched for.
    const shown = [
      ...chosen.filter(({ id }) => !found.some((each) => each.id === id)),
      ...found.filter(({ id }) => !invited.some(({ accountId }) => accountId === id)),
    ];
    if (shown.length === 0)
      return (
        <Muted role="status">
          {text ? 'No seller matches.' : 'There is no other seller to ask.'}
        </Muted>
      );
    return (
      <div role="group" aria-label="Sellers" className={styles.sellers}>
        {shown.map((seller) => {
          const others = chosen.filter(({ id }) => id !== seller.id);
          return (
            <Checkbox
              key={seller.id}
              label={
                <>
                  {seller.name}{' '}
                  <Muted className={styles.about}>
                    {[seller.city, seller.why].filter(Boolean).join(' · ')}
                  </Muted>
                </>
              }
              checked={others.length < chosen.length}
              onChange={({ target }) => onChange(target.checked ? [...others, seller] : others)}
            />
          );
        })}
      </div>
    );
  }

  return (
    <Stack gap={2}>
      <TextField
        label="Find a seller"
        hideLabel
        type="search"
        placeholder="Find a seller"
        leading={<Search size={16} />}
        maxLength={LIMITS.query}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Loaded query={query} skeleton={null}>
        {list}
      </Loaded>
      <FieldError error={error} />
    </Stack>
  );
}
