import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { profileChangeSchema, type Profile } from '../../domain/api/account.ts';
import type { Input } from '../../domain/api/index.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Dialog, TextField } from '../ui/index.ts';

const CONTACT_HINT = 'Where you are reached. How you sign in stays the same.';

/** What the user registered with is how they sign in, so only the other of the two can change. */
export function ProfileDialog({
  profile,
  onSaved,
  onClose,
}: {
  profile: Profile;
  onSaved?: () => void;
  onClose: () => void;
}): ReactNode {
  const { name, email, phone, registeredBy, addressLine1, addressLine2 } = profile;
  const form = useForm({
    resolver: zodResolver(profileChangeSchema),
    defaultValues: {
      name,
      addressLine1,
      addressLine2,
      ...(registeredBy !== 'email' && { email: email ?? '' }),
      ...(registeredBy !== 'mobile' && { phone: phone?.replace(/^\+91/, '') ?? '' }),
    },
  });
  const { errors } = form.formState;

  async function save(change: Input<'profile.update'>): Promise<void> {
    await callDesk('profile.update', change);
    toastWhenSent('profile.update', 'Profile updated successfully');
    onSaved?.();
    onClose();
  }

  return (
    <Dialog title="Update Profile" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <TextField
          label="Name"
          autoComplete="name"
          error={errors.name}
          {...form.register('name')}
        />
        {registeredBy !== 'email' && (
          <TextField
            label="Email"
            type="email"
            hint={CONTACT_HINT}
            error={errors.email}
            {...form.register('email')}
          />
        )}
        {registeredBy !== 'mobile' && (
          <TextField
            label="Mobile No"
            type="tel"
            leading="+91"
            hint={CONTACT_HINT}
            error={errors.phone}
            {...form.register('phone')}
          />
        )}
        <TextField
          label="Address Line 1"
          optional
          error={errors.addressLine1}
          {...form.register('addressLine1')}
        />
        <TextField
          label="Address Line 2"
          optional
          hint="Orders go to the sites under My Address."
          error={errors.addressLine2}
          {...form.register('addressLine2')}
        />
        <FormActions submit="Save changes" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
