import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { ROLE_LABELS, ROLES } from '../../domain/roles.ts';
import { SANDBOX_ACCOUNTS } from '../../domain/sandbox-accounts.ts';
import { useDesk } from '../app/desk.ts';
import { Button, Notice, Row, Stack, toast } from '../ui/index.ts';
import { useLogin } from './use-login.ts';

/** In the sandbox, one click signs in the demo buyer, a seller, an operator or a member of the sample team. */
export function SampleLogin(): ReactNode {
  const sandbox = useDesk('app.status').data?.sandbox;
  const teamLabel = useId();
  const logIn = useLogin();
  const attempt = useMutation({
    mutationFn: (uid: string) => logIn({ method: 'sample', uid }),
    onError: (error) => toast.error(error.message),
  });
  if (!sandbox) return null;
  const button = (account: keyof typeof SANDBOX_ACCOUNTS, label: string): ReactNode => {
    const { uid } = SANDBOX_ACCOUNTS[account];
    return (
      <Button
        key={uid}
        size="sm"
        busy={attempt.isPending && attempt.variables === uid}
        onClick={() => attempt.isPending || attempt.mutate(uid)}
      >
        {label}
      </Button>
    );
  };
  return (
    <Notice
      tone="warning"
      icon={FlaskConical}
      title="This is the sandbox. Nothing is bought for real."
    >
      <Stack gap={2}>
        <Row>
          {button('demo', 'Sign in as the demo buyer')}
          {button('seller', 'Seller')}
          {button('operator', 'Operator')}
        </Row>
        <span id={teamLabel}>Or as a member of the sample team:</span>
        <Row role="group" aria-labelledby={teamLabel}>
          {ROLES.map((role) => button(role, ROLE_LABELS[role]))}
        </Row>
      </Stack>
    </Notice>
  );
}
