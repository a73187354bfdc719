import { memo, useState, type ReactNode } from 'react';
import {
  useController,
  useFormContext,
  useFormState,
  useWatch,
  type Control,
} from 'react-hook-form';
import { formatRupees, parseRupees, type Paise } from '../../../domain/money.ts';
import { quantityText } from '../../../domain/packs.ts';
import type { ListedTerms } from '../../../domain/quotes/bid.ts';
import { deliveryOf, quoteLineName, type QuoteRequest } from '../../../domain/quotes/request.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { useDesk } from '../../app/desk.ts';
import {
  Badge,
  Button,
  Checkbox,
  Muted,
  Row,
  RupeesField,
  Select,
  Stack,
  TextField,
} from '../../ui/index.ts';
import type { TypedAnswer } from './typed-answer.ts';

interface RateFieldProps {
  name: 'freightGstRate' | `lines.${number}.gstRate`;
  label: string;
  hideLabel?: boolean;
  control: Control<TypedAnswer>;
}

export function RateField({ name, control, ...props }: RateFieldProps): ReactNode {
  const { field, fieldState } = useController({ name, control });
  const rates = useDesk('app.settings').data?.gstRates ?? [];
  return (
    <Select {...props} {...field} error={fieldState.error}>
      <option value="">Choose</option>
      {rates.map((rate) => (
        <option key={rate} value={rate}>
          {rate}%
        </option>
      ))}
    </Select>
  );
}

/** What the buyer says of a line, beside its name. */
export function AskedLine({ request, at }: { request: QuoteRequest; at: number }): ReactNode {
  const line = request.lines[at]!;
  const facts = [
    quantityText(line.quantity, line.unit),
    request.otherSites.length > 0 && `to ${deliveryOf(request, line).shipTo.name}`,
    line.requiredBy && `by ${formatDay(line.requiredBy)}`,
    line.budget && `budget ${formatRupees(line.budget)} each`,
  ];
  return (
    <div>
      <div>{quoteLineName(line)}</div>
      <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
    </div>
  );
}

interface AnswerLineProps {
  request: QuoteRequest;
  at: number;
  listed: ListedTerms | null;
  countered: Paise | null;
}

export const AnswerLine = memo(function AnswerLine({
  request,
  at,
  listed,
  countered,
}: AnswerLineProps): ReactNode {
  const { register, control } = useFormContext<TypedAnswer>();
  const name = `lines.${at}` as const;
  const typed = useWatch({ control, name });
  const errors = useFormState({ control, name }).errors.lines?.[at];
  const [offersOther, setOffersOther] = useState(typed.alternative !== '');
  const price = parseRupees(typed.price);
  const field = (part: 'price' | 'hsn' | 'leadDays' | 'alternative', label: string) => ({
    ...register(`${name}.${part}`),
    label: `${label}, line ${at + 1}`,
    hideLabel: true,
    error: errors?.[part],
  });
  return (
    <tr>
      <td data-name>
        <Stack gap={1}>
          <AskedLine request={request} at={at} />
          <Row>
            {countered !== null && (
              <Badge tone="warning">Buyer asks {formatRupees(countered)}</Badge>
            )}
            {listed && (
              <Muted>
                Your listing {listed.productId}
                {listed.price !== null && `: ${formatRupees(listed.price)}`}
              </Muted>
            )}
            {!typed.regret && !offersOther && (
              <Button
                size="sm"
                variant="ghost"
                aria-description={`Line ${at + 1}`}
                onClick={() => setOffersOther(true)}
              >
                Offer an alternative
              </Button>
            )}
          </Row>
          {!typed.regret && offersOther && (
            <TextField
              placeholder="What you offer in its place"
              {...field('alternative', 'Alternative')}
            />
          )}
        </Stack>
      </td>
      {typed.regret ? (
        <td colSpan={5}>
          <Muted>You do not quote for this line.</Muted>
        </td>
      ) : (
        <>
          <td width={150}>
            <RupeesField {...field('price', 'Price before GST')} />
          </td>
          <td width={125}>
            <RateField
              name={`${name}.gstRate`}
              control={control}
              label={`GST rate, line ${at + 1}`}
              hideLabel
            />
          </td>
          <td width={125}>
            <TextField inputMode="numeric" {...field('hsn', 'HSN')} />
          </td>
          <td width={90}>
            <TextField inputMode="numeric" {...field('leadDays', 'Lead days')} />
          </td>
          <td data-numeric>
            {price !== null && formatRupees(price * request.lines[at]!.quantity)}
          </td>
        </>
      )}
      <td>
        <Checkbox
          label={<span className="visually-hidden">Regret line {at + 1}</span>}
          {...register(`${name}.regret`)}
        />
      </td>
    </tr>
  );
});
