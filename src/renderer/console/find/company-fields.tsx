import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Listed } from '../../../domain/api/console.ts';
import { messageOf } from '../../../domain/refusal.ts';
import { callDesk } from '../../app/desk.ts';
import { Button, Row, Select, TextField } from '../../ui/index.ts';

/** Finds a company by what is `named`, and puts its id in the form's `company`. */
export function CompanyFields(): ReactNode {
  const { register, formState, getValues, setValue, setError, clearErrors } = useFormContext<{
    named: string;
    company: string;
  }>();
  const [found, setFound] = useState<Listed[]>([]);

  async function find(): Promise<void> {
    clearErrors(['named', 'company']);
    try {
      const { companies } = await callDesk('console.find', { text: getValues('named') });
      setFound(companies);
      setValue('company', '');
      if (companies.length === 0) setError('named', { message: 'No company matches that.' });
    } catch (error) {
      setError('named', { message: messageOf(error) });
    }
  }

  return (
    <>
      <TextField
        label="Company’s name or GSTIN"
        error={formState.errors.named}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          void find();
        }}
        {...register('named')}
      />
      <Row>
        <Button onClick={() => void find()}>Find</Button>
      </Row>
      <Select label="Company" error={formState.errors.company} {...register('company')}>
        <option value="">{found.length > 0 ? 'Choose…' : 'Find it first'}</option>
        {found.map(({ id, name, gstins }) => (
          <option key={id} value={id}>
            {[name, gstins[0]].filter(Boolean).join(' · ')}
          </option>
        ))}
      </Select>
    </>
  );
}
