import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { DateField } from '../../ui/index.ts';

interface DayFieldProps {
  name: string;
  label: string;
  optional?: boolean;
}

export function DayField({ name, ...props }: DayFieldProps): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name });
  const { value, onChange, ref } = field;
  return (
    <DateField {...props} value={value} onChange={onChange} ref={ref} error={fieldState.error} />
  );
}
