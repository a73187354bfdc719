import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { registrationSchema, type Company, type GstRegistration } from '../../domain/company.ts';
import { Refusal } from '../../domain/refusal.ts';
import { gstinHint } from '../account/business-fields.tsx';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Checkbox, Dialog, FieldRow, TextField } from '../ui/index.ts';
import { AddressFields, NO_ADDRESS } from './address-fields.tsx';

const withAddressResolver = zodResolver(registrationSchema);

interface RegistrationDialogProps {
  company: Company;
  /** Null for a new one. */
  registration: GstRegistration | null;
  onSaved?: () => void;
  onClose: () => void;
}

export function RegistrationDialog({
  company,
  registration,
  onSaved,
  onClose,
}: RegistrationDialogProps): ReactNode {
  const [withAddress, setWithAddress] = useState(registration?.address != null);
  const form = useForm<GstRegistration>({
    // A hidden address stays in the form, unchecked and unsaved.
    resolver: (values, ...rest) =>
      withAddressResolver(withAddress ? values : { ...values, address: null }, ...rest),
    defaultValues: {
      gstin: registration?.gstin ?? '',
      legalName: registration?.legalName ?? company.name,
      address: registration?.address ?? NO_ADDRESS,
      sez: registration?.sez ?? false,
    },
  });
  const { errors } = form.formState;

  async function save(values: GstRegistration): Promise<void> {
    if (!registration && company.registrations.some(({ gstin }) => gstin === values.gstin)) {
      throw new Refusal('conflict', 'Your company has this registration already.', 'gstin');
    }
    await callDesk('company.saveRegistration', values);
    toastWhenSent('company.saveRegistration', `${values.gstin} saved.`);
    onSaved?.();
    onClose();
  }

  return (
    <Dialog
      size="lg"
      title={registration ? 'Edit GST registration' : 'Add a GST registration'}
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <TextField
            label="GSTIN"
            spellCheck={false}
            readOnly={registration !== null}
            hint={gstinHint(form.watch('gstin'))}
            error={errors.gstin}
            {...form.register('gstin')}
          />
          <TextField label="Legal name" error={errors.legalName} {...form.register('legalName')} />
        </FieldRow>
        <Checkbox
          label="This is an SEZ unit, which is always charged IGST"
          {...form.register('sez')}
        />
        <Checkbox
          label="Put a billing address on orders"
          checked={withAddress}
          onChange={({ target }) => setWithAddress(target.checked)}
        />
        {withAddress && <AddressFields />}
        <FormActions submit="Save registration" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
