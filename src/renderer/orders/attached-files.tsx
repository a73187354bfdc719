import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Evidence } from '../../domain/evidence.ts';
import { IconButton, Row } from '../ui/index.ts';

interface AttachedFilesProps {
  files: readonly Evidence[];
  /** Given those that are left when one is removed. */
  onChange: (files: Evidence[]) => void;
}

export function AttachedFiles({ files, onChange }: AttachedFilesProps): ReactNode {
  return files.map((file) => (
    <Row key={file.path} justify="space-between">
      {file.name}
      <IconButton
        size="sm"
        icon={X}
        label={`Remove ${file.name}`}
        onClick={() => onChange(files.filter(({ path }) => path !== file.path))}
      />
    </Row>
  ));
}
