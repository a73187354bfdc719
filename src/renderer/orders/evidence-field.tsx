import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { BridgeFile } from '../../domain/api/app.ts';
import { EVIDENCE, type Evidence } from '../../domain/evidence.ts';
import { messageOf } from '../../domain/refusal.ts';
import { callDesk } from '../app/desk.ts';
import { FieldError, FileButton, Muted, Row, Stack } from '../ui/index.ts';
import { AttachedFiles } from './attached-files.tsx';

export interface EvidenceValues {
  evidence: Evidence[];
  /** How many files are on their way. */
  uploading: number;
}

/** Hands each file to the desk as it is picked, so that the form only names them. */
export function EvidenceField({ required }: { required: boolean }): ReactNode {
  const { control, getValues, setValue, setError, clearErrors, formState } =
    useFormContext<EvidenceValues>();
  const [evidence, uploading] = useWatch({ control, name: ['evidence', 'uploading'] });

  async function upload(file: BridgeFile): Promise<void> {
    if (getValues('evidence').length + getValues('uploading') >= EVIDENCE.maxFiles) {
      return setError('evidence', {
        message: `${file.name} was left out: attach at most ${EVIDENCE.maxFiles} files.`,
      });
    }
    clearErrors('evidence');
    setValue('uploading', getValues('uploading') + 1);
    try {
      const uploaded = await callDesk('evidence.upload', file);
      setValue('evidence', [...getValues('evidence'), uploaded]);
    } catch (error) {
      setError('evidence', { message: messageOf(error) });
    }
    setValue('uploading', getValues('uploading') - 1);
  }

  return (
    <Stack gap={2} role="group" aria-label="Evidence">
      <Row gap={3}>
        <FileButton
          multiple
          icon={Paperclip}
          busy={uploading > 0}
          accept={EVIDENCE.contentTypes.join()}
          maxBytes={EVIDENCE.maxBytes}
          onFile={upload}
        >
          Add files
        </FileButton>
        <Muted>
          {required ? 'A photo or video is needed.' : 'Photos or videos, if they help.'} The invoice
          may be a PDF.
        </Muted>
      </Row>
      <AttachedFiles files={evidence} onChange={(left) => setValue('evidence', left)} />
      <FieldError error={formState.errors.evidence} />
    </Stack>
  );
}
