import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { routeOf } from '../../domain/app-links.ts';
import { formatDateTime } from '../../domain/dates.ts';
import type { InboxMail } from '../../domain/mail.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ButtonLink, Dialog, DialogActions, EmptyState, Page } from '../ui/index.ts';
import styles from './mail.module.css';
import { useRepeat } from './use-repeat.ts';

function Subject({ id, subject }: InboxMail): ReactNode {
  const { search } = useLocation();
  const params = new URLSearchParams(search);
  params.set('show', id);
  return <Link to={`?${params}`}>{subject}</Link>;
}

const COLUMNS: Column<InboxMail>[] = [
  { id: 'at', title: 'Received', type: 'time', value: ({ at }) => at },
  { id: 'to', title: 'To', value: ({ to }) => to },
  {
    id: 'subject',
    title: 'Subject',
    wraps: true,
    value: ({ subject }) => subject,
    cell: (mail) => <Subject {...mail} />,
  },
  { id: 'text', title: 'Text', hidden: true, value: ({ text }) => text },
];

function Reader({ mail, onClose }: { mail: InboxMail; onClose: () => void }): ReactNode {
  const route = routeOf(mail.text.trimEnd().split(' ').at(-1)!);
  const description = `To ${mail.to}, ${formatDateTime(mail.at)}`;
  return (
    <Dialog size="lg" title={mail.subject} description={description} onClose={onClose}>
      <p className={styles.body}>{mail.text}</p>
      {route && (
        <DialogActions>
          <ButtonLink to={route} variant="primary">
            Follow its link
          </ButtonLink>
        </DialogActions>
      )}
    </Dialog>
  );
}

export function InboxPage(): ReactNode {
  const view = useTableView('-at');
  const inbox = useDesk('sandbox.inbox');
  useRepeat(inbox, inbox.isSuccess);
  const shown = inbox.data?.find(({ id }) => id === view.filter('show'));
  const close = (): void => view.set({ show: undefined, page: view.filter('page') });
  return (
    <Page
      width="wide"
      title="Sandbox inbox"
      description="The latest mail to every user and seller. None of it leaves this computer."
    >
      <Loaded query={inbox}>
        {(mails) => (
          <WorkTable
            label="Sandbox inbox"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            rows={mails}
            empty={
              <EmptyState icon={Inbox} title="No mail yet">
                Place an order or invite a colleague, and the mail arrives here.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {shown && <Reader mail={shown} onClose={close} />}
    </Page>
  );
}
