import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import { FieldError } from './field.tsx';
import styles from './quantity-stepper.module.css';
import { readTypedQuantity } from './typed-quantity.ts';

// Made once, so that a table of steppers does not draw them again.
const MINUS = <Minus size={14} />;
const PLUS = <Plus size={14} />;

interface QuantityStepperProps {
  value: number;
  /** Called by the buttons and arrow keys, and for a typed number on Enter or on leaving the box. */
  onChange: (value: number) => void;
  /** Also calls `onChange` for each key that leaves a quantity in the box. Not for saved values. */
  live?: boolean;
  min?: number;
  max?: number;
  /** Names the box: "Quantity of Safety Helmet". */
  label?: string;
  size?: 'sm' | 'md' | 'lg';
  disabled?: boolean;
  /** What is being counted. Text that was typed for something else is dropped. */
  of?: string;
}

/** Text that is no quantity stays in the box with the reason, and makes its form invalid. */
export function QuantityStepper({
  value,
  onChange,
  live,
  min = 1,
  max = LIMITS.quantity,
  label = 'Quantity',
  size = 'md',
  disabled,
  of,
}: QuantityStepperProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const errorId = useId();
  const [typedFor, setTypedFor] = useState(of);
  if (draft !== null && typedFor !== of) {
    setDraft(null);
    setProblem(null);
  }

  function settle(quantity: number): void {
    setDraft(null);
    setProblem(null);
    if (quantity !== value) onChange(quantity);
  }

  function type(text: string): void {
    setDraft(text);
    setTypedFor(of);
    const typed = readTypedQuantity(text, min, max);
    if ('problem' in typed) return;
    setProblem(null);
    if (live) onChange(typed.quantity);
  }

  function commit(): void {
    if (draft === null) return;
    const typed = readTypedQuantity(draft, min, max);
    if ('problem' in typed) setProblem(typed.problem);
    else settle(typed.quantity);
  }

  function step(by: number): void {
    const typed = readTypedQuantity(draft ?? String(value), min, max);
    const from = 'quantity' in typed ? typed.quantity : value;
    settle(Math.max(min, Math.min(max, from + by)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape') settle(value);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      step(event.key === 'ArrowUp' ? 1 : -1);
    }
  }

  const subject = label.charAt(0).toLowerCase() + label.slice(1);
  return (
    <div className={styles.wrapper}>
      <div className={clsx(styles.stepper, styles[size])}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Decrease ${subject}`}
          disabled={disabled || value <= min}
          onClick={() => step(-1)}
        >
          {MINUS}
        </button>
        <input
          ref={(input) => input?.setCustomValidity(problem ?? '')}
          role="spinbutton"
          inputMode="numeric"
          autoComplete="off"
          aria-label={label}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-invalid={problem ? true : undefined}
          aria-describedby={problem ? errorId : undefined}
          disabled={disabled}
          value={draft ?? value}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Increase ${subject}`}
          disabled={disabled || value >= max}
          onClick={() => step(1)}
        >
          {PLUS}
        </button>
      </div>
      <FieldError id={errorId} error={problem} />
    </div>
  );
}
