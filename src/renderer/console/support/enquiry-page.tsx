import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { formatDateTime } from '../../../domain/dates.ts';
import { inboxKey } from '../../../domain/inbox.ts';
import { CONSOLE_ROUTE } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Facts, Notice, Page, Panel } from '../../ui/index.ts';
import { closingStep, StepButton } from '../inbox/step.tsx';

export function EnquiryPage(): ReactNode {
  const { id = '' } = useParams();
  const closing = closingStep('Close enquiry', [inboxKey({ kind: 'enquiry', subject: id })]);
  return (
    <Loaded query={useDesk('console.enquiry', { id })}>
      {({ name, email, mobile, city, comment, at, closed }) => (
        <Page
          crumbs={[{ label: 'Inbox', to: CONSOLE_ROUTE }, { label: id }]}
          title={`Enquiry from ${name}`}
          description={formatDateTime(at)}
          actions={!closed && <StepButton step={{ ...closing, isPrimary: true }} />}
        >
          {closed && (
            <Notice tone="success" title={`Closed on ${formatDateTime(closed.at)}`}>
              {closed.note}
            </Notice>
          )}
          <Panel title="Enquiry" description="Answer it by email or phone, then close it.">
            <Facts
              facts={[
                { label: 'Email', value: email },
                { label: 'Mobile', value: mobile },
                { label: 'City', value: city },
                {
                  label: 'Message',
                  value: <span style={{ whiteSpace: 'pre-wrap' }}>{comment}</span>,
                },
              ]}
            />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
