import { useState, type FormEvent, type ReactNode } from 'react';
import { MAIL_LIMITS, type MailChoice } from '../../domain/mail.ts';
import { may, type ALLOWED, type Role } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { MailOffNotice } from '../mail/mail-off.tsx';
import { Button, Dialog, DialogActions, Panel, Stack, TextField, toast } from '../ui/index.ts';
import { Setting } from './setting.tsx';

// prettier-ignore
const CHOICES: { kind: MailChoice; name: string; detail: string; duty?: keyof typeof ALLOWED }[] = [
  { kind: 'approval', name: 'Approval requests', detail: 'When a request comes to you, and reminders of it.', duty: 'seeSpend' },
  { kind: 'decision', name: 'Decisions', detail: 'When your request is approved, rejected or sent back.', duty: 'order' },
  { kind: 'offer', name: 'Quotes', detail: 'When a seller answers your request for quotes, or your counter.', duty: 'order' },
  { kind: 'dispatch', name: 'Dispatch notices', detail: 'When goods that you ordered or asked for leave the seller.' },
  { kind: 'delay', name: 'Delay notices', detail: 'When the seller promises them for a later day.' },
  { kind: 'invoice', name: 'Invoices', detail: 'When a seller books an invoice or a note, or answers your copy of one.', duty: 'seeSpend' },
  { kind: 'digest', name: 'Daily digest', detail: `One mail at ${MAIL_LIMITS.digestHour} am that lists all of these, even those that you switch off.` },
];

function AddressDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [address, setAddress] = useState('');
  const [code, setCode] = useState('');
  const tell = (): void => toast.success(`Your mail now goes to ${address}`);
  const ask = useDeskAction('mail.setAddress', {
    quiet: true,
    onDone: (answer) => answer.needsCode || tell(),
  });
  const confirm = useDeskAction('mail.confirmAddress', { quiet: true, onDone: tell });
  const needsCode = ask.data?.needsCode;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (needsCode) confirm.mutate({ code }, { onSuccess: onClose });
    else ask.mutate({ address }, { onSuccess: (answer) => answer.needsCode || onClose() });
  }

  return (
    <Dialog
      size="sm"
      title="Where your mail goes"
      description={
        needsCode
          ? `A code is on its way to ${address}.`
          : 'Unless you sign in with this address, it is sent a code, to check that it is yours.'
      }
      onClose={onClose}
    >
      <form onSubmit={submit} noValidate>
        <Stack>
          {needsCode ? (
            <TextField
              key="code"
              label="Code"
              autoFocus
              autoComplete="one-time-code"
              value={code}
              error={confirm.error?.message}
              onChange={({ target }) => setCode(target.value)}
            />
          ) : (
            <TextField
              type="email"
              label="Email address"
              value={address}
              error={ask.error?.message}
              onChange={({ target }) => setAddress(target.value)}
            />
          )}
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="primary" busy={ask.isPending || confirm.isPending}>
              {needsCode ? 'Confirm' : 'Continue'}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}

export function MailPanel({ role }: { role: Role }): ReactNode {
  const settings = useDesk('mail.settings').data;
  const choose = useDeskAction('mail.choose');
  const [isChanging, setChanging] = useState(false);
  if (!settings) return null;
  const { address, choices } = settings;
  return (
    <Panel title="Mail">
      <MailOffNotice />
      <Setting
        name="Your address"
        detail={address ?? 'You get no mail until you confirm an address.'}
        action={
          <Button onClick={() => setChanging(true)}>
            {address ? 'Change address' : 'Add an address'}
          </Button>
        }
      />
      {CHOICES.filter(({ duty }) => !duty || may(role, duty)).map(({ kind, name, detail }) => (
        <Setting
          key={kind}
          name={name}
          detail={detail}
          toggle={{ checked: choices[kind], onChange: (wanted) => choose.mutate({ kind, wanted }) }}
        />
      ))}
      {isChanging && <AddressDialog onClose={() => setChanging(false)} />}
    </Panel>
  );
}
