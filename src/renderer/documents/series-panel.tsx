import { zodResolver } from '@hookform/resolvers/zod';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import type { DocumentSettings } from '../../domain/api/series.ts';
import { stateOfGstin } from '../../domain/identifiers.ts';
import {
  lastNumberField,
  numberOf,
  prefixField,
  SERIES_KINDS,
  stemOf,
  type Series,
} from '../../domain/series.ts';
import { financialYearLabel } from '../../domain/spend/period.ts';
import { stateName } from '../../domain/states.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import {
  Dialog,
  FieldRow,
  IconButton,
  Muted,
  Notice,
  Panel,
  Row,
  Table,
  TextField,
} from '../ui/index.ts';

const seriesForm = z.object({
  prefix: prefixField,
  last: z
    .string()
    .trim()
    .regex(/^\d*$/, 'Enter only the digits at its end, such as 42.')
    .transform((digits) => (digits === '' ? null : Number(digits)))
    .pipe(lastNumberField.nullable()),
});

function nextNumber({ year, lastNumbers }: DocumentSettings, prefix: string, last = 0): string {
  const stem = stemOf(prefix, year);
  return numberOf(stem, Math.max(lastNumbers[stem] ?? 0, last) + 1);
}

interface SeriesDialogProps {
  settings: DocumentSettings;
  series: Series;
  onClose: () => void;
}

function SeriesDialog({ settings, series, onClose }: SeriesDialogProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(seriesForm),
    defaultValues: { prefix: series.prefix, last: '' },
  });
  const { errors } = form.formState;
  const typed = seriesForm.safeParse(useWatch({ control: form.control })).data;

  async function save(values: z.output<typeof seriesForm>): Promise<void> {
    await callDesk('documents.saveSeries', { ...series, ...values, year: settings.year });
    toastWhenSent('documents.saveSeries', 'Numbering saved');
    onClose();
  }

  return (
    <Dialog title={`${SERIES_KINDS[series.kind]} of ${series.gstin}`} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <TextField
            label="Prefix"
            hint="Each prefix has a count of its own."
            error={errors.prefix}
            {...form.register('prefix')}
          />
          <TextField
            label="Last number used"
            optional
            inputMode="numeric"
            hint={`By your old system, in ${financialYearLabel(settings.year)}. It cannot be lowered later.`}
            error={errors.last}
            {...form.register('last')}
          />
        </FieldRow>
        {typed && (
          <Notice>
            The next number will be {nextNumber(settings, typed.prefix, typed.last ?? 0)}.
          </Notice>
        )}
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function SeriesPanel({ settings }: { settings: DocumentSettings }): ReactNode {
  const [editing, setEditing] = useState<Series | null>(null);
  return (
    <Panel
      flush
      title="Numbers"
      description="Each GST registration has its own series, which start again on 1 April."
    >
      <Table label="Series of numbers">
        <thead>
          <tr>
            <th scope="col">Document</th>
            <th scope="col">Billed to</th>
            <th scope="col">Next number</th>
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {settings.series.map((series) => (
            <tr key={`${series.kind} ${series.gstin}`}>
              <th scope="row">{SERIES_KINDS[series.kind]}</th>
              <td>
                {stateName(stateOfGstin(series.gstin))} <Muted>{series.gstin}</Muted>
              </td>
              <td>{nextNumber(settings, series.prefix)}</td>
              <td>
                <Row justify="end">
                  <IconButton
                    label={`Change the series ${series.prefix}`}
                    icon={Pencil}
                    onClick={() => setEditing(series)}
                  />
                </Row>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {editing && (
        <SeriesDialog settings={settings} series={editing} onClose={() => setEditing(null)} />
      )}
    </Panel>
  );
}
