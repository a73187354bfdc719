import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { parseIsoDate } from '../../domain/dates.ts';
import { DateField, Select, TextField } from '../ui/index.ts';
import type { TableView } from './use-table-view.ts';
import styles from './work-table.module.css';

/** What is typed, at once, though the address follows a moment later. */
function useTyped(held: string): [string, (text: string | null) => void] {
  const [typed, setTyped] = useState<string | null>(null);
  return [typed ?? held, setTyped];
}

export function SearchFilter({ view, hint }: { view: TableView; hint: string }): ReactNode {
  const [text, setTyped] = useTyped(view.query.text);
  return (
    <TextField
      type="search"
      label={hint}
      hideLabel
      placeholder={hint}
      leading={<Search size={15} />}
      className={styles.search}
      value={text}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        view.set({ q: target.value });
      }}
    />
  );
}

interface ChoiceFilterProps {
  view: TableView;
  /** Its name in the address. */
  name: string;
  label: string;
  /** Labels by value. */
  options: Readonly<Record<string, string>>;
}

export function ChoiceFilter({ view, name, label, options }: ChoiceFilterProps): ReactNode {
  const chosen = view.filter(name) ?? '';
  return (
    <Select
      label={label}
      hideLabel
      className={styles.filter}
      value={chosen}
      onChange={({ target }) => view.set({ [name]: target.value })}
    >
      <option value="">{label}: all</option>
      {Object.entries({ ...(chosen && { [chosen]: chosen }), ...options }).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}

function DayFilter({
  view,
  name,
  label,
  error,
}: Omit<ChoiceFilterProps, 'options'> & { error?: string }): ReactNode {
  const [text, setTyped] = useTyped(view.day(name) ?? '');
  return (
    <div className={styles.day}>
      <DateField
        label={label}
        value={text}
        error={error}
        onChange={(value) => {
          const isDay = parseIsoDate(value) !== null;
          setTyped(isDay || value === '' ? null : value);
          if (isDay || view.filter(name)) view.set({ [name]: isDay ? value : undefined });
        }}
      />
    </div>
  );
}

/** Sets `from` and `to`. */
export function DayFilters({ view }: { view: TableView }): ReactNode {
  const [from, to] = [view.day('from'), view.day('to')];
  const error = from && to && to < from ? 'The end is before the start.' : undefined;
  return (
    <>
      <DayFilter view={view} name="from" label="From" />
      <DayFilter view={view} name="to" label="To" error={error} />
    </>
  );
}
