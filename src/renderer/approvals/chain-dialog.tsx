import { zodResolver } from '@hookform/resolvers/zod';
import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import type { CategoryNode } from '../../domain/api/catalogue.ts';
import { chainSchema, MOST_STEPS, type Chain, type ChainInput } from '../../domain/chains.ts';
import type { Site } from '../../domain/company.ts';
import type { Member } from '../../domain/team.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { optionalRupeesField, typedRupees } from '../app/rupees-field.ts';
import {
  Button,
  Dialog,
  FieldRow,
  Row,
  RupeesField,
  Select,
  Stack,
  TextField,
  type FieldProblem,
} from '../ui/index.ts';

const chainForm = chainSchema.extend({
  above: optionalRupeesField.transform((paise) => paise ?? 0),
});

type Options = [value: string, label: string][];

interface SeveralProps {
  label: string;
  /** What choosing none means. */
  none: string;
  options: Options;
  value: string[] | undefined;
  onChange: (value: string[]) => void;
  /** Names a chosen one that is no longer offered. */
  gone?: (value: string) => string;
  error?: FieldProblem;
}

function Several({
  label,
  none,
  options,
  value = [],
  onChange,
  gone = String,
  error,
}: SeveralProps): ReactNode {
  const labels = new Map(options);
  return (
    <Stack gap={2}>
      <Select
        label={label}
        error={error}
        value=""
        onChange={({ target }) => onChange([...value, target.value])}
      >
        <option value="">{value.length > 0 ? 'Or also…' : none}</option>
        {options
          .filter(([key]) => !value.includes(key))
          .map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
      </Select>
      {value.length > 0 && (
        <Row gap={1}>
          {value.map((key) => {
            const text = labels.get(key) ?? gone(key);
            return (
              <Button
                key={key}
                size="sm"
                icon={X}
                aria-label={`Remove ${text} from ${label}`}
                onClick={() => onChange(value.filter((each) => each !== key))}
              >
                {text}
              </Button>
            );
          })}
        </Row>
      )}
    </Stack>
  );
}

function categoryOptions(nodes: readonly CategoryNode[]): Options {
  return nodes.flatMap(({ path, children }): Options => [
    [path.join('/'), path.join(' › ')],
    ...categoryOptions(children),
  ]);
}

interface ChainDialogProps {
  /** Null adds one. */
  chain: Chain | null;
  sites: readonly Site[];
  approvers: readonly Member[];
  onClose: () => void;
}

export function ChainDialog({ chain, sites, approvers, onClose }: ChainDialogProps): ReactNode {
  const budgets = useDesk('budgets.list').data ?? [];
  const categories = useDesk('catalogue.categories').data ?? [];
  const named = chain?.steps.flatMap(({ people }) => people) ?? [];
  const form = useForm({
    resolver: zodResolver(chainForm),
    defaultValues: {
      name: '',
      costCentres: [],
      siteIds: [],
      categories: [],
      ...chain,
      above: typedRupees(chain?.above || null),
      steps: chain?.steps.map(({ people }) => people.map(({ uid }) => uid)) ?? [[]],
    },
  });
  const { errors } = form.formState;
  const steps = form.watch('steps');
  const setSteps = (next: typeof steps): void => form.setValue('steps', next);

  async function save(input: ChainInput): Promise<void> {
    await callDesk('chains.save', { ...input, id: chain?.id });
    onClose();
  }
  const condition = (
    name: 'costCentres' | 'siteIds' | 'categories',
    props: Omit<SeveralProps, 'value' | 'onChange'>,
  ): ReactNode => (
    <Controller
      control={form.control}
      name={name}
      render={({ field: { value, onChange }, fieldState: { error } }) => (
        <Several {...props} value={value} onChange={onChange} error={error} />
      )}
    />
  );

  return (
    <Dialog
      size="lg"
      title={chain ? `Edit ${chain.name}` : 'Add a chain'}
      description="It applies to a checkout that meets all of its conditions."
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <TextField label="Name" error={errors.name} {...form.register('name')} />
          <RupeesField
            label="Total above"
            optional
            hint="With GST. Blank means any amount."
            error={errors.above}
            {...form.register('above')}
          />
        </FieldRow>
        <FieldRow>
          {condition('costCentres', {
            label: 'Cost centres',
            none: 'Any cost centre',
            options: budgets.map(({ costCentre }) => [costCentre, costCentre]),
          })}
          {condition('siteIds', {
            label: 'Sites',
            none: 'Any site',
            options: sites.map(({ id, name }) => [id, name]),
            gone: () => 'A site that is gone',
          })}
          {condition('categories', {
            label: 'Categories',
            none: 'Any category',
            options: categoryOptions(categories),
          })}
        </FieldRow>
        {steps.map((people, at) => (
          <Several
            key={at}
            label={`Step ${at + 1}`}
            none="Any approver"
            options={approvers.map(({ uid, name }) => [uid, name])}
            gone={(uid) =>
              `${named.find((each) => each.uid === uid)?.name ?? 'Somebody'} (no longer approves)`
            }
            value={people}
            onChange={(next) => setSteps(steps.with(at, next))}
          />
        ))}
        <Row>
          {steps.length < MOST_STEPS && (
            <Button size="sm" icon={Plus} onClick={() => setSteps([...steps, []])}>
              Add a step
            </Button>
          )}
          {steps.length > 1 && (
            <Button
              size="sm"
              variant="ghost"
              icon={Trash2}
              onClick={() => setSteps(steps.slice(0, -1))}
            >
              Remove step {steps.length}
            </Button>
          )}
        </Row>
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
