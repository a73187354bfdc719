import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { amountLeft, oneLine, type BankCredit, type Share } from '../../../domain/bank/credit.ts';
import { formatLongDate, parseIsoDate } from '../../../domain/dates.ts';
import { formatRupees, parseRupees } from '../../../domain/money.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import {
  Button,
  Dialog,
  DialogActions,
  Facts,
  FieldRow,
  Muted,
  Notice,
  Row,
  RupeesField,
  Stack,
  TextField,
  toast,
} from '../../ui/index.ts';
import styles from './bank.module.css';

interface Part {
  order: string;
  amount: string;
}

interface FormProps {
  credit: BankCredit;
  onDone: () => void;
  /** Goes to the other form. */
  onSwitch: () => void;
}

const BLANK: Part = { order: '', amount: '' };

const describe = ({ poNumber, orderId, amount }: Share): string =>
  `${poNumber} (${orderId}), ${formatRupees(amount)}`;
const isMistyped = ({ amount }: Part): boolean => amount.trim() !== '' && !parseRupees(amount);

function AssignForm({ credit, onDone, onSwitch }: FormProps): ReactNode {
  const [parts, setParts] = useState([BLANK]);
  const assign = useDeskAction('bank.assign', {
    quiet: true,
    onDone: () => toast.success('The payment is recorded.'),
  });
  const filled = parts.filter(({ order, amount }) => (order + amount).trim() !== '');
  const change = (at: number, fields: Partial<Part>): void =>
    setParts(parts.with(at, { ...parts[at]!, ...fields }));
  const suggestions = credit.suggestions.filter(
    ({ orderId }) => !parts.some(({ order }) => order === orderId),
  );

  function submit(): void {
    if (parts.some(isMistyped)) return;
    const to = filled.map(({ order, amount }) => ({
      order,
      amount: parseRupees(amount) ?? undefined,
    }));
    assign.mutate({ id: credit.id, left: amountLeft(credit), to }, { onSuccess: onDone });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack gap={3}>
        {suggestions.map((share) => (
          <Row key={share.orderId}>
            <Muted>Perhaps {describe(share)}</Muted>
            <Button
              size="sm"
              aria-label={`Use ${share.orderId}`}
              onClick={() => setParts([...filled, { order: share.orderId, amount: '' }])}
            >
              Use
            </Button>
          </Row>
        ))}
        {parts.map((part, at) => (
          <FieldRow key={at}>
            <TextField
              autoFocus
              label="Order id or PO number"
              value={part.order}
              onChange={({ target }) => change(at, { order: target.value })}
            />
            <RupeesField
              label="Amount"
              optional
              placeholder="What is due"
              value={part.amount}
              error={isMistyped(part) ? 'Enter an amount in rupees, such as 25,000.' : undefined}
              onChange={({ target }) => change(at, { amount: target.value })}
            />
          </FieldRow>
        ))}
        <Row>
          <Button size="sm" variant="ghost" icon={Plus} onClick={() => setParts([...parts, BLANK])}>
            Another order
          </Button>
        </Row>
        {assign.error && <Notice tone="danger">{assign.error.message}</Notice>}
      </Stack>
      <DialogActions>
        <Button onClick={onSwitch}>Set aside…</Button>
        <Button type="submit" variant="primary" busy={assign.isPending}>
          Record payment
        </Button>
      </DialogActions>
    </form>
  );
}

function AsideForm({ credit, onDone, onSwitch }: FormProps): ReactNode {
  const [reason, setReason] = useState(credit.aside ?? '');
  const setAside = useDeskAction('bank.setAside', { quiet: true });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setAside.mutate({ id: credit.id, reason }, { onSuccess: onDone });
      }}
    >
      <TextField
        autoFocus
        label="Reason"
        hint="Such as interest, a card settlement, or money that was sent back."
        value={reason}
        error={setAside.error?.message}
        onChange={({ target }) => setReason(target.value)}
      />
      <DialogActions>
        <Button onClick={onSwitch}>Back</Button>
        <Button type="submit" variant="primary" busy={setAside.isPending}>
          Set {formatRupees(amountLeft(credit))} aside
        </Button>
      </DialogActions>
    </form>
  );
}

export function BankCreditDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [isAside, setIsAside] = useState(false);
  const Form = isAside ? AsideForm : AssignForm;
  return (
    <Dialog size="lg" title="Bank credit" onClose={onClose}>
      <Loaded query={useDesk('bank.credit', { id })}>
        {(credit) => {
          if (!credit) return <p>There is no such credit.</p>;
          const left = amountLeft(credit);
          const facts = [
            {
              label: 'Received',
              value: `${formatRupees(credit.amount)} on ${formatLongDate(parseIsoDate(credit.date)!)}`,
            },
            {
              label: 'Narration',
              value: <span className={styles.narration}>{oneLine(credit.narration)}</span>,
            },
            { label: 'Reference', value: credit.transfer ?? oneLine(credit.reference) },
            { label: 'Paid', value: credit.shares.map(describe).join('; ') },
            {
              label: 'Recorded by hand',
              value: credit.byHand > 0 ? formatRupees(credit.byHand) : null,
            },
            {
              label: 'Left',
              value: left > 0 ? `${formatRupees(left)}. ${credit.note ?? ''}` : null,
            },
            { label: 'Set aside', value: left > 0 ? credit.aside : null },
          ];
          return (
            <Stack gap={4}>
              <Facts facts={facts} />
              {left > 0 && (
                <Form credit={credit} onDone={onClose} onSwitch={() => setIsAside(!isAside)} />
              )}
            </Stack>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
