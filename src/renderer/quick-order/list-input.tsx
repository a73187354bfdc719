import { ClipboardPaste, FileSpreadsheet, FileUp, FlaskConical } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { PURCHASE_LIST_LIMITS } from '../../domain/quick-order.ts';
import { useDesk } from '../app/desk.ts';
import { Button, Card, Dialog, FileButton, Notice, Stack, TextArea, toast } from '../ui/index.ts';
import { ColumnsDialog } from './columns-dialog.tsx';
import { usePasted } from './draft.ts';
import styles from './list-input.module.css';
import SAMPLE_INDENT from './sample-indent.txt?raw';
import type { ListReader } from './use-list-reader.ts';

const EXAMPLE = 'BRG.6204-2Z, 20\n10 x safety helmet yellow\nSafety shoes size 9 - 12 pairs';

/** The whole window takes a dropped file. Returns whether one is being held over it. */
function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const dropped = useEffectEvent(onFiles);
  useEffect(() => {
    const listen = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const follow = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setOver(type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null));
        if (type === 'drop') dropped([...event.dataTransfer.files]);
      };
      window.addEventListener(type, follow, { signal: listen.signal });
    }
    return () => listen.abort();
  }, []);
  return over;
}

export function ListInput({ reader, roomy }: { reader: ListReader; roomy: boolean }): ReactNode {
  const { text } = usePasted();
  const setText = (typed: string): void => usePasted.setState({ text: typed });
  const sandbox = useDesk('app.status').data?.sandbox;
  const readButton = useRef<HTMLButtonElement>(null);
  const { question, failure } = reader;
  const dragging = useFileDrop(async (files) => {
    // One that fails stops the rest, so that its message stays.
    const waiting = [...files];
    while (waiting.length > 0 && (await reader.read(waiting.shift()!)));
    if (waiting.length > 0) toast.error(`Not read: ${waiting.map(({ name }) => name).join(', ')}.`);
  });

  async function readText(): Promise<void> {
    if (await reader.read(text)) setText('');
  }

  return (
    <>
      <Card
        className={styles.input}
        data-dragging={dragging || undefined}
        data-roomy={roomy || undefined}
      >
        <TextArea
          label="Paste a list"
          hideLabel={!roomy}
          rows={roomy ? 4 : 1}
          spellCheck={false}
          placeholder={roomy ? EXAMPLE : 'Paste more rows, or drop a file'}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void readText();
          }}
        />
        <div className={styles.buttons}>
          <Button
            ref={readButton}
            variant={roomy ? 'primary' : 'secondary'}
            icon={ClipboardPaste}
            busy={reader.busy}
            onClick={() => void readText()}
          >
            Read list
          </Button>
          <FileButton
            icon={FileUp}
            accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
            maxBytes={PURCHASE_LIST_LIMITS.bytes}
            onFile={(file) => void reader.read(file)}
          >
            Choose a file
          </FileButton>
          {roomy && <p>{dragging ? 'Drop it anywhere' : 'or drop a workbook or a CSV file'}</p>}
        </div>
        {sandbox && roomy && text === '' && (
          <Button
            size="sm"
            variant="soft"
            icon={FlaskConical}
            className={styles.sample}
            onClick={() => {
              setText(SAMPLE_INDENT);
              readButton.current?.focus();
            }}
          >
            Paste a sample indent of 200 lines
          </Button>
        )}
      </Card>
      {failure && (
        <Notice
          tone="danger"
          title={`${failure.name} was not read`}
          action={
            <Button size="sm" onClick={reader.dismiss}>
              Dismiss
            </Button>
          }
        >
          {failure.message}
        </Notice>
      )}
      {question && 'tables' in question && (
        <ColumnsDialog
          name={question.name}
          tables={question.tables}
          onUse={question.answer}
          onClose={() => question.answer(null)}
        />
      )}
      {question && 'sheets' in question && (
        <Dialog
          size="sm"
          title="Which sheet?"
          description="This workbook has more than one list."
          onClose={() => question.answer(null)}
        >
          <Stack gap={2}>
            {question.sheets.map((sheet) => (
              <Button
                key={sheet}
                data-autofocus
                icon={FileSpreadsheet}
                onClick={() => question.answer(sheet)}
              >
                {sheet}
              </Button>
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
