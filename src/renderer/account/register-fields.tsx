import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Checkbox, FieldRow, TextField } from '../ui/index.ts';
import { BusinessFields } from './business-fields.tsx';
import type { TypedDetails } from './register-values.ts';

/** With `byGoogle`, Google has vouched for the email address. */
export function RegisterFields({ byGoogle }: { byGoogle: boolean }): ReactNode {
  const { register, getValues, trigger, watch, formState } = useFormContext<TypedDetails>();
  const { errors } = formState;

  function checkPhone(): void {
    // Not before a whole number can have been typed.
    const digits = getValues('person.phone').replace(/^\s*(\+91|0)|\D/g, '');
    if (digits.length >= 10 || errors.person?.phone) void trigger('person.phone');
  }

  return (
    <>
      <FieldRow>
        <TextField
          label="Name"
          autoComplete="name"
          autoFocus
          error={errors.person?.name}
          {...register('person.name')}
        />
        <TextField
          label="Mobile No"
          type="tel"
          autoComplete="tel-national"
          leading="+91"
          error={errors.person?.phone}
          {...register('person.phone', { onChange: checkPhone })}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          readOnly={byGoogle}
          error={errors.person?.email}
          {...register('person.email')}
        />
        {!byGoogle && (
          <TextField
            label="Password"
            optional
            type="password"
            autoComplete="new-password"
            error={errors.password}
            {...register('password')}
          />
        )}
      </FieldRow>
      {!watch('invited') && !watch('sellsOnly') && <BusinessFields />}
      <div>
        <Checkbox label="I was invited to a company" {...register('invited')} />
        <Checkbox label="I only sell, and need no buying company" {...register('sellsOnly')} />
        {byGoogle && <Checkbox label="Let me log in by OTP too" {...register('withPhone')} />}
      </div>
    </>
  );
}
