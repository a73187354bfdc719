import { useState, type ReactNode } from 'react';
import type { TallyMaster } from '../../domain/api/books.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import type { SpendScope } from '../../domain/spend/period.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  Muted,
  Row,
  saveFile,
  Stack,
  TextField,
} from '../ui/index.ts';

const GROUPS = [
  ['LEDGER', 'Ledgers'],
  ['UNIT', 'Units'],
  ['STOCKITEM', 'Stock items'],
] as const;

// A year can name thousands of stock items; the others are found by their names.
const SHOWN = 100;

interface MastersDialogProps {
  scope: SpendScope;
  onClose: () => void;
}

function MastersForm({
  masters,
  scope,
  onClose,
}: MastersDialogProps & { masters: TallyMaster[] }): ReactNode {
  const make = useDeskAction('books.exportMasters', { onDone: saveFile });
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [words, setWords] = useState('');
  const newMasters = masters.map(({ key }) => key).filter((key) => ticked.has(key));

  function tick(some: readonly TallyMaster[], on: boolean): void {
    const next = new Set(ticked);
    for (const { key } of some) next[on ? 'add' : 'delete'](key);
    setTicked(next);
  }

  function group(type: TallyMaster['type'], title: string): ReactNode {
    const wanted = words.trim().toLowerCase();
    const found = masters.filter(
      (each) => each.type === type && each.name.toLowerCase().includes(wanted),
    );
    const fresh = found.filter(({ exported }) => !exported);
    if (found.length === 0) return null;
    return (
      <section key={type} aria-label={title}>
        <Stack gap={2}>
          <Row>
            <h3>{title}</h3>
            {/* A company has ledgers and units of its own, so each is confirmed by itself. */}
            {type === 'STOCKITEM' && fresh.length > 1 && (
              <Button size="sm" onClick={() => tick(fresh, true)}>
                Tick {formatCount(fresh.length)} not exported before
              </Button>
            )}
          </Row>
          {found.slice(0, SHOWN).map((master) => (
            <Checkbox
              key={master.key}
              label={master.exported ? `${master.name} (exported before)` : master.name}
              checked={ticked.has(master.key)}
              onChange={({ target }) => tick([master], target.checked)}
            />
          ))}
          {found.length > SHOWN && (
            <Muted>And {formatCount(found.length - SHOWN)} more: find them by name.</Muted>
          )}
        </Stack>
      </section>
    );
  }

  function save(): void {
    make.mutate({ scope, keys: newMasters }, { onSuccess: onClose });
  }

  return (
    <Stack>
      {masters.length === 0 && <p>This period’s vouchers need no masters.</p>}
      {masters.length > SHOWN && (
        <TextField
          label="Find by name"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      {GROUPS.map(([type, title]) => group(type, title))}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={newMasters.length === 0}
          busy={make.isPending}
          onClick={save}
        >
          Export {countOf(newMasters.length, 'new master')}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function MastersDialog({ scope, onClose }: MastersDialogProps): ReactNode {
  return (
    <Dialog
      size="lg"
      title="Which are new to Tally?"
      description="The vouchers need all of these. Tick only those that your books lack: importing a name that Tally has overwrites its settings."
      onClose={onClose}
    >
      <Loaded query={useDesk('books.masters', scope)}>
        {(masters) => <MastersForm masters={masters} scope={scope} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
