import { ImagePlus, Plus, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { PICTURES } from '../../../domain/listing.ts';
import { PICTURE_HINT, type ListingForm } from '../../../domain/listing-form.ts';
import { messageOf } from '../../../domain/refusal.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import {
  Button,
  FieldRow,
  FileButton,
  IconButton,
  Muted,
  Row,
  Stack,
  TextField,
  toast,
} from '../../ui/index.ts';
import { LinkedPicture } from './linked-picture.tsx';
import styles from './listings.module.css';

const LEVELS = { L1: 'Department', L2: 'Category', L3: 'Sub-category', L4: 'Further level' };

/** Each level offers what the marketplace has under the one before, and takes a new name too. */
export function CategoryFields(): ReactNode {
  const { register, formState } = useFormContext<ListingForm>();
  const chosen = useWatch<ListingForm, ['L1', 'L2', 'L3']>({ name: ['L1', 'L2', 'L3'] });
  const tree = useDesk('catalogue.categories').data ?? [];
  const id = useId();
  const offered = (depth: number) =>
    chosen
      .slice(0, depth)
      .reduce((nodes, name) => nodes.find((node) => node.name === name)?.children ?? [], tree);
  return (
    <FieldRow>
      {(['L1', 'L2', 'L3', 'L4'] as const).map((level, depth) => (
        <div key={level}>
          <TextField
            label={LEVELS[level]}
            optional={level === 'L4'}
            list={id + level}
            autoComplete="off"
            error={formState.errors[level]}
            {...register(level)}
          />
          <datalist id={id + level}>
            {offered(depth).map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </div>
      ))}
    </FieldRow>
  );
}

interface PictureFieldsProps {
  uploading: number;
  onUploading(more: number): void;
}

export function PictureFields({ uploading, onUploading }: PictureFieldsProps): ReactNode {
  const { getValues, setValue } = useFormContext<ListingForm>();
  const links = useWatch<ListingForm, 'images'>({ name: 'images' });
  const set = (images: string[]): void => setValue('images', images, { shouldDirty: true });
  const without = (link: string): string[] => links.filter((each) => each !== link);

  async function add(file: BridgeFile): Promise<void> {
    onUploading(1);
    try {
      const link = await callDesk('listings.addPicture', file);
      if (getValues('images').length < PICTURES.maxFiles) set([...getValues('images'), link]);
      else toast.error(`${file.name} is left out: the limit is ${PICTURES.maxFiles} pictures.`);
    } catch (error) {
      toast.error(messageOf(error));
    }
    onUploading(-1);
  }

  return (
    <Stack gap={2}>
      <Row>
        {links.map((link, at) => (
          <Stack key={link} gap={1}>
            <LinkedPicture link={link} alt={`Picture ${at + 1}`} />
            <Row gap={1} justify="space-between">
              <Button
                size="sm"
                variant="ghost"
                disabled={at === 0}
                onClick={() => set([link, ...without(link)])}
              >
                {at === 0 ? 'First' : 'To front'}
              </Button>
              <IconButton
                size="sm"
                icon={X}
                label={`Remove picture ${at + 1}`}
                onClick={() => set(without(link))}
              />
            </Row>
          </Stack>
        ))}
      </Row>
      <Row>
        <FileButton
          multiple
          icon={ImagePlus}
          busy={uploading > 0}
          accept={PICTURES.contentTypes.join(',')}
          maxBytes={PICTURES.maxBytes}
          onFile={(file) => void add(file)}
        >
          Add pictures
        </FileButton>
        <Muted>{PICTURE_HINT}</Muted>
      </Row>
    </Stack>
  );
}

export function SpecificationFields(): ReactNode {
  const { register, formState } = useFormContext<ListingForm>();
  const { fields, append, remove } = useFieldArray<ListingForm, 'specifications'>({
    name: 'specifications',
  });
  return (
    <Stack gap={2}>
      {fields.map(({ id }, at) => (
        <div key={id} className={styles.specification}>
          {(['label', 'value'] as const).map((part) => (
            <TextField
              key={part}
              hideLabel
              label={`Specification ${at + 1}, ${part}`}
              placeholder={part === 'label' ? 'Such as Voltage' : 'Such as 230 V'}
              error={formState.errors.specifications?.[at]?.[part]}
              {...register(`specifications.${at}.${part}`)}
            />
          ))}
          <IconButton
            icon={X}
            label={`Remove specification ${at + 1}`}
            onClick={() => remove(at)}
          />
        </div>
      ))}
      <Row>
        <Button icon={Plus} onClick={() => append({ label: '', value: '' })}>
          Add a specification
        </Button>
      </Row>
    </Stack>
  );
}
