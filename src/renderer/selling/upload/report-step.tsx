import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  UPLOAD_OUTCOMES,
  type UploadOutcome,
  type UploadReport,
  type UploadRun,
} from '../../../domain/api/upload.ts';
import { countOf, formatCount } from '../../../domain/money.ts';
import { Button, Muted, Notice, Row, saveFile, Stack, Table, Tabs } from '../../ui/index.ts';
import { runUpload, useUpload } from './upload-state.ts';

/** Before the upload, and after it. */
const LABELS: Record<UploadOutcome, [string, string]> = {
  added: ['To add, once approved', 'New, awaiting approval'],
  atOnce: ['To change at once', 'Changed'],
  forApproval: ['To send for approval', 'Sent for approval'],
  refused: ['Refused', 'Refused'],
};

export function ReportStep({ run, report }: { run: UploadRun; report: UploadReport }): ReactNode {
  const { dryRun, outcomes, unchanged, warnings, problemFile } = report;
  const { busy } = useUpload();
  const filled = UPLOAD_OUTCOMES.filter((outcome) => outcomes[outcome].count > 0);
  const [tab, setTab] = useState<UploadOutcome>(filled[0] ?? 'added');
  const hasChanges = filled.some((outcome) => outcome !== 'refused');
  const { count, rows } = outcomes[tab];
  const done = dryRun ? 'is checked. Nothing has been sent.' : 'is uploaded.';
  return (
    <>
      <Notice
        tone={problemFile ? 'warning' : dryRun ? 'brand' : 'success'}
        title={`${run.file.name} ${hasChanges ? done : 'changes nothing.'}`}
      >
        {countOf(unchanged, 'row')} unchanged, {formatCount(outcomes.refused.count)} refused.
      </Notice>
      <Row>
        {dryRun && hasChanges && (
          <Button
            variant="primary"
            busy={busy !== null}
            onClick={() => void runUpload({ ...run, dryRun: false })}
          >
            {problemFile ? 'Upload without the refused rows' : 'Upload'}
          </Button>
        )}
        {dryRun && (
          <Button disabled={busy !== null} onClick={() => useUpload.setState({ report: null })}>
            Back to the columns
          </Button>
        )}
        {problemFile && (
          <Button icon={Download} onClick={() => saveFile(problemFile)}>
            Download the refused rows
          </Button>
        )}
      </Row>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning) => (
            <div key={warning}>{warning}</div>
          ))}
        </Notice>
      )}
      <Tabs
        label="Outcomes"
        value={tab}
        onChange={setTab}
        tabs={UPLOAD_OUTCOMES.map((value) => ({
          value,
          label: LABELS[value][dryRun ? 0 : 1],
          count: outcomes[value].count,
        }))}
      >
        <Stack gap={2}>
          {count === 0 && <Muted>No row is here.</Muted>}
          {count > rows.length && (
            <Muted>The first {formatCount(rows.length)} rows are shown.</Muted>
          )}
          {count > 0 && (
            <Table label="Rows" dense>
              <thead>
                <tr>
                  <th>Row</th>
                  {tab !== 'refused' && <th>SKU</th>}
                  <th>{tab === 'refused' ? 'Why' : 'Details'}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ row, sku, detail }) => (
                  <tr key={row}>
                    <td>{row}</td>
                    {tab !== 'refused' && <td>{sku}</td>}
                    <td>{detail}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )}
        </Stack>
      </Tabs>
    </>
  );
}
