import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookStatus } from '../../domain/api/books.ts';
import type { Output } from '../../domain/api/index.ts';
import type { Book } from '../../domain/books/exported.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import type { SpendScope } from '../../domain/spend/period.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { askToConfirm, Button, Muted, Notice, Row, saveFile, Stack } from '../ui/index.ts';

const NAMED = 20;

interface BookExportProps {
  book: Book;
  scope: SpendScope;
  title: string;
  noun: string;
  /** Whether this user's exports count as the company's. */
  marks: boolean;
  children: ReactNode;
}

function summaryOf({ fresh, changed, deleted, unchanged }: BookStatus): string {
  const counts = [
    [fresh, 'new'],
    [changed.length, 'changed'],
    [deleted.length, 'to delete'],
    [unchanged, 'exported before'],
  ] as const;
  const parts = counts.flatMap(([count, what]) => (count ? `${formatCount(count)} ${what}` : []));
  return parts.join(', ') || 'None in this period';
}

function ByHand({ changed, deleted }: BookStatus): ReactNode {
  const numbers = [...changed, ...deleted];
  if (numbers.length === 0) return null;
  return (
    <Notice tone="warning" title="Delete these in Zoho Books before you import">
      {numbers.slice(0, NAMED).join(', ')}
      {numbers.length > NAMED && ` and ${formatCount(numbers.length - NAMED)} more`}. They were
      changed or withdrawn after their export.
    </Notice>
  );
}

export function BookExport(props: BookExportProps): ReactNode {
  const { book, scope, title, noun, children } = props;
  const mark = useDeskAction('books.markExported');
  const make = useDeskAction('books.export', {
    onDone({ file, marks }) {
      saveFile(file);
      if (props.marks && marks.length > 0) void offerToMark(file.name, marks);
    },
  });
  const save = (all: boolean): void => make.mutate({ book, scope, all });

  async function offerToMark(name: string, marks: Output<'books.export'>['marks']): Promise<void> {
    // A window is not told whether its download was saved or cancelled.
    const isSaved = await askToConfirm({
      title: 'Is the file saved?',
      body: `Once ${name} is saved, mark its ${countOf(marks.length, noun)} as exported. Later exports then leave them out, for the whole company.`,
      confirmLabel: 'Mark as exported',
      cancelLabel: 'Leave unmarked',
    });
    if (isSaved) mark.mutate({ book, marks });
  }

  function actions(status: BookStatus): ReactNode {
    const due = status.fresh + status.changed.length + status.deleted.length;
    const busy = (all: boolean): boolean => make.isPending && make.variables.all === all;
    return (
      <>
        <Row justify="space-between">
          <strong role="status">{summaryOf(status)}</strong>
          <Row>
            {status.unchanged > 0 && (
              <Button busy={busy(true)} onClick={() => save(true)}>
                Export all again
              </Button>
            )}
            {due > 0 && (
              <Button
                variant="primary"
                icon={Download}
                busy={busy(false)}
                onClick={() => save(false)}
              >
                Export {countOf(due, noun)}
              </Button>
            )}
          </Row>
        </Row>
        {book === 'zoho' && <ByHand {...status} />}
      </>
    );
  }

  return (
    <section aria-label={title}>
      <Stack gap={2}>
        <h3>{title}</h3>
        <Muted>{children}</Muted>
        <Loaded query={useDesk('books.status', { book, scope })}>{actions}</Loaded>
      </Stack>
    </section>
  );
}
