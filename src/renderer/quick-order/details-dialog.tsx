import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import { countOf } from '../../domain/money.ts';
import { DETAIL_LABELS, DETAILS, type Detail, type Entry } from '../../domain/quick-order.ts';
import { useDesk } from '../app/desk.ts';
import { Button, Checkbox, Dialog, DialogActions, Select, Stack, TextField } from '../ui/index.ts';
import { changeRows, useDraft } from './draft.ts';

interface DetailsDialogProps {
  entry: Entry;
  /** A correction is likely to hold for other rows, and a change of mind is not. */
  isFaulty: boolean;
  onSaved: () => void;
  onClose: () => void;
}

export function DetailsDialog({
  entry,
  isFaulty,
  onSaved,
  onClose,
}: DetailsDialogProps): ReactNode {
  const [typed, setTyped] = useState<Pick<Entry, Detail>>({});
  const [forAll, setForAll] = useState(isFaulty);
  const entries = useDraft((draft) => draft.entries);
  const listed: Partial<Record<Detail, string[]>> = {
    site: useDesk('company.get').data?.sites.map(({ name }) => name),
    costCentre: useDesk('budgets.list').data?.map(({ costCentre }) => costCentre),
  };
  const changed = DETAILS.filter((detail) => typed[detail] !== undefined);
  const shared = (other: Entry): Detail[] =>
    changed.filter((detail) => entry[detail] && other[detail] === entry[detail]);
  const alike = entries.filter((other) => other.row !== entry.row && shared(other).length > 0);

  function save(): void {
    const change = (details: Detail[]): Partial<Entry> =>
      Object.fromEntries(details.map((detail) => [detail, typed[detail]!.trim() || undefined]));
    const others = forAll ? alike.map((other) => [other.row, change(shared(other))] as const) : [];
    changeRows([[entry.row, change(changed)], ...others]);
    onSaved();
  }

  function field(detail: Detail): ReactNode {
    const names = listed[detail] ?? [];
    const written = entry[detail] ?? '';
    const control = {
      label: DETAIL_LABELS[detail],
      value: typed[detail] ?? written,
      onChange: ({ target }: { target: { value: string } }) =>
        setTyped({ ...typed, [detail]: target.value }),
    };
    if (names.length === 0) {
      const placeholder = detail === 'requiredBy' ? 'DD/MM/YYYY' : undefined;
      return (
        <TextField
          key={detail}
          {...control}
          placeholder={placeholder}
          maxLength={LIMITS.shortText}
        />
      );
    }
    return (
      <Select key={detail} {...control}>
        <option value="">The one chosen when ordering</option>
        {written && !names.includes(written) && (
          <option value={written}>{written} (as written)</option>
        )}
        {names.map((name, at) => (
          <option key={at}>{name}</option>
        ))}
      </Select>
    );
  }

  return (
    <Dialog title={`Details of row ${entry.row}`} description={entry.item} onClose={onClose}>
      <Stack gap={3}>
        {DETAILS.map(field)}
        {alike.length > 0 && (
          <Checkbox
            label={`Also change ${countOf(alike.length, 'other row')} with the same value`}
            checked={forAll}
            onChange={({ target }) => setForAll(target.checked)}
          />
        )}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={save}>
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
