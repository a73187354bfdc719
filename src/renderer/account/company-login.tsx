import { zodResolver } from '@hookform/resolvers/zod';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { emailField } from '../../domain/fields.ts';
import { useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Button, Notice, TextField } from '../ui/index.ts';
import { BrowserWait } from './browser-wait.tsx';
import { useLogin } from './use-login.ts';

const schema = z.object({ email: emailField });

export function CompanyLogin(): ReactNode {
  const form = useForm({ resolver: zodResolver(schema) });
  const steps = useDesk('account.signInSteps').data;
  const logIn = useLogin();
  const { errors, isSubmitting } = form.formState;
  return (
    <Form form={form} onSubmit={({ email }) => logIn({ method: 'sso', email })}>
      {steps?.inBrowser === false && (
        <Notice tone="warning" icon={FlaskConical}>
          The sandbox contacts no directory. Type the address that yours would give.
        </Notice>
      )}
      <TextField
        label="Work email"
        hint={steps?.domain ? `Your address at ${steps.domain}.` : undefined}
        type="email"
        autoComplete="username"
        autoFocus
        error={errors.email}
        {...form.register('email')}
      />
      <Button type="submit" variant="primary" size="lg" busy={isSubmitting}>
        Continue
      </Button>
      <BrowserWait running={isSubmitting} />
    </Form>
  );
}
