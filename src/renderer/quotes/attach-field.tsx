import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import { EVIDENCE, type Evidence } from '../../domain/evidence.ts';
import { AttachedFiles } from '../orders/attached-files.tsx';
import { FieldError, FileButton, Muted, Row, Stack } from '../ui/index.ts';

interface AttachFieldProps {
  label: string;
  files: readonly Evidence[];
  busy: boolean;
  error?: string;
  onPick: (file: BridgeFile) => void;
  onChange: (files: Evidence[]) => void;
}

export function AttachField({
  label,
  files,
  busy,
  error,
  onPick,
  onChange,
}: AttachFieldProps): ReactNode {
  return (
    <Stack gap={1} role="group" aria-label="Attachments">
      <Row gap={3}>
        <FileButton
          multiple
          size="sm"
          icon={Paperclip}
          busy={busy}
          accept={EVIDENCE.contentTypes.join()}
          maxBytes={EVIDENCE.maxBytes}
          onFile={onPick}
        >
          {label}
        </FileButton>
        <Muted>Pictures or PDFs</Muted>
      </Row>
      <AttachedFiles files={files} onChange={onChange} />
      <FieldError error={error} />
    </Stack>
  );
}
