import clsx from 'clsx';
import { Search, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { prefetchDesk, useDesk } from '../app/desk.ts';
import { gridRoute, searchRoute } from '../app/paths.ts';
import { IconButton } from '../ui/index.ts';
import { isFreeKey } from './keys.ts';
import styles from './search-box.module.css';
import { suggestionRows } from './suggestion-rows.tsx';

export function SearchBox({ className }: { className?: string }): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();

  const searched = (pathname.startsWith(gridRoute()) && new URLSearchParams(search).get('q')) || '';
  const [text, setText] = useState(searched);
  const [open, setOpen] = useState(false);
  /** The highlighted row, by its address, so that a late answer cannot put another in its place. */
  const [activeRoute, setActiveRoute] = useState<string | null>(null);

  // The box follows the address, except under the hands of someone who is typing.
  const place = `${pathname}?${searched}`;
  const [followed, setFollowed] = useState(place);
  if (followed !== place) {
    setFollowed(place);
    if (!open) setText(searched);
  }

  const words = text.trim();
  const isListed = open && words !== '';
  const { data, isPending, isPlaceholderData } = useDesk(
    'catalogue.suggest',
    { text: words },
    { enabled: isListed, keepPrevious: true },
  );
  const rows = isListed ? suggestionRows(words, data) : [];
  const active = rows.findIndex((row) => row.to === activeRoute);

  useEffect(() => {
    function focusOnSlash(event: globalThis.KeyboardEvent): void {
      if (event.key !== '/' || !isFreeKey(event)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    window.addEventListener('keydown', focusOnSlash);
    return () => window.removeEventListener('keydown', focusOnSlash);
  }, []);

  function type(next: string): void {
    // The desk searches while the window draws the key.
    if (next.trim()) void prefetchDesk('catalogue.suggest', { text: next.trim() });
    setText(next);
    setOpen(true);
    setActiveRoute(null);
  }

  function go(to: string): void {
    input.current?.blur();
    void navigate(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      if (isListed) setOpen(false);
      else input.current?.blur();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      const next = event.key === 'ArrowDown' ? (active + 1) % rows.length : Math.max(active, 0) - 1;
      setActiveRoute(rows.at(next)?.to ?? null);
    }
  }

  return (
    <form
      role="search"
      className={clsx(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        go(rows[active]?.to ?? (words ? searchRoute(words) : gridRoute()));
      }}
    >
      <div className={styles.box}>
        <input
          ref={input}
          role="combobox"
          aria-label="Search for products"
          aria-autocomplete="list"
          aria-expanded={isListed}
          aria-controls={isListed ? listId : undefined}
          aria-activedescendant={active >= 0 ? `${listId}-${active}` : undefined}
          aria-keyshortcuts="/"
          placeholder="Search for products..."
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => type(event.target.value)}
          onClick={() => setOpen(true)}
          onBlur={() => {
            setOpen(false);
            setActiveRoute(null);
          }}
          onKeyDown={onKeyDown}
        />
        {text ? (
          <IconButton
            label="Clear the search"
            icon={X}
            size="sm"
            tabIndex={-1}
            onClick={() => {
              type('');
              input.current?.focus();
            }}
          />
        ) : (
          <kbd aria-hidden>/</kbd>
        )}
        <IconButton
          label="Search"
          icon={Search}
          type="submit"
          variant="primary"
          size="sm"
          className={styles.submit}
        />
      </div>
      {isListed && (
        <div
          id={listId}
          role="listbox"
          aria-label="Suggestions"
          aria-busy={isPending || isPlaceholderData}
          className={styles.list}
          onMouseDown={(event) => event.preventDefault()}
        >
          {rows.map((row, index) => (
            <div
              // By place, as changing a row is quicker than making a new one.
              key={index}
              id={`${listId}-${index}`}
              ref={
                index === active
                  ? (element) => element?.scrollIntoView({ block: 'nearest' })
                  : undefined
              }
              role="option"
              aria-selected={index === active}
              className={styles.option}
              onClick={() => go(row.to)}
            >
              {row.content}
            </div>
          ))}
        </div>
      )}
    </form>
  );
}
