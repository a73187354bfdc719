import { useMutation } from '@tanstack/react-query';
import { Download, FileCheck, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import type { LoadedMonth } from '../../domain/api/gstr2b.ts';
import { GSTR2B_LIMITS, monthName } from '../../domain/gstr2b/papers.ts';
import { countOf } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import {
  askToConfirm,
  Button,
  Card,
  EmptyState,
  FileButton,
  IconButton,
  Notice,
  Page,
  Row,
  saveFile,
  Select,
  toast,
} from '../ui/index.ts';
import styles from './gstr2b.module.css';
import { MonthMatch } from './month-match.tsx';
import { useChosenMonth } from './use-chosen-month.ts';

const keyOf = ({ gstin, month }: LoadedMonth): string => `${month} ${gstin}`;

interface MonthPickerProps {
  months: LoadedMonth[];
  chosen: LoadedMonth;
  onChoose(month: LoadedMonth): void;
}

function MonthPicker({ months, chosen, onChoose }: MonthPickerProps): ReactNode {
  const remove = useDeskAction('gstr2b.remove');
  async function askToRemove(): Promise<void> {
    const title = `Remove the GSTR-2B of ${monthName(chosen.month)}?`;
    const body = 'Its files leave this computer. What you confirmed or rejected is kept.';
    if (await askToConfirm({ title, body, confirmLabel: 'Remove', danger: true }))
      remove.mutate(chosen);
  }
  return (
    <Row>
      <Select
        label="Month and registration"
        hideLabel
        className={styles.month}
        value={keyOf(chosen)}
        onChange={({ target }) => onChoose(months.find((each) => keyOf(each) === target.value)!)}
      >
        {months.map((each) => (
          <option key={keyOf(each)} value={keyOf(each)}>
            {monthName(each.month)} · {each.gstin}
          </option>
        ))}
      </Select>
      <IconButton icon={Trash2} label="Remove this month" onClick={() => void askToRemove()} />
    </Row>
  );
}

export function Gstr2bPage(): ReactNode {
  const months = useDesk('gstr2b.months');
  const isSandbox = useDesk('app.status').data?.sandbox;
  const [chosen, choose] = useChosenMonth(months.data ?? []);
  const [faults, setFaults] = useState<string[]>([]);
  const fail = (error: unknown): void => setFaults((earlier) => [...earlier, messageOf(error)]);
  const sample = useDeskAction('gstr2b.sample', { onDone: saveFile });
  const load = useMutation({
    mutationFn: (file: BridgeFile) => callDesk('gstr2b.load', { file }),
    onSuccess({ gstin, month, documents, isRepeat }, { name }) {
      if (isRepeat) toast.info(`${name} is loaded already`);
      else toast.success(`Loaded ${countOf(documents, 'document')} of ${monthName(month)}`);
      choose({ gstin, month });
    },
    onError: fail,
  });

  const actions = months.data && (
    <>
      {isSandbox && (
        <Button icon={Download} busy={sample.isPending} onClick={() => sample.mutate()}>
          Sample GSTR-2B
        </Button>
      )}
      <FileButton
        variant="primary"
        icon={Upload}
        multiple
        accept=".json,.zip"
        maxBytes={GSTR2B_LIMITS.bytes}
        busy={load.isPending}
        onClickCapture={() => setFaults([])}
        onFile={(file) => load.mutate(file)}
      >
        Load GSTR-2B
      </FileButton>
    </>
  );
  return (
    <Page
      width="wide"
      title="GSTR-2B"
      description="What suppliers reported, against your books. Loaded files stay on this computer until you log out."
      actions={actions}
    >
      {faults.length > 0 && (
        <Notice
          tone="danger"
          title="Not loaded"
          action={
            <Button size="sm" onClick={() => setFaults([])}>
              Dismiss
            </Button>
          }
        >
          {[...new Set(faults)].map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Notice>
      )}
      <Loaded query={months}>
        {(loaded) =>
          chosen ? (
            <MonthMatch
              key={keyOf(chosen)}
              month={chosen}
              picker={<MonthPicker months={loaded} chosen={chosen} onChoose={choose} />}
              onFault={(error) => setFaults(error ? [error.message] : [])}
            />
          ) : (
            <Card>
              <EmptyState icon={FileCheck} title="No month is loaded">
                On the GST portal, open the Returns Dashboard and download GSTR-2B as JSON. Load all
                of a month’s files, or the zip.
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
