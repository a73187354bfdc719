import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './step-indicator.module.css';
import { stepRoute, STEPS, type Step } from './steps.ts';

const SHOWN = [
  { step: 'cart', label: 'Cart' },
  { step: 'shipping', label: 'Shipping' },
  { step: 'payment', label: 'Payment' },
] as const;

export function StepIndicator({ current }: { current: Step }): ReactNode {
  return (
    <ol aria-label="Checkout steps" className={styles.steps}>
      {SHOWN.map(({ step, label }, index) => {
        const done = index < STEPS.indexOf(current);
        return (
          <li
            key={step}
            aria-current={step === current ? 'step' : undefined}
            data-done={done || undefined}
          >
            <span className={styles.number}>
              {done ? <Check size={14} strokeWidth={3} /> : index + 1}
            </span>
            {done && current !== 'confirmation' ? <Link to={stepRoute(step)}>{label}</Link> : label}
          </li>
        );
      })}
    </ol>
  );
}
