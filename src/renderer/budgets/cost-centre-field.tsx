import type { ReactNode } from 'react';
import { costCentreId } from '../../domain/budget.ts';
import { useDesk } from '../app/desk.ts';
import { Select, TextField } from '../ui/index.ts';

interface CostCentreFieldProps {
  label?: string;
  /** Also where the company lists its cost centres. */
  optional?: boolean;
  value: string;
  error: string | null;
  onChange: (costCentre: string) => void;
}

/** Free text, until the company lists its cost centres. */
export function CostCentreField({
  label = 'Cost centre',
  optional,
  value,
  error,
  onChange,
}: CostCentreFieldProps): ReactNode {
  const names = useDesk('budgets.costCentres').data ?? [];
  const field = {
    label,
    error,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  if (names.length === 0) return <TextField {...field} optional value={value} />;
  const listed = names.find((name) => costCentreId(name) === costCentreId(value));
  const hint =
    !listed &&
    value.trim() !== '' &&
    `“${value}” is none of your company’s cost centres, so it has no budget. Choose one.`;
  return (
    <Select {...field} optional={optional} hint={hint} value={listed ?? ''}>
      <option value="">Choose…</option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
