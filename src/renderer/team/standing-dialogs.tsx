import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm, useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { may, ROLE_LABELS, ROLES, type Role } from '../../domain/roles.ts';
import { contactField, type Member, type Standing } from '../../domain/team.ts';
import { callDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { optionalRupeesField, typedRupees } from '../app/rupees-field.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Dialog, DialogActions, RupeesField, Select, TextField } from '../ui/index.ts';

const ROLE_HINTS: Record<Role, string> = {
  admin: 'Orders, approves, sets budgets, and manages the team.',
  approver: "Orders, and decides on colleagues' requests.",
  buyer: 'Orders up to their limit, and asks for approval above it.',
  finance: 'Sees all orders and spend, sets budgets, and places no orders.',
  requester: 'Asks for goods with an indent. Orders nothing, and sees no spend.',
};

const standingForm = z.object({ role: z.enum(ROLES), limit: optionalRupeesField });
const invitationForm = standingForm.extend({ contact: contactField });

function withoutIdleLimit({ role, limit }: Standing): Standing {
  return { role, limit: may(role, 'order') ? limit : null };
}

function StandingFields({ submit, onClose }: { submit: string; onClose: () => void }): ReactNode {
  const { register, control, formState } = useFormContext<z.input<typeof standingForm>>();
  const role = useWatch({ control, name: 'role' });
  return (
    <>
      <Select
        label="Role"
        hint={ROLE_HINTS[role]}
        error={formState.errors.role}
        {...register('role')}
      >
        {ROLES.map((each) => (
          <option key={each} value={each}>
            {ROLE_LABELS[each]}
          </option>
        ))}
      </Select>
      {may(role, 'order') && (
        <RupeesField
          label="Limit for one day"
          optional
          hint="With GST, over all sellers. Leave it blank for no limit; with 0, every checkout needs approval."
          error={formState.errors.limit}
          {...register('limit')}
        />
      )}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={formState.isSubmitting}>
          {submit}
        </Button>
      </DialogActions>
    </>
  );
}

export function InviteDialog({
  typed,
  onSaved,
  onClose,
}: {
  typed?: Standing & { contact: string };
  onSaved?: () => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    resolver: zodResolver(invitationForm),
    defaultValues: {
      contact: typed?.contact ?? '',
      role: typed?.role ?? 'buyer',
      limit: typedRupees(typed?.limit ?? null),
    },
  });
  async function invite({ contact, ...standing }: z.output<typeof invitationForm>): Promise<void> {
    await callDesk('team.invite', { contact, ...withoutIdleLimit(standing) });
    toastWhenSent('team.invite', 'Invited. Ask your colleague to open Wholesale and sign in.');
    onSaved?.();
    onClose();
  }
  return (
    <Dialog
      title="Invite a colleague"
      description="An address is mailed where the marketplace sends mail; a number is sent nothing. They find the invitation when they sign in with this number or address."
      onClose={onClose}
    >
      <Form form={form} onSubmit={invite}>
        <TextField
          label="Mobile number or email"
          error={form.formState.errors.contact}
          {...form.register('contact')}
        />
        <StandingFields submit="Invite" onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function MemberDialog({
  member,
  onClose,
}: {
  member: Member;
  onClose: () => void;
}): ReactNode {
  const defaultValues = { role: member.role, limit: typedRupees(member.limit) };
  const form = useForm({ resolver: zodResolver(standingForm), defaultValues });
  async function save(standing: Standing): Promise<void> {
    await callDesk('team.changeMember', { uid: member.uid, ...withoutIdleLimit(standing) });
    onClose();
  }
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <StandingFields submit="Save" onClose={onClose} />
      </Form>
    </Dialog>
  );
}
