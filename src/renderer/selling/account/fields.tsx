import { Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { messageOf } from '../../../domain/refusal.ts';
import {
  DOCUMENT_KINDS,
  SELLER_FILES,
  type BankChange,
  type DocumentKind,
  type SellerContact,
} from '../../../domain/seller-application.ts';
import { AddressFields } from '../../addresses/address-fields.tsx';
import { useDeskAction } from '../../app/desk.ts';
import {
  FieldError,
  FieldRow,
  FileButton,
  IconButton,
  Muted,
  Row,
  Stack,
  TextField,
} from '../../ui/index.ts';

export const NO_BANK = { holder: '', number: '', numberAgain: '', ifsc: '' };

export function ContactFields(): ReactNode {
  const { register, formState } = useFormContext<SellerContact>();
  const { email, phone } = formState.errors;
  return (
    <>
      <FieldRow>
        <TextField label="Email for orders" type="email" error={email} {...register('email')} />
        <TextField label="Mobile No" type="tel" error={phone} {...register('phone')} />
      </FieldRow>
      <AddressFields />
    </>
  );
}

export function BankFields(): ReactNode {
  const { register, formState } = useFormContext<BankChange>();
  const errors = formState.errors.bank;
  const digits = { inputMode: 'numeric', autoComplete: 'off' } as const;
  return (
    <>
      <FieldRow>
        <TextField label="Account holder" error={errors?.holder} {...register('bank.holder')} />
        <TextField
          label="IFSC"
          spellCheck={false}
          error={errors?.ifsc}
          {...register('bank.ifsc')}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          label="Account number"
          {...digits}
          error={errors?.number}
          {...register('bank.number')}
        />
        <TextField
          label="Type the number again"
          {...digits}
          error={errors?.numberAgain}
          {...register('bank.numberAgain')}
        />
      </FieldRow>
    </>
  );
}

function DocumentRow({ kind }: { kind: DocumentKind }): ReactNode {
  const { control, getValues, setValue, setError, clearErrors } = useFormContext<BankChange>();
  const documents = useWatch({ control, name: 'documents' });
  const upload = useDeskAction('sellerAccount.upload', { quiet: true });

  async function attach({ name, base64 }: BridgeFile): Promise<void> {
    clearErrors('documents');
    try {
      const uploaded = await upload.mutateAsync({ kind, name, base64 });
      setValue('documents', [...getValues('documents'), uploaded]);
    } catch (error) {
      setError('documents', { message: messageOf(error) });
    }
  }

  return (
    <Row role="group" aria-label={DOCUMENT_KINDS[kind]} justify="space-between">
      <span>{DOCUMENT_KINDS[kind]}</span>
      <Row>
        {documents
          .filter((each) => each.kind === kind)
          .map((file) => (
            <Row key={file.path} gap={1}>
              <Muted>{file.name}</Muted>
              <IconButton
                size="sm"
                icon={X}
                label={`Remove ${file.name}`}
                onClick={() =>
                  setValue(
                    'documents',
                    documents.filter((each) => each !== file),
                  )
                }
              />
            </Row>
          ))}
        <FileButton
          multiple
          size="sm"
          icon={Paperclip}
          busy={upload.isPending}
          accept={SELLER_FILES.contentTypes.join()}
          maxBytes={SELLER_FILES.maxBytes}
          onFile={attach}
        >
          Attach
        </FileButton>
      </Row>
    </Row>
  );
}

/** Uploads each file as it is picked, so that the form only names them. */
export function DocumentFields({ kinds }: { kinds: DocumentKind[] }): ReactNode {
  const { formState } = useFormContext<BankChange>();
  return (
    <Stack gap={3}>
      {kinds.map((kind) => (
        <DocumentRow key={kind} kind={kind} />
      ))}
      <FieldError error={formState.errors.documents} />
    </Stack>
  );
}
