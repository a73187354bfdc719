import { MessageSquareQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { QuoteRow } from '../../domain/api/quotes.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { quoteName } from '../../domain/quotes/request.ts';
import { QUOTE_STATES } from '../../domain/quotes/states.ts';
import { NEW_QUOTE_ROUTE, quoteRoute } from '../../domain/routes.ts';
import { useMay } from '../app/pages.ts';
import { ChoiceFilter, DeskTable, useTableView, type Column } from '../tables/index.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { useAskDraft } from './draft.ts';
import { QuoteBadge } from './quote-badge.tsx';
import { isBlank } from './typed-ask.ts';

const STATE_LABELS = Object.fromEntries(
  Object.entries(QUOTE_STATES).map(([state, { label }]) => [state, label]),
);

const COLUMNS: Column<QuoteRow>[] = [
  {
    id: 'number',
    title: 'Request',
    value: quoteName,
    cell: (row) => <Link to={quoteRoute(row.id)}>{quoteName(row)}</Link>,
  },
  { id: 'summary', title: 'For', share: 65, sortable: false, value: ({ summary }) => summary },
  { id: 'lines', title: 'Lines', type: 'number', value: ({ lines }) => lines },
  { id: 'site', title: 'Site', share: 35, value: ({ site }) => site },
  { id: 'buyer', title: 'Asked by', hidden: true, value: ({ buyer }) => buyer },
  { id: 'askedAt', title: 'Asked', type: 'date', value: ({ askedAt }) => askedAt },
  {
    id: 'answerBy',
    title: 'Answer by',
    type: 'date',
    value: ({ answerBy }) => parseIsoDate(answerBy),
  },
  {
    id: 'requiredBy',
    title: 'Required by',
    type: 'date',
    hidden: true,
    value: ({ requiredBy }) => parseIsoDate(requiredBy),
  },
  { id: 'answered', title: 'Answers', value: ({ answered, asked }) => `${answered} of ${asked}` },
  {
    id: 'state',
    title: 'Status',
    value: ({ state }) => QUOTE_STATES[state].label,
    cell: ({ state }) => <QuoteBadge state={state} />,
  },
];

export function QuotesPage(): ReactNode {
  const view = useTableView('-askedAt');
  const state = view.choice('status', QUOTE_STATES);
  const hasDraft = useAskDraft(({ lines }) => !lines.every(isBlank));
  const ask = useMay('order') && (
    <ButtonLink variant="primary" to={NEW_QUOTE_ROUTE}>
      {hasDraft ? 'Finish your draft' : 'Ask for quotes'}
    </ButtonLink>
  );
  return (
    <Page
      width="wide"
      title="Quotes"
      description="Ask several sellers, compare their answers and award."
      actions={ask}
    >
      <DeskTable
        call="quotes.list"
        input={{ state }}
        label="Quotes"
        view={view}
        columns={COLUMNS}
        rowId={({ id }) => id}
        filters={<ChoiceFilter view={view} name="status" label="Status" options={STATE_LABELS} />}
        empty={
          <EmptyState icon={MessageSquareQuote} title="No requests for quotes yet">
            A buyer starts one here, or from the cart, a list, an indent or Quick Order.
          </EmptyState>
        }
      />
    </Page>
  );
}
