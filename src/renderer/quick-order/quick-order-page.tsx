import { ArrowDown, BookMarked, ClipboardList } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { sumTax } from '../../domain/gst.ts';
import { countOf } from '../../domain/money.ts';
import { isReady, type Review, type ReviewedRow } from '../../domain/quick-order.ts';
import { ITEMS_ROUTE, LISTS_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Button, ButtonLink, Notice, Page, Row, Stack, Tabs } from '../ui/index.ts';
import { useDraft } from './draft.ts';
import { Grid } from './grid.tsx';
import { ListInput } from './list-input.tsx';
import styles from './quick-order-page.module.css';
import { ReviewActions } from './review-actions.tsx';
import { SkippedLines } from './skipped-lines.tsx';
import { SureRows } from './sure-rows.tsx';
import { useListReader } from './use-list-reader.ts';
import { useNextQuestion, type NextQuestion } from './use-next-question.ts';

type View = 'all' | 'problems' | 'ready';

const NO_REVIEW: Review = { rows: [], items: [], totals: sumTax([]), placeOfSupply: null };

/** The focus goes from button to button, so a held Enter would confirm rows that nobody saw. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

function ReviewTabs({
  rows,
  question,
  onPaste,
}: {
  rows: readonly ReviewedRow[];
  question: NextQuestion;
  onPaste: (text: string) => void;
}): ReactNode {
  // A view keeps the rows that it opened with, so that one does not vanish as it is corrected.
  const [view, setView] = useState<{ name: View; only: Set<number> | null }>({
    name: 'all',
    only: null,
  });
  if (question.row !== null && view.only?.has(question.row) === false)
    setView({ name: 'all', only: null });
  const reviewed = useMemo(() => new Map(rows.map((row) => [row.row, row])), [rows]);
  const ready = rows.filter(({ outcome }) => isReady(outcome)).length;

  function show(name: View): void {
    const chosen = rows.filter(({ outcome }) => isReady(outcome) === (name === 'ready'));
    setView({ name, only: name === 'all' ? null : new Set(chosen.map(({ row }) => row)) });
  }

  return (
    <Tabs
      label="Rows"
      value={view.name}
      onChange={show}
      tabs={[
        { value: 'all', label: 'All rows', count: rows.length },
        { value: 'problems', label: 'Need attention', count: rows.length - ready },
        { value: 'ready', label: 'Ready', count: ready },
      ]}
    >
      {view.only?.size === 0 ? (
        <Notice tone="neutral">
          {view.name === 'ready' ? 'No row is ready yet.' : 'No row needs attention.'}
        </Notice>
      ) : (
        <Grid
          key={view.name}
          only={view.only}
          reviewed={reviewed}
          question={question}
          onPaste={onPaste}
        />
      )}
    </Tabs>
  );
}

export function QuickOrderPage(): ReactNode {
  const { entries, skipped, notes, edition } = useDraft();
  const isEmpty = entries.length + skipped.length === 0;
  const query = useDesk('quickOrder.review', { entries }, { keepPrevious: true });
  const review = (entries.length > 0 && query.data) || NO_REVIEW;
  const progress = useDesk('catalogue.progress').data;
  const heading = useRef<HTMLHeadingElement>(null);
  const skippedHeading = useRef<HTMLHeadingElement>(null);
  const reader = useListReader(() => heading.current?.focus());
  const addButton = useRef<HTMLButtonElement>(null);
  const question = useNextQuestion(review.rows, query.isPlaceholderData, addButton);
  const problems = review.rows.filter(({ outcome }) => !isReady(outcome)).length;

  return (
    <Page
      width="wide"
      title="Quick Order"
      description="Paste from Excel or an email, drop a file, or type codes. Plain words will do: you confirm what they mean, once."
      actions={
        <>
          <ButtonLink icon={BookMarked} to={ITEMS_ROUTE}>
            Item list
          </ButtonLink>
          <ButtonLink icon={ClipboardList} to={LISTS_ROUTE}>
            Requisition Lists
          </ButtonLink>
        </>
      }
    >
      {/* Typing in the grid must not move it, so only a list that was read takes the room back. */}
      <ListInput reader={reader} roomy={edition === 0 || isEmpty} />
      {progress?.syncedAt === null && (
        <Notice tone="warning">
          The catalogue has not finished downloading. A list is read as soon as it has.
        </Notice>
      )}
      {query.error && (
        <Notice tone="danger" title="The rows could not be checked">
          {query.error.message}
        </Notice>
      )}
      <Stack gap={3} aria-busy={query.isPlaceholderData} onKeyDown={ignoreHeldEnter}>
        <div className={styles.top}>
          <Row>
            <h2 ref={heading} tabIndex={-1}>
              {isEmpty ? 'Or type the codes' : 'Review'}
            </h2>
            {skipped.length > 0 && (
              <Button
                size="sm"
                variant="ghost"
                icon={ArrowDown}
                onClick={() => skippedHeading.current?.focus()}
              >
                {countOf(skipped.length, 'line')} skipped
              </Button>
            )}
          </Row>
          <SureRows
            rows={review.rows}
            isOutdated={query.isPlaceholderData}
            onConfirmed={() => question.decided(0)}
          />
          {!isEmpty && <ReviewActions review={review} problems={problems} addButton={addButton} />}
        </div>
        {notes.length > 0 && <Notice tone="neutral">{notes.join(' ')}</Notice>}
        <ReviewTabs key={edition} rows={review.rows} question={question} onPaste={reader.read} />
      </Stack>
      <SkippedLines
        heading={skippedHeading}
        onTaken={() => heading.current?.focus({ preventScroll: true })}
      />
    </Page>
  );
}
