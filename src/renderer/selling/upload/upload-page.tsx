import { Download, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { UPLOAD_BYTES } from '../../../domain/api/upload.ts';
import { formatCount } from '../../../domain/money.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import {
  Button,
  EmptyState,
  FileButton,
  Muted,
  Notice,
  Page,
  ProgressBar,
  saveFile,
  Stack,
} from '../../ui/index.ts';
import { ColumnsStep } from './columns-step.tsx';
import { ReportStep } from './report-step.tsx';
import { startWith, useUpload } from './upload-state.ts';
import { NotSelling, useSellerState } from '../listings/not-selling.tsx';

function Progress({ label }: { label: string }): ReactNode {
  const { done = 0, total = 0 } = useDesk('upload.progress').data ?? {};
  return (
    <Stack gap={2}>
      <Muted role="status">
        {label}
        {total > 0 ? `: ${formatCount(done)} of ${formatCount(total)} products` : '…'}
      </Muted>
      <ProgressBar label={label} fraction={total > 0 ? done / total : null} />
    </Stack>
  );
}

export function UploadPage(): ReactNode {
  const { reading, preview, run, report, busy, failure } = useUpload();
  const template = useDeskAction('upload.template', { onDone: saveFile });
  const state = useSellerState();
  if (state !== 'verified')
    return (
      <Page title="Upload products">
        <NotSelling state={state} />
      </Page>
    );
  const choose = (
    <FileButton
      icon={FileUp}
      variant={reading ? undefined : 'primary'}
      accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
      maxBytes={UPLOAD_BYTES}
      disabled={busy !== null}
      onFile={startWith}
    >
      {reading ? 'Choose another file' : 'Choose a file'}
    </FileButton>
  );
  return (
    <Page
      title="Upload products"
      description="Prices and stock change at once. New products and other changes wait for approval."
      actions={
        <>
          {(['xlsx', 'csv'] as const).map((format) => (
            <Button key={format} icon={Download} onClick={() => template.mutate({ format })}>
              {format === 'csv' ? 'CSV' : 'Excel'} template
            </Button>
          ))}
          {reading && choose}
        </>
      }
    >
      {failure && <Notice tone="danger">{failure}</Notice>}
      {busy && <Progress label={busy} />}
      {!reading && !busy && (
        <EmptyState icon={FileUp} title="Add or update many products from a file" action={choose}>
          Use the template, your own price list or a shop's export: CSV, Excel or ods, up to 50 MB.
          You see what would change before anything is sent.
        </EmptyState>
      )}
      {run && report && <ReportStep key={String(report.dryRun)} run={run} report={report} />}
      {reading && preview && !report && <ColumnsStep reading={reading} preview={preview} />}
    </Page>
  );
}
