import type { ReactNode } from 'react';
import { useDesk } from '../app/desk.ts';
import { Notice } from '../ui/index.ts';

export function MailOffNotice(): ReactNode {
  if (useDesk('mail.isOn').data !== false) return null;
  return (
    <Notice tone="warning" title="Mail is off">
      This marketplace has no mail server set up, so it mails nothing to you, your colleagues or
      sellers. Its operator can switch it on.
    </Notice>
  );
}
