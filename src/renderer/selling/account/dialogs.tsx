import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { SELLER_ROLES } from '../../../domain/seller-account.ts';
import {
  bankChangeSchema,
  sellerContactSchema,
  sellerInvitationSchema,
  type BankChange,
  type SellerContact,
  type SellerFile,
  type SellerInvitation,
} from '../../../domain/seller-application.ts';
import { callDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { toastWhenSent } from '../../app/when-sent.ts';
import { Button, Dialog, DialogActions, Select, TextField } from '../../ui/index.ts';
import { BankFields, ContactFields, DocumentFields, NO_BANK } from './fields.tsx';

interface Closing {
  onClose: () => void;
}

function Actions({ submit, onClose }: Closing & { submit: string }): ReactNode {
  return (
    <DialogActions>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary">
        {submit}
      </Button>
    </DialogActions>
  );
}

export function ContactDialog({ seller, onClose }: Closing & { seller: SellerFile }): ReactNode {
  const defaultValues = {
    email: seller.email,
    phone: seller.phone,
    address: seller.dispatchAddress,
  };
  const form = useForm({ resolver: zodResolver(sellerContactSchema), defaultValues });
  async function save(contact: SellerContact): Promise<void> {
    await callDesk('sellerAccount.changeContact', contact);
    toastWhenSent('sellerAccount.changeContact', 'Saved.');
    onClose();
  }
  return (
    <Dialog size="lg" title="Contact and dispatch address" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <ContactFields />
        <Actions submit="Save" onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function BankDialog({ onClose }: Closing): ReactNode {
  const form = useForm({
    resolver: zodResolver(bankChangeSchema),
    defaultValues: { bank: NO_BANK, documents: [] },
  });
  async function propose(change: BankChange): Promise<void> {
    await callDesk('sellerAccount.proposeBank', change);
    toastWhenSent('sellerAccount.proposeBank', 'The new account awaits verification.');
    onClose();
  }
  return (
    <Dialog
      size="lg"
      title="Change the bank account"
      description="Payouts go to your present account until the marketplace has verified the new one."
      onClose={onClose}
    >
      <Form form={form} onSubmit={propose}>
        <BankFields />
        <DocumentFields kinds={['bank']} />
        <Actions submit="Send for verification" onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export const ROLE_OPTIONS = Object.entries(SELLER_ROLES).map(([value, label]) => (
  <option key={value} value={value}>
    {label}
  </option>
));

export function InviteDialog({ onClose }: Closing): ReactNode {
  const form = useForm({
    resolver: zodResolver(sellerInvitationSchema),
    defaultValues: { contact: '', role: 'staff' as const },
  });
  async function invite(invitation: SellerInvitation): Promise<void> {
    await callDesk('sellerMembers.invite', invitation);
    toastWhenSent('sellerMembers.invite', 'Invited. Ask your colleague to sign in.');
    onClose();
  }
  return (
    <Dialog
      title="Invite a colleague"
      description="They find the invitation on Today when they sign in with this number or address."
      onClose={onClose}
    >
      <Form form={form} onSubmit={invite}>
        <TextField
          label="Mobile number or email"
          error={form.formState.errors.contact}
          {...form.register('contact')}
        />
        <Select
          label="Role"
          hint="Staff list products and handle orders. An owner also changes the bank account and the members."
          {...form.register('role')}
        >
          {ROLE_OPTIONS}
        </Select>
        <Actions submit="Invite" onClose={onClose} />
      </Form>
    </Dialog>
  );
}
