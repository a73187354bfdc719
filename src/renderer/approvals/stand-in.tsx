import { zodResolver } from '@hookform/resolvers/zod';
import { UserRoundCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { standInSchema, type StandInInput } from '../../domain/chains.ts';
import { isoDate } from '../../domain/dates.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { may } from '../../domain/roles.ts';
import type { Member, StandIn } from '../../domain/team.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import {
  Button,
  DateField,
  Dialog,
  DialogActions,
  FieldRow,
  Muted,
  Row,
  Select,
} from '../ui/index.ts';

export function useApprovers(): Member[] {
  return useDesk('team.get').data?.members.filter(({ role }) => may(role, 'approve')) ?? [];
}

interface StandInDialogProps {
  member: Member;
  others: Member[];
  current: StandIn | undefined;
  onClose: () => void;
}

function StandInDialog({ member, others, current, onClose }: StandInDialogProps): ReactNode {
  const [today] = useState(() => isoDate(Date.now()));
  const end = useDeskAction('chains.setStandIn');
  const form = useForm({
    resolver: zodResolver(standInSchema),
    defaultValues: current ?? { uid: '', from: today, to: '' },
  });
  async function save(standIn: StandInInput): Promise<void> {
    await callDesk('chains.setStandIn', { uid: member.uid, standIn });
    onClose();
  }
  const day = (name: 'from' | 'to', label: string): ReactNode => (
    <Controller
      control={form.control}
      name={name}
      render={({ field, fieldState }) => (
        <DateField label={label} error={fieldState.error} {...field} />
      )}
    />
  );
  return (
    <Dialog
      title={`Stand-in for ${member.name}`}
      description="On these days the stand-in can decide the same requests, except their own."
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <Select label="Who stands in" error={form.formState.errors.uid} {...form.register('uid')}>
          <option value="">Choose an approver</option>
          {others.map(({ uid, name }) => (
            <option key={uid} value={uid}>
              {name}
            </option>
          ))}
        </Select>
        <FieldRow>
          {day('from', 'First day')}
          {day('to', 'Last day')}
        </FieldRow>
        <DialogActions>
          {current && (
            <Button
              variant="ghost"
              onClick={() => end.mutate({ uid: member.uid, standIn: null }, { onSuccess: onClose })}
            >
              End it
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

/** An approver's stand-in, if one is still to serve, and the way to change that. */
export function StandInControl({
  member,
  editable,
}: {
  member: Member;
  editable: boolean;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const [today] = useState(() => isoDate(Date.now()));
  const others = useApprovers().filter(({ uid }) => uid !== member.uid);
  const { standIn } = member;
  const current = standIn && standIn.to >= today ? standIn : undefined;
  const action = current ? 'Change stand-in' : 'Name a stand-in';
  return (
    <Row gap={3}>
      {current && (
        <Muted>
          {others.some(({ uid }) => uid === current.uid)
            ? `${current.name} stands in, ${formatDay(current.from)} to ${formatDay(current.to)}`
            : `${current.name} was to stand in, and no longer approves`}
        </Muted>
      )}
      {editable && (current ?? others.length > 0) && (
        <Button
          size="sm"
          icon={UserRoundCheck}
          aria-label={`${action} for ${member.name}`}
          onClick={() => setOpen(true)}
        >
          {action}
        </Button>
      )}
      {open && (
        <StandInDialog
          member={member}
          others={others}
          current={current}
          onClose={() => setOpen(false)}
        />
      )}
    </Row>
  );
}

export function OwnStandIn(): ReactNode {
  const own = useDesk('account.session').data?.uid;
  const member = useApprovers().find(({ uid }) => uid === own);
  return member && <StandInControl member={member} editable />;
}
