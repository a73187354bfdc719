import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import type { ItemImport } from '../../domain/api/items.ts';
import { ITEM_LIMITS } from '../../domain/items.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import {
  Button,
  Dialog,
  DialogActions,
  FileButton,
  Muted,
  Row,
  Stack,
  Table,
} from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';

const PROBLEMS_A_PAGE = 8;

function Report({ added, changed, unchanged, problems, notes }: ItemImport): ReactNode {
  const { shown, pages } = usePaging(problems, PROBLEMS_A_PAGE);
  return (
    <Stack gap={3}>
      <p>
        {formatCount(added)} new, {formatCount(changed)} with a new meaning,{' '}
        {formatCount(unchanged)} unchanged.{' '}
        {problems.length > 0 && (
          <strong>{countOf(problems.length, 'row')} will be left out.</strong>
        )}
      </p>
      <Muted>{notes.join(' ')}</Muted>
      {problems.length > 0 && (
        <Table label="Problem rows">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Problem</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ row, reason }) => (
              <tr key={row}>
                <th scope="row">{row}</th>
                <td>{reason}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {pages}
    </Stack>
  );
}

interface Reading {
  file: BridgeFile;
  sheet?: string;
  result: ItemImport | { sheets: string[] };
}

/** Shows what a file would change before any of it is saved. */
export function ImportButton(): ReactNode {
  const [reading, setReading] = useState<Reading | null>(null);
  const run = useDeskAction('items.import', {
    onDone(result, { save }) {
      if (save && !('sheets' in result))
        toastWhenSent(
          'items.import',
          `Imported ${countOf(result.added + result.changed, 'item')}.`,
        );
    },
  });
  const close = (): void => setReading(null);
  const read = (file: BridgeFile, sheet?: string): void =>
    run.mutate(
      { file, sheet, save: false },
      { onSuccess: (result) => setReading({ file, sheet, result }) },
    );

  function body({ file, sheet, result }: Reading): ReactNode {
    if ('sheets' in result) {
      return (
        <Stack gap={3}>
          <p>Which sheet holds the item list?</p>
          <Row>
            {result.sheets.map((name) => (
              <Button key={name} onClick={() => read(file, name)}>
                {name}
              </Button>
            ))}
          </Row>
        </Stack>
      );
    }
    const count = result.added + result.changed;
    return (
      <>
        <Report {...result} />
        <DialogActions>
          <Button onClick={close}>{count > 0 ? 'Cancel' : 'Close'}</Button>
          {count > 0 && (
            <Button
              variant="primary"
              busy={run.isPending}
              onClick={() => run.mutate({ file, sheet, save: true }, { onSuccess: close })}
            >
              Import {countOf(count, 'item')}
            </Button>
          )}
        </DialogActions>
      </>
    );
  }

  return (
    <>
      <FileButton
        icon={Upload}
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        maxBytes={ITEM_LIMITS.file.bytes}
        busy={run.isPending && !reading}
        onFile={(file) => read(file)}
      >
        Import
      </FileButton>
      {reading && (
        <Dialog size="lg" title="Import items" description={reading.file.name} onClose={close}>
          {body(reading)}
        </Dialog>
      )}
    </>
  );
}
