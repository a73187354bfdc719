import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { UDYAM_CLASSES } from '../../../domain/seller-account.ts';
import {
  applicationSchema,
  DOCUMENT_KINDS,
  SELLER_FILES,
  type Application,
  type DocumentKind,
  type SellerFile,
} from '../../../domain/seller-application.ts';
import { gstinHint } from '../../account/business-fields.tsx';
import { NO_ADDRESS } from '../../addresses/address-fields.tsx';
import { callDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { Button, FieldRow, Panel, Row, Select, Stack, TextField, toast } from '../../ui/index.ts';
import { BankFields, ContactFields, DocumentFields, NO_BANK } from './fields.tsx';

interface Props {
  /** An earlier application, or what the user's profile tells. */
  known: Partial<SellerFile>;
  onClose?: () => void;
}

export function ApplicationForm({ known, onClose }: Props): ReactNode {
  const { name = '', gstin = '', pan = '', udyam = 'none', email = '', phone = '' } = known;
  const { dispatchAddress: address = NO_ADDRESS, documents = [], proposedBank } = known;
  const bank = proposedBank ? { ...proposedBank, numberAgain: proposedBank.number } : NO_BANK;
  const form = useForm({
    resolver: zodResolver(applicationSchema),
    defaultValues: { name, gstin, pan, udyam, email, phone, address, bank, documents },
  });
  const { register, watch, formState } = form;
  const { errors, isSubmitting } = formState;

  async function send(application: Application): Promise<void> {
    await callDesk('sellerAccount.apply', application);
    toast.success('Your application is with the marketplace.');
    onClose?.();
  }

  return (
    <Form form={form} onSubmit={send}>
      <Panel title="Company">
        <Stack>
          <FieldRow>
            <TextField
              label="Company name"
              hint="As on the GST certificate"
              error={errors.name}
              {...register('name')}
            />
            <TextField
              label="GSTIN"
              spellCheck={false}
              hint={gstinHint(watch('gstin'))}
              error={errors.gstin}
              {...register('gstin')}
            />
          </FieldRow>
          <FieldRow>
            <TextField label="PAN" spellCheck={false} error={errors.pan} {...register('pan')} />
            <Select label="Udyam class" error={errors.udyam} {...register('udyam')}>
              {Object.entries(UDYAM_CLASSES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </FieldRow>
        </Stack>
      </Panel>
      <Panel
        title="Contact and dispatch address"
        description="Goods must leave from the state of your GSTIN."
      >
        <Stack>
          <ContactFields />
        </Stack>
      </Panel>
      <Panel title="Bank account" description="Your payouts go here.">
        <Stack>
          <BankFields />
        </Stack>
      </Panel>
      <Panel
        title="Documents"
        description={`The first three are needed, and the Udyam certificate if you have a class. PDF, JPEG or PNG, up to ${SELLER_FILES.maxBytes / 2 ** 20} MB each. Only you and the marketplace's operators can open them.`}
      >
        <DocumentFields kinds={Object.keys(DOCUMENT_KINDS) as DocumentKind[]} />
      </Panel>
      <Row justify="end">
        {onClose && <Button onClick={onClose}>Cancel</Button>}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Send application
        </Button>
      </Row>
    </Form>
  );
}
