import { FileUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { PRICE_LIST_BYTES } from '../../../domain/api/contracts.ts';
import {
  Button,
  FieldRow,
  FileButton,
  Muted,
  Row,
  RupeesField,
  TextField,
} from '../../ui/index.ts';

export const EMPTY_ROW = { sku: '', price: '', quantity: '' };

interface PriceFieldsProps {
  file: BridgeFile | null;
  onFile(file: BridgeFile | null): void;
}

/** Rows to type, or a file in their place. */
export function PriceFields({ file, onFile }: PriceFieldsProps): ReactNode {
  const { register, control } = useFormContext<{ typed: (typeof EMPTY_ROW)[] }>();
  const { fields, append } = useFieldArray({ control, name: 'typed' });
  const load = (
    <FileButton icon={FileUp} maxBytes={PRICE_LIST_BYTES} onFile={onFile}>
      {file ? 'Load another file' : 'Load a file instead'}
    </FileButton>
  );
  if (file) {
    return (
      <Row>
        <span>
          The prices are those in <strong>{file.name}</strong>.
        </span>
        {load}
        <Button onClick={() => onFile(null)}>Type them instead</Button>
      </Row>
    );
  }
  return (
    <>
      {fields.map(({ id }, at) => (
        <FieldRow key={id}>
          <TextField label={`SKU ${at + 1}`} {...register(`typed.${at}.sku`)} />
          <RupeesField label={`Price ${at + 1}`} {...register(`typed.${at}.price`)} />
          <TextField
            label={`Quantity ${at + 1}`}
            optional
            inputMode="numeric"
            {...register(`typed.${at}.quantity`)}
          />
        </FieldRow>
      ))}
      <Row>
        <Button icon={Plus} onClick={() => append(EMPTY_ROW)}>
          Add a row
        </Button>
        {load}
        <Muted>CSV or Excel, with the columns SKU, Price and perhaps Quantity.</Muted>
      </Row>
    </>
  );
}
