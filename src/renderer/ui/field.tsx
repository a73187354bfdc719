import clsx from 'clsx';
import { ChevronDown, CircleAlert } from 'lucide-react';
import { createContext, use, useId, type ComponentProps, type ReactNode } from 'react';
import { REQUIRED } from '../../domain/fields.ts';
import styles from './field.module.css';

/** A message, or react-hook-form's error for the field. */
export type FieldProblem = string | { message?: string } | null | undefined;

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  optional?: boolean;
  hint?: ReactNode;
  error?: FieldProblem;
  /** Goes on the wrapper. */
  className?: string;
}

function problemText(error: FieldProblem): string | undefined {
  return typeof error === 'string' ? error : error?.message;
}

export function FieldError({ id, error }: { id?: string; error: FieldProblem }): ReactNode {
  const text = problemText(error);
  if (!text) return null;
  return (
    <p id={id} role="alert" className={styles.error}>
      <CircleAlert size={14} />
      {text}
    </p>
  );
}

/** A schema does not know its field's label, so the field says what is missing, unless this is false. */
export const NamesMissingFields = createContext(true);

/** Splits a field's props into the control's own and a frame of label, hint and error. */
function useField<Props extends FieldProps & { id?: string }>(props: Props) {
  const { label, hideLabel, optional, hint, error, className, ...rest } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const noteId = `${id}-note`;
  const invalid = Boolean(problemText(error));
  const isMissing = use(NamesMissingFields) && problemText(error) === REQUIRED;
  const control = {
    ...rest,
    id,
    className: styles.control,
    'aria-invalid': invalid || undefined,
    'aria-describedby': invalid || hint ? noteId : undefined,
  };
  const frame = (input: ReactNode): ReactNode => (
    <div className={clsx(styles.field, className)}>
      <div className={hideLabel ? 'visually-hidden' : styles.label}>
        <label htmlFor={id}>{label}</label>
        {optional && <span className={styles.optional}>Optional</span>}
      </div>
      {input}
      <FieldError id={noteId} error={isMissing ? `“${label}” is required.` : error} />
      {hint && !invalid && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
  return { control, frame };
}

interface TextFieldProps extends FieldProps, ComponentProps<'input'> {
  /** Shown inside the box, before the text: `+91`, `₹` or an icon. */
  leading?: ReactNode;
  /** Inside the box, after the text. */
  trailing?: ReactNode;
}

export function TextField({ leading, trailing, ...props }: TextFieldProps): ReactNode {
  const { control, frame } = useField(props);
  return frame(
    <div className={styles.box}>
      {leading && <span className={styles.leading}>{leading}</span>}
      <input {...control} />
      {typeof trailing === 'string' ? <span className={styles.unit}>{trailing}</span> : trailing}
    </div>,
  );
}

export function RupeesField(props: Omit<TextFieldProps, 'leading'>): ReactNode {
  return <TextField leading="₹" inputMode="decimal" {...props} />;
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const { control, frame } = useField(props);
  return frame(
    <div className={styles.box}>
      <textarea rows={4} {...control} />
    </div>,
  );
}

const CHEVRON = <ChevronDown size={16} className={styles.chevron} />;

/** The system's own list, with `<option>` children. */
export function Select(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const { control, frame } = useField(props);
  return frame(
    <div className={styles.box}>
      <select {...control} />
      {CHEVRON}
    </div>,
  );
}

/** Lays fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
