import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { sumTax } from '../../../domain/gst.ts';
import type { DocumentLine } from '../../../domain/invoices/document.ts';
import { decimalRupees, formatCount, formatRupees } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { Amounts, totalRows } from '../../checkout/amounts.tsx';
import { lineName } from '../../orders/labels.ts';
import { Button, Muted, Stack, Table, TextField } from '../../ui/index.ts';
import styles from './invoices.module.css';
import {
  atItsPrice,
  parseQuantity,
  parseRoundOff,
  readLine,
  typedOf,
  type Draft,
  type TypedLine,
} from './typed-lines.ts';

export interface TypedLines {
  rows: TypedLine[];
  roundOff: string;
}

interface LinesProps {
  order: Order;
  draft: Draft;
}

const FIELDS = [
  ['quantity', 'Quantity', 110],
  ['value', 'Value before GST', 160],
  ['rate', 'GST %', 100],
] as const;

/** Null while it cannot be read. */
function lineSoFar(
  { order, draft }: LinesProps,
  typed: TypedLine,
  at: number,
): DocumentLine | null {
  try {
    return readLine(order, draft.lines[at]!, typed, at);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

function LineRow({ at, ...props }: LinesProps & { at: number }): ReactNode {
  const { control, register, setValue, formState } = useFormContext<TypedLines>();
  const line = lineSoFar(props, useWatch({ control, name: `rows.${at}` }), at);
  const { order, draft } = props;
  const { whole } = draft.lines[at]!;
  const name = whole.line === null ? whole.name : lineName(order.lines[whole.line]);
  const followQuantity = ({ target }: { target: HTMLInputElement }): void => {
    const priced = atItsPrice(draft.lines[at]!, parseQuantity(target.value));
    if (priced) setValue(`rows.${at}.value`, typedOf(priced).value);
  };
  return (
    <tr>
      <td>
        <div>{name}</div>
        {whole.total > 0 && (
          <Muted>
            {formatCount(whole.quantity)} {draft.kind === 'invoice' ? 'shipped' : 'billed'}, for{' '}
            {formatRupees(whole.total)}
          </Muted>
        )}
      </td>
      {FIELDS.map(([field, label, width]) => (
        <td key={field} width={width}>
          <TextField
            label={`${label} of ${name}`}
            hideLabel
            inputMode="decimal"
            error={formState.errors.rows?.[at]?.[field]}
            {...register(
              `rows.${at}.${field}`,
              field === 'quantity' ? { onChange: followQuantity } : {},
            )}
          />
        </td>
      ))}
      <td data-numeric>{line && formatRupees(line.total)}</td>
    </tr>
  );
}

function Totals(props: LinesProps): ReactNode {
  const { control, register, setValue, formState } = useFormContext<TypedLines>();
  const [rows, typedRoundOff] = useWatch({ control, name: ['rows', 'roundOff'] });
  const sums = sumTax(rows.flatMap((typed, at) => lineSoFar(props, typed, at) ?? []));
  const roundOff = parseRoundOff(typedRoundOff) ?? 0;
  const totals = { ...sums, total: sums.total + roundOff };
  const amounts = totalRows({ ...props.order, totals, pointsUsed: 0 });
  if (roundOff !== 0) amounts.splice(-1, 0, { label: 'Round-off', amount: roundOff });
  const toRupee = Math.round(sums.total / 100) * 100 - sums.total;
  return (
    <div className={styles.totals}>
      <Stack gap={2}>
        <TextField label="Round-off" error={formState.errors.roundOff} {...register('roundOff')} />
        <Button size="sm" onClick={() => setValue('roundOff', decimalRupees(toRupee))}>
          Round to the rupee
        </Button>
      </Stack>
      <Amounts label="Totals" rows={amounts} />
    </div>
  );
}

export function DocumentLines(props: LinesProps): ReactNode {
  return (
    <>
      <Table label="Lines" dense>
        <thead>
          <tr>
            <th scope="col">Product</th>
            {FIELDS.map(([field, label]) => (
              <th key={field} scope="col">
                {label}
              </th>
            ))}
            <th scope="col" data-numeric>
              With GST
            </th>
          </tr>
        </thead>
        <tbody>
          {props.draft.lines.map(({ whole }, at) => (
            <LineRow key={whole.line ?? 'other'} at={at} {...props} />
          ))}
        </tbody>
      </Table>
      <Totals {...props} />
    </>
  );
}
