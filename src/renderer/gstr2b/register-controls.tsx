import { BookUp, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import type { Gstr2bSummary } from '../../domain/api/gstr2b.ts';
import { GSTR2B_LIMITS } from '../../domain/gstr2b/papers.ts';
import { countOf } from '../../domain/money.ts';
import { useDeskAction } from '../app/desk.ts';
import { Badge, Button, Dialog, FileButton, IconButton, Muted, Row, Table } from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';

type LoadedRegister = NonNullable<Gstr2bSummary['register']>;

const ROWS_A_PAGE = 10;

function RowsLeftOut({ problems, skipped }: LoadedRegister): ReactNode {
  const { shown, pages } = usePaging(
    [...problems.map((problem) => ({ ...problem, text: '' })), ...skipped],
    ROWS_A_PAGE,
  );
  return (
    <>
      <Table label="Rows left out">
        <thead>
          <tr>
            <th scope="col">Row</th>
            <th scope="col">Why</th>
            <th scope="col">What it holds</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, reason, text }) => (
            <tr key={row}>
              <td>{row}</td>
              <td>{reason}</td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pages}
    </>
  );
}

interface RegisterControlsProps {
  gstin: string;
  register: LoadedRegister | null;
  onFault(error: Error | null): void;
}

export function RegisterControls({ gstin, register, onFault }: RegisterControlsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const set = useDeskAction('gstr2b.setRegister', { quiet: true });
  const change = (file: BridgeFile | null): void =>
    set.mutate({ gstin, file }, { onSettled: (_, error) => onFault(error) });
  return (
    <Row>
      <FileButton
        icon={BookUp}
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        maxBytes={GSTR2B_LIMITS.bytes}
        busy={set.isPending}
        onFile={change}
      >
        {register ? 'Replace the register' : 'Add a purchase register'}
      </FileButton>
      {register && (
        <>
          <Muted>
            {register.name}: {countOf(register.count, 'document')}
          </Muted>
          {register.problems.length > 0 && (
            <Badge tone="danger">{countOf(register.problems.length, 'row')} not read</Badge>
          )}
          <Button size="sm" variant="ghost" onClick={() => setOpen(true)}>
            Rows left out
          </Button>
          <IconButton icon={X} label="Remove the register" onClick={() => change(null)} />
        </>
      )}
      {register && isOpen && (
        <Dialog
          size="xl"
          title="Rows left out"
          description={register.name}
          onClose={() => setOpen(false)}
        >
          <RowsLeftOut {...register} />
        </Dialog>
      )}
    </Row>
  );
}
