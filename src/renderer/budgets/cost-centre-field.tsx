import type { ReactNode } from 'react';
import { useDesk } from '../app/desk.ts';
import { Select, TextField } from '../ui/index.ts';

interface CostCentreFieldProps {
  label?: string;
  value: string;
  error: string | null;
  onChange: (costCentre: string) => void;
}

/** Free text, until the company lists its cost centres. */
export function CostCentreField({
  label = 'Cost centre',
  value,
  error,
  onChange,
}: CostCentreFieldProps): ReactNode {
  const names = useDesk('budgets.list').data?.map((budget) => budget.costCentre) ?? [];
  const field = {
    label,
    error,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  if (names.length === 0) return <TextField {...field} optional value={value} />;
  return (
    <Select {...field} value={names.includes(value) ? value : ''}>
      <option value="">Choose…</option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
