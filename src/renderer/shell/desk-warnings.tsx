import type { ReactNode } from 'react';
import { formatCount } from '../../domain/money.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { useDeskState } from '../app/desk-events.ts';
import { useLoginRoute, useSession } from '../app/session.ts';
import { SignInEndsSoon } from '../sso/sign-in-notices.tsx';
import { InvitationNotices } from '../team/invitation-notices.tsx';
import { Button, ButtonLink, Notice } from '../ui/index.ts';
import styles from './shell.module.css';

/** Lasting trouble, shown above every page. */
export function DeskWarnings(): ReactNode {
  const status = useDesk('app.status').data;
  const progress = useDesk('catalogue.progress').data;
  const rescan = useDeskAction('catalogue.rescan');
  const isHistoryWhole = useDesk('app.historyIsWhole').data ?? true;
  const downloaded = useDesk('orders.list', { pageSize: 1 }, { enabled: !isHistoryWhole }).data;
  const session = useSession();
  const loginRoute = useLoginRoute();
  const { isStopped } = useDeskState();
  return (
    <div className={styles.warnings}>
      {isStopped && (
        <Notice tone="warning" title="Wholesale's background process has stopped">
          It is being started again. Your cart and orders are safe on this computer.
        </Notice>
      )}
      {status?.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {!isHistoryWhole && (
        <Notice title="Not all of your company's orders are here yet">
          {status?.connection === 'online'
            ? `They are being downloaded, the newest first: ${formatCount(downloaded?.total ?? 0)} so far.`
            : 'The rest come once you are online.'}{' '}
          Until then lists, totals and budgets may be incomplete. You can order as usual.
        </Notice>
      )}
      <InvitationNotices />
      <SignInEndsSoon />
      {session?.expired && (
        <Notice
          tone="warning"
          title="Your sign-in has expired"
          action={
            <ButtonLink size="sm" to={loginRoute}>
              Sign in again
            </ButtonLink>
          }
        >
          Your changes are kept on this computer, and are sent once you sign in.
        </Notice>
      )}
      {progress?.phase === 'failed' && status?.connection === 'online' && (
        <Notice
          tone="warning"
          title="The catalogue could not be updated"
          action={
            <Button size="sm" busy={rescan.isPending} onClick={() => rescan.mutate()}>
              Try again
            </Button>
          }
        >
          {progress.problem}
          {progress.products > 0 && ' The products already on this computer can still be browsed.'}
        </Notice>
      )}
    </div>
  );
}
