import { Mail, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { routeOf } from '../../domain/app-links.ts';
import {
  canRetry,
  MAIL_KINDS,
  MAIL_LIMITS,
  MAIL_STATES,
  type MailEntry,
  type MailState,
} from '../../domain/mail.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { may } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { Badge, Button, EmptyState, Notice, Page, Row, toast, type Tone } from '../ui/index.ts';
import { MailOffNotice } from './mail-off.tsx';
import styles from './mail.module.css';
import { useRepeat } from './use-repeat.ts';

const TONES: Record<MailState, Tone> = {
  waiting: 'neutral',
  retrying: 'warning',
  sent: 'success',
  failed: 'danger',
  unaddressed: 'warning',
  dropped: 'neutral',
};

function Remedies({ mails, onDone }: { mails: MailEntry[]; onDone?: () => void }): ReactNode {
  const retry = useDeskAction('mail.retry');
  const dismiss = useDeskAction('mail.dismiss');
  const ids = mails.filter(({ state }) => canRetry(state)).map(({ id }) => id);
  if (ids.length === 0) return null;
  // The row is drawn again before the answer comes, which would drop a callback of `mutate`.
  const tell = (queued: number): void => {
    if (queued === ids.length) toast.info(`${countOf(queued, 'mail')} queued again`);
    else toast.error(`${countOf(ids.length - queued, 'mail')} still cannot go. The list says why.`);
    onDone?.();
  };
  const shownAlready = (): void => {};
  return (
    <Row>
      <Button
        size="sm"
        busy={retry.isPending}
        onClick={() => void retry.mutateAsync({ ids }).then(tell, shownAlready)}
      >
        Retry
      </Button>
      <Button
        size="sm"
        busy={dismiss.isPending}
        onClick={() => void dismiss.mutateAsync({ ids }).then(onDone, shownAlready)}
      >
        Give up
      </Button>
    </Row>
  );
}

const columnsFor = (mayAct: boolean): Column<MailEntry>[] => [
  { id: 'at', title: 'When', type: 'time', value: ({ at }) => at },
  { id: 'kind', title: 'Kind', hidden: true, value: ({ kind }) => MAIL_KINDS[kind] },
  { id: 'name', title: 'To', wraps: true, value: ({ name }) => name },
  { id: 'address', title: 'Address', value: ({ address }) => address },
  {
    id: 'subject',
    title: 'Subject',
    wraps: true,
    value: ({ subject }) => subject,
    cell: ({ subject, link }) => <Link to={routeOf(link) ?? '/'}>{subject}</Link>,
  },
  {
    id: 'state',
    title: 'Status',
    wraps: true,
    value: ({ state }) => MAIL_STATES[state],
    cell: (mail) => (
      <div className={styles.status}>
        <Badge tone={TONES[mail.state]}>{MAIL_STATES[mail.state]}</Badge>
        {mail.problem}
        {mayAct && <Remedies mails={[mail]} />}
      </div>
    ),
  },
  { id: 'problem', title: 'Problem', hidden: true, value: ({ problem }) => problem },
];
const [FOR_READERS, FOR_BUYERS] = [columnsFor(false), columnsFor(true)];

export function MailPage(): ReactNode {
  const view = useTableView('-at');
  const log = useDesk('mail.list');
  useRepeat(log, log.data?.mails.some(({ state }) => state === 'waiting') ?? false);
  const role = useDesk('company.get').data?.role;
  const mayAct = role !== undefined && may(role, 'order');
  const [kind, state] = [view.choice('kind', MAIL_KINDS), view.choice('state', MAIL_STATES)];
  const isShown = (mail: MailEntry): boolean =>
    (!kind || mail.kind === kind) && (!state || mail.state === state);
  return (
    <Page
      width="wide"
      title="Mail"
      description={`What the marketplace has mailed for your company: the latest ${formatCount(MAIL_LIMITS.listed)}, for ${MAIL_LIMITS.keptDays} days.`}
      actions={
        <Button icon={RefreshCw} onClick={() => void log.refetch()}>
          Refresh
        </Button>
      }
    >
      <MailOffNotice />
      {log.data?.isWhole === false && (
        <Notice tone="warning">You are offline, so only the mail that failed is listed.</Notice>
      )}
      <Loaded query={log}>
        {({ mails }) => (
          <WorkTable
            label="Mail"
            view={view}
            columns={mayAct ? FOR_BUYERS : FOR_READERS}
            rowId={({ id }) => id}
            rows={mails.filter(isShown)}
            filters={
              <>
                <ChoiceFilter view={view} name="kind" label="Kind" options={MAIL_KINDS} />
                <ChoiceFilter view={view} name="state" label="Status" options={MAIL_STATES} />
              </>
            }
            actions={(chosen, clear) => mayAct && <Remedies mails={chosen} onDone={clear} />}
            empty={
              <EmptyState icon={Mail} title="No mail to list">
                Purchase orders, invitations, approvals and delivery notices are listed here.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
