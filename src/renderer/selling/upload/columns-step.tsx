import { useState, type ReactNode } from 'react';
import type { UploadColumn, UploadPreview, UploadReading } from '../../../domain/api/upload.ts';
import { MAX_GST_RATE, MAX_STOCK } from '../../../domain/product-record.ts';
import { fieldLabel } from '../../../domain/upload-fields.ts';
import {
  Button,
  Checkbox,
  FieldRow,
  Muted,
  Notice,
  Panel,
  RadioCard,
  RadioCards,
  Row,
  Select,
  Stack,
  Table,
  TextField,
} from '../../ui/index.ts';
import { readAs, runUpload, useUpload } from './upload-state.ts';

interface StepProps {
  reading: UploadReading;
  preview: UploadPreview;
}

function Columns({ reading, preview }: StepProps): ReactNode {
  const { busy } = useUpload();
  function take({ letters, field: before }: UploadColumn, field: string): void {
    const others = Object.entries(reading.map ?? {}).filter(([, column]) => column !== letters);
    const map = {
      ...Object.fromEntries(others),
      ...(before && { [before]: '' }),
      ...(field && { [field]: letters }),
    };
    void readAs({ ...reading, map });
  }
  return preview.tables.map((columns, at) => (
    <Table key={at} label={`Columns of table ${at + 1}`} dense>
      <thead>
        <tr>
          <th>Column</th>
          <th>First values</th>
          <th>Read as</th>
        </tr>
      </thead>
      <tbody>
        {columns
          .filter(({ values }) => values.length > 0)
          .map((column) => (
            <tr key={column.letters}>
              <td>
                <Muted>{column.letters}</Muted> {column.heading}
              </td>
              <td>
                {column.values.map((value) => value.replace(/^(.{30}).+/su, '$1…')).join(' · ')}
              </td>
              <td>
                {column.field === 'variants' ? (
                  'Variants'
                ) : (
                  <Select
                    hideLabel
                    label={`Read column ${column.letters} as`}
                    value={preview.fields.find((field) => field === column.field) ?? ''}
                    onChange={({ target }) => busy || take(column, target.value)}
                  >
                    <option value="">Not used</option>
                    {preview.fields.map((field) => (
                      <option key={field} value={field}>
                        {fieldLabel(field)}
                      </option>
                    ))}
                  </Select>
                )}
              </td>
            </tr>
          ))}
      </tbody>
    </Table>
  ));
}

function Questions({ reading, preview }: StepProps): ReactNode {
  const { busy, run } = useUpload();
  const [rate, setRate] = useState(String(run?.gstRate ?? ''));
  const [stock, setStock] = useState(String(run?.defaultStock ?? 100));
  const [rename, setRename] = useState(run?.rename ?? false);
  const isRate = /^(?:\d+(?:\.\d\d?)?)?$/.test(rate) && Number(rate) <= MAX_GST_RATE;
  const isStock = /^\d+$/.test(stock) && Number(stock) <= MAX_STOCK;

  function answer(prices: UploadReading['prices']): void {
    useUpload.setState({ reading: { ...reading, prices } });
    // The answer may be what the file lacked.
    if (preview.problem) void readAs({ ...reading, prices });
  }
  function check(): void {
    const gstRate = rate ? Number(rate) : undefined;
    void runUpload({ ...reading, gstRate, defaultStock: Number(stock), rename, dryRun: true });
  }

  return (
    <Panel title="Prices and blanks">
      <Stack>
        <RadioCards legend="Do the file's prices include GST?" columns>
          {(['inclusive', 'exclusive'] as const).map((prices) => (
            <RadioCard
              key={prices}
              name="prices"
              label={prices === 'inclusive' ? 'Yes, they include it' : 'No, add GST'}
              checked={reading.prices === prices}
              disabled={busy !== null}
              onChange={() => answer(prices)}
            />
          ))}
        </RadioCards>
        <FieldRow>
          <TextField
            label="GST rate for rows without one"
            optional
            trailing="%"
            value={rate}
            error={isRate ? undefined : `Give a percentage from 0 to ${MAX_GST_RATE}.`}
            onChange={({ target }) => setRate(target.value)}
          />
          <TextField
            label="Stock of new products without one"
            value={stock}
            error={isStock ? undefined : 'Give a whole number.'}
            onChange={({ target }) => setStock(target.value)}
          />
        </FieldRow>
        <Checkbox
          label="Let rows rename products, or change their unit or pack size"
          checked={rename}
          onChange={({ target }) => setRename(target.checked)}
        />
        <Row>
          <Button
            variant="primary"
            busy={busy !== null}
            disabled={!reading.prices || !isRate || !isStock || preview.problem !== null}
            onClick={check}
          >
            Check the file
          </Button>
          <Muted>
            {reading.prices ? 'Nothing is sent yet.' : 'Answer the question on GST first.'}
          </Muted>
        </Row>
      </Stack>
    </Panel>
  );
}

export function ColumnsStep({ reading, preview }: StepProps): ReactNode {
  if (preview.sheets.length > 0)
    return (
      <Panel title="Which sheet has the products?">
        <Row>
          {preview.sheets.map((sheet) => (
            <Button key={sheet} onClick={() => void readAs({ ...reading, sheet })}>
              {sheet}
            </Button>
          ))}
        </Row>
      </Panel>
    );
  return (
    <>
      {preview.problem && <Notice tone="danger">{preview.problem}</Notice>}
      <Panel
        flush
        title="Columns"
        description={`Correct any column of ${reading.file.name} that is read wrongly.`}
      >
        <Columns reading={reading} preview={preview} />
      </Panel>
      <Questions reading={reading} preview={preview} />
    </>
  );
}
