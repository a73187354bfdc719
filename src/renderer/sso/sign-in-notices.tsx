import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Button, Notice, toast } from '../ui/index.ts';

/** Signs the present user in through the directory, without a logout. */
export function DirectoryButton({ email, label }: { email: string; label: string }): ReactNode {
  const logIn = useDeskAction('account.login');
  const cancel = useDeskAction('account.cancelSignIn');
  // Not in `onSuccess`: signing in takes this button off the screen. The action shows a failure.
  const start = (): void =>
    void logIn.mutateAsync({ method: 'sso', email }).then(
      () => toast.success('You are signed in through your company.'),
      () => {},
    );
  return (
    <Button size="sm" onClick={() => (logIn.isPending ? cancel.mutate() : start())}>
      {logIn.isPending ? 'Cancel signing in' : label}
    </Button>
  );
}

export function SignInEndsSoon(): ReactNode {
  const signIn = useDesk('sso.signIn').data;
  if (!signIn?.endsSoon) return null;
  return (
    <Notice tone="warning" action={<DirectoryButton email={signIn.email} label="Renew it" />}>
      Your company sign-in ends on {formatDateTime(signIn.endsAt)}. You are then logged out.
    </Notice>
  );
}
