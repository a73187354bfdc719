import { zodResolver } from '@hookform/resolvers/zod';
import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { emailField, passwordField } from '../../domain/fields.ts';
import { callDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Button, Dialog, DialogActions, Notice, TextField, toast } from '../ui/index.ts';

const askSchema = z.object({ email: emailField });
const chooseSchema = z.object({ password: passwordField });

/** Stands in for the page that a real marketplace's mail leads to. */
function SandboxReset({ code, onDone }: { code: string; onDone: () => void }): ReactNode {
  const form = useForm({ resolver: zodResolver(chooseSchema), defaultValues: { password: '' } });

  async function save({ password }: { password: string }): Promise<void> {
    await callDesk('account.resetPassword', { code, password });
    toast.success('Your password has been changed. Log in with it.');
    onDone();
  }

  return (
    <Form form={form} onSubmit={save}>
      <Notice tone="warning" icon={FlaskConical}>
        The sandbox mails no link, so choose the new password here.
      </Notice>
      <TextField
        label="New password"
        type="password"
        autoComplete="new-password"
        autoFocus
        error={form.formState.errors.password}
        {...form.register('password')}
      />
      <DialogActions>
        <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
          Change password
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ResetPasswordDialog({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ resolver: zodResolver(askSchema), defaultValues: { email } });
  const [sandboxCode, setSandboxCode] = useState<string | null>(null);

  async function ask(typed: { email: string }): Promise<void> {
    const sent = await callDesk('account.requestPasswordReset', typed);
    if (sent.sandboxCode) return setSandboxCode(sent.sandboxCode);
    toast.success(`If ${typed.email} has a password, a link to change it is on its way.`);
    onClose();
  }

  return (
    <Dialog size="sm" title="Reset your password" onClose={onClose}>
      {sandboxCode ? (
        <SandboxReset code={sandboxCode} onDone={onClose} />
      ) : (
        <Form form={form} onSubmit={ask}>
          <TextField
            label="Email"
            type="email"
            hint="We mail you a link to choose a new one."
            error={form.formState.errors.email}
            {...form.register('email')}
          />
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
              Send the link
            </Button>
          </DialogActions>
        </Form>
      )}
    </Dialog>
  );
}
