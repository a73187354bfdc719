import { useState, type ReactNode } from 'react';
import type { TablePreview } from '../../domain/api/quick-order.ts';
import {
  choiceProblem,
  COLUMN_ROLES,
  DETAIL_LABELS,
  type ColumnChoice,
  type ColumnRole,
} from '../../domain/quick-order.ts';
import {
  Button,
  Dialog,
  DialogActions,
  FieldError,
  Muted,
  Notice,
  Select,
  Stack,
  Table,
} from '../ui/index.ts';
import styles from './columns-dialog.module.css';

const ROLE_LABELS: Record<ColumnRole, string> = {
  sku: 'SKU',
  name: 'Name',
  description: 'Description',
  brand: 'Brand',
  size: 'Size',
  quantity: 'Quantity',
  unit: 'Unit',
  remarks: 'Remarks',
  ...DETAIL_LABELS,
};

const rolesOf = ({ columns }: TablePreview): ColumnChoice => columns.map(({ role }) => role);

interface TableColumnsProps {
  table: TablePreview;
  roles: ColumnChoice;
  onChange: (roles: ColumnChoice) => void;
}

function TableColumns({ table, roles, onChange }: TableColumnsProps): ReactNode {
  // A role has one column, so giving it to this one takes it from another.
  const give = (column: number, role: ColumnRole | null): void =>
    onChange(roles.map((other, at) => (at === column ? role : other === role ? null : other)));
  return (
    <Table dense label={`Columns from row ${table.firstRow}`} className={styles.columns}>
      <thead>
        <tr>
          <th>Column</th>
          <th>First values</th>
          <th>Read as</th>
        </tr>
      </thead>
      <tbody>
        {table.columns.map(
          ({ letters, heading, values }, column) =>
            (heading || values.length > 0) && (
              <tr key={letters}>
                <th scope="row">
                  <Muted>{letters}</Muted> {heading}
                </th>
                <td title={values.join('\n')}>{values.join(' · ')}</td>
                <td>
                  <Select
                    hideLabel
                    label={`Column ${letters} ${heading}`.trim()}
                    value={roles[column] ?? ''}
                    onChange={({ target }) =>
                      give(column, COLUMN_ROLES.find((role) => role === target.value) ?? null)
                    }
                  >
                    <option value="">Not used</option>
                    {COLUMN_ROLES.map((role) => (
                      <option key={role} value={role}>
                        {ROLE_LABELS[role]}
                      </option>
                    ))}
                  </Select>
                </td>
              </tr>
            ),
        )}
      </tbody>
    </Table>
  );
}

interface ColumnsDialogProps {
  name: string;
  tables: readonly TablePreview[];
  /** Null for a table that stays as it was read. */
  onUse: (choices: (ColumnChoice | null)[]) => void;
  onClose: () => void;
}

export function ColumnsDialog({ name, tables, onUse, onClose }: ColumnsDialogProps): ReactNode {
  const [choices, setChoices] = useState<(ColumnChoice | null)[]>(() => tables.map(() => null));
  const [tried, setTried] = useState(false);
  // Beside a table that can be read, one that cannot may be left: its rows are then reported.
  const mayBeLeft = tables.some(({ unreadable }) => !unreadable);
  const problems = tables.map((table, at) =>
    !choices[at] && table.unreadable && mayBeLeft
      ? null
      : choiceProblem(choices[at] ?? rolesOf(table)),
  );

  return (
    <Dialog
      size="lg"
      title="Check the columns"
      description={`${name} is read like this. A change is remembered for the same header.`}
      onClose={onClose}
    >
      <Stack gap={4}>
        {tables.map((table, at) => (
          <Stack gap={2} key={table.firstRow}>
            {tables.length > 1 && <strong>Table from row {table.firstRow}</strong>}
            {table.question && !choices[at] && <Notice tone="warning">{table.question}</Notice>}
            {table.chosen && <Muted>These are the columns that you chose before.</Muted>}
            <TableColumns
              table={table}
              roles={choices[at] ?? rolesOf(table)}
              onChange={(roles) => setChoices(choices.with(at, roles))}
            />
            <FieldError error={tried ? problems[at] : null} />
          </Stack>
        ))}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          data-autofocus
          onClick={() => (problems.some(Boolean) ? setTried(true) : onUse(choices))}
        >
          Use these columns
        </Button>
      </DialogActions>
    </Dialog>
  );
}
