import { CalendarDays } from 'lucide-react';
import { useRef, useState, type ReactNode, type Ref } from 'react';
import { formatDate, isoDate, parseTypedDate } from '../../domain/dates.ts';
import { IconButton } from './button.tsx';
import styles from './date-field.module.css';
import { TextField, type FieldProblem } from './field.tsx';

interface DateFieldProps {
  label: string;
  hideLabel?: boolean;
  optional?: boolean;
  /** `yyyy-mm-dd`, or else the text as it was typed, so that no earlier date stands in for it. */
  value: string;
  onChange: (value: string) => void;
  error?: FieldProblem;
  ref?: Ref<HTMLInputElement>;
}

/** Day first. The browser's own date box takes its order from the locale. */
export function DateField({
  label,
  hideLabel,
  optional,
  value,
  onChange,
  error,
  ref,
}: DateFieldProps): ReactNode {
  const [typing, setTyping] = useState<string | null>(null);
  const calendar = useRef<HTMLInputElement>(null);
  const day = parseTypedDate(value);
  const unreadable = typing === null && day === null && value.trim() !== '';

  function type(text: string): void {
    const typed = parseTypedDate(text);
    setTyping(text);
    onChange(typed === null ? text : isoDate(typed));
  }

  return (
    <TextField
      ref={ref}
      label={label}
      hideLabel={hideLabel}
      optional={optional}
      placeholder="DD/MM/YYYY"
      autoComplete="off"
      value={typing ?? (day === null ? value : formatDate(day))}
      error={unreadable ? 'Enter a date as DD/MM/YYYY.' : error}
      onChange={({ target }) => type(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyping(null)}
      onKeyDown={({ key }) => key === 'Enter' && setTyping(null)}
      trailing={
        <>
          <IconButton
            size="sm"
            label="Choose in a calendar"
            aria-description={label}
            icon={CalendarDays}
            className={styles.open}
            onClick={() => calendar.current?.showPicker()}
          />
          <input
            ref={calendar}
            type="date"
            aria-hidden
            tabIndex={-1}
            className={styles.calendar}
            value={day === null ? '' : isoDate(day)}
            onChange={({ target }) => onChange(target.value)}
          />
        </>
      }
    />
  );
}
