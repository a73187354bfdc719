import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Button, Notice, toast } from '../ui/index.ts';

/** Signs the present user in through the directory, without a logout. */
export function DirectoryButton({ email, label }: { email: string; label: string }): ReactNode {
  const logIn = useDeskAction('account.login');
  const cancel = useDeskAction('account.cancelSignIn');
  const onSuccess = (): void => void toast.success('You are signed in through your company.');
  return (
    <Button
      size="sm"
      onClick={() =>
        logIn.isPending ? cancel.mutate() : logIn.mutate({ method: 'sso', email }, { onSuccess })
      }
    >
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
