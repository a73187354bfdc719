import { Bookmark, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { VIEW_LIMITS } from '../../domain/tables.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Button, IconButton, Muted, Popover, PopoverClose, TextField } from '../ui/index.ts';
import styles from './work-table.module.css';

/** The same text for the same view, whatever its page and the order in which its filters were set. */
function queryOf(search: string): string {
  const params = new URLSearchParams(search);
  params.delete('page');
  params.sort();
  return params.toString();
}

/** The user's own views of the table on this screen. */
export function SavedViews(): ReactNode {
  const { pathname: screen, search } = useLocation();
  const views = useDesk('views.list', { screen }).data ?? [];
  const save = useDeskAction('views.save', { quiet: true });
  const remove = useDeskAction('views.remove');
  const [name, setName] = useState('');
  const query = queryOf(search);
  const current = views.find((view) => view.query === query);
  const isTaken = views.some((view) => view.name.toLowerCase() === name.trim().toLowerCase());

  return (
    <Popover
      label="Saved views"
      trigger={
        <Button size="sm" icon={Bookmark}>
          {current ? `View: ${current.name}` : 'Views'}
        </Button>
      }
    >
      <div className={styles.views}>
        {views.length === 0 ? (
          <Muted>Save this search, its filters and its order. Only you see your views.</Muted>
        ) : (
          <ul>
            {views.map((view) => (
              <li key={view.id}>
                <PopoverClose>
                  <Link to={{ search: view.query }} aria-current={view === current}>
                    {view.name}
                  </Link>
                </PopoverClose>
                <IconButton
                  size="sm"
                  icon={Trash2}
                  label={`Delete the view ${view.name}`}
                  onClick={() => remove.mutate({ id: view.id })}
                />
              </li>
            ))}
          </ul>
        )}
        <form
          onSubmit={(event) => {
            event.preventDefault();
            save.mutate({ screen, name, query }, { onSuccess: () => setName('') });
          }}
        >
          <TextField
            label="Name for this view"
            autoComplete="off"
            maxLength={VIEW_LIMITS.name}
            value={name}
            error={save.error?.message}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" size="sm" variant="primary" busy={save.isPending}>
            {isTaken ? 'Replace view' : 'Save view'}
          </Button>
        </form>
      </div>
    </Popover>
  );
}
