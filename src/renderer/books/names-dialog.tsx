import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { NamesInUse } from '../../domain/api/books.ts';
import {
  bookNamesSchema,
  ITEM_NAMINGS,
  LEDGERS,
  type BookNames,
  type Ledger,
} from '../../domain/books/names.ts';
import type { SpendScope } from '../../domain/spend/period.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { Button, Checkbox, Dialog, DialogActions, Notice, Select, TextField } from '../ui/index.ts';
import styles from './books.module.css';

const LISTS = {
  categories: 'Purchase ledgers by category',
  units: 'Units',
  sellers: 'Sellers’ ledgers',
} as const;
type List = keyof typeof LISTS;
type Choices = Record<List, NamesInUse['sellers']>;

interface NamesDialogProps {
  scope: SpendScope;
  mayChange: boolean;
  onClose: () => void;
}

/** A field for each choice, in its place. Names for anything else follow, and so are kept. */
function valuesOf(names: BookNames, choices: Choices): BookNames {
  const fields = (list: List): BookNames[List] => {
    const own = new Map(names[list].map(({ id, ledger }) => [id, ledger]));
    const ids = new Set([...choices[list].map(({ id }) => id), ...own.keys()]);
    return [...ids].map((id) => ({ id, ledger: own.get(id) ?? '' }));
  };
  const [categories, units, sellers] = [fields('categories'), fields('units'), fields('sellers')];
  return { ...names, categories, units, sellers };
}

function NamesForm({ inUse, mayChange, onClose }: NamesDialogProps & { inUse: NamesInUse }) {
  // An order from a new seller may arrive while the form is open.
  const [choices] = useState<Choices>(() => ({
    sellers: inUse.sellers,
    categories: inUse.categories.map((id) => ({ id, name: id, ledger: 'The purchases ledger' })),
    units: inUse.units.map((id) => ({ id, name: id, ledger: id })),
  }));
  const form = useForm({
    resolver: zodResolver(bookNamesSchema),
    defaultValues: valuesOf(inUse.names, choices),
    disabled: !mayChange,
  });
  const { errors, isSubmitting } = form.formState;
  const { earlier, keptBy } = inUse;

  async function save(names: BookNames): Promise<void> {
    await callDesk('books.saveNames', names);
    onClose();
  }

  const renamings = (list: List): ReactNode =>
    choices[list].length > 0 && [
      <h3 key={`${list}-title`}>{LISTS[list]}</h3>,
      <div key={list} className={styles.names}>
        {choices[list].map(({ id, name, ledger }, index) => (
          <TextField
            key={id}
            label={name}
            placeholder={ledger}
            error={errors[list]?.[index]?.ledger}
            {...form.register(`${list}.${index}.ledger`)}
          />
        ))}
      </div>,
    ];

  return (
    <Form form={form} onSubmit={save}>
      {keptBy === 'computer' && (
        <Notice>
          These names are only on this computer. Once an admin or finance saves them here, they are
          the company’s.
        </Notice>
      )}
      {earlier && mayChange && JSON.stringify(earlier) !== JSON.stringify(inUse.names) && (
        <Notice
          action={
            <Button size="sm" onClick={() => form.reset(valuesOf(earlier, choices))}>
              Fill them in
            </Button>
          }
        >
          This computer still has the names that it used before the company saved these.
        </Notice>
      )}
      <div className={styles.names}>
        <TextField
          label="Company in Tally"
          optional
          placeholder="The one that is open"
          error={errors.company}
          {...form.register('company')}
        />
        {(Object.keys(LEDGERS) as Ledger[]).map((name) => (
          <TextField
            key={name}
            label={LEDGERS[name]}
            error={errors[name]}
            {...form.register(name)}
          />
        ))}
      </div>
      <Select label="Stock items" {...form.register('items')}>
        {Object.entries(ITEM_NAMINGS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <Checkbox
        label="Set purchases against the Purchase Order vouchers in Tally"
        {...form.register('tracksOrders')}
      />
      {renamings('categories')}
      {renamings('units')}
      {renamings('sellers')}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        {mayChange && (
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save names
          </Button>
        )}
      </DialogActions>
    </Form>
  );
}

export function NamesDialog(props: NamesDialogProps): ReactNode {
  return (
    <Dialog
      size="lg"
      title="Names in your books"
      description="Tally and Zoho Books match by name, so spell these as your books do. They hold for the whole company. An empty field means the name that it shows."
      onClose={props.onClose}
    >
      <Loaded query={useDesk('books.names', props.scope)}>
        {(inUse) => <NamesForm inUse={inUse} {...props} />}
      </Loaded>
    </Dialog>
  );
}
