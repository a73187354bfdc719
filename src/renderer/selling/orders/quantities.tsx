import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { formatCount } from '../../../domain/money.ts';
import type { LineQuantity } from '../../../domain/order-entries.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { lineName } from '../../orders/labels.ts';
import { Button, Row, Table, TextField } from '../../ui/index.ts';

/** As typed, in the order of the items that they are for. */
export interface Quantities {
  quantities: string[];
}

export function allOf(items: readonly LineQuantity[]): string[] {
  return items.map(({ quantity }) => String(quantity));
}

export function readQuantities(most: readonly LineQuantity[], typed: string[]): LineQuantity[] {
  return most.map(({ line, quantity }, at) => {
    const text = typed[at]!.trim();
    if (/^\d+$/.test(text) && Number(text) <= quantity) return { line, quantity: Number(text) };
    throw new Refusal('invalid', `Enter 0 to ${formatCount(quantity)}.`, `quantities.${at}`);
  });
}

interface QuantityFieldsProps {
  order: Order;
  most: readonly LineQuantity[];
  /** Over the greatest quantities, and over the fields. */
  headings: [string, string];
}

export function QuantityFields({ order, most, headings }: QuantityFieldsProps): ReactNode {
  const { register, setValue, formState } = useFormContext<Quantities>();
  const fill = (values: string[]) => () => setValue('quantities', values);
  return (
    <>
      <Table label="Lines" dense>
        <thead>
          <tr>
            <th scope="col">Product</th>
            <th scope="col" data-numeric>
              {headings[0]}
            </th>
            <th scope="col">{headings[1]}</th>
          </tr>
        </thead>
        <tbody>
          {most.map(({ line, quantity }, at) => (
            <tr key={line}>
              <td>{lineName(order.lines[line])}</td>
              <td data-numeric>{formatCount(quantity)}</td>
              <td width={130}>
                <TextField
                  label={`${headings[1]}, line ${line + 1}`}
                  hideLabel
                  inputMode="numeric"
                  error={formState.errors.quantities?.[at]}
                  {...register(`quantities.${at}`)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Row>
        <Button size="sm" variant="ghost" onClick={fill(allOf(most))}>
          All of every line
        </Button>
        <Button size="sm" variant="ghost" onClick={fill(most.map(() => '0'))}>
          None of any line
        </Button>
      </Row>
    </>
  );
}
