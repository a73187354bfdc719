import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ListReading } from '../../domain/api/quick-order.ts';
import type { CartLine } from '../../domain/cart.ts';
import type { Company } from '../../domain/company.ts';
import { countOf } from '../../domain/money.ts';
import { isRefusal, Refusal } from '../../domain/refusal.ts';
import { indentRoute, INDENTS_ROUTE } from '../../domain/routes.ts';
import { BusinessDetailsPanel } from '../account/business-details-panel.tsx';
import { callDesk, useDesk } from '../app/desk.ts';
import { draftStore } from '../app/draft-store.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { CostCentreField } from '../budgets/cost-centre-field.tsx';
import { Columns } from '../checkout/columns.tsx';
import {
  Button,
  ButtonLink,
  Checkbox,
  DateField,
  Notice,
  Page,
  Panel,
  Select,
  Stack,
  TextArea,
} from '../ui/index.ts';
import { askedIn, LeftOut, LinesTable, problemOf } from './indent-lines.tsx';

const BLANK = { text: '', requiredBy: '', note: '', withCart: true };
const useDraft = draftStore('indent', () => ({ ...BLANK, siteId: '', costCentre: '' }));
const FIELDS = ['siteId', 'requiredBy', 'costCentre', 'note'];

function IndentForm({
  company: { sites },
  cart,
}: {
  company: Company;
  cart: CartLine[];
}): ReactNode {
  const draft = useDraft();
  const { text, requiredBy, costCentre, note, withCart } = draft;
  const navigate = useNavigate();
  const siteId =
    (sites.length === 1 ? sites[0] : sites.find(({ id }) => id === draft.siteId))?.id ?? '';
  const hasText = text.trim() !== '';
  const read = useDesk(
    'quickOrder.read',
    { source: text },
    { enabled: hasText, keepPrevious: true },
  );
  // Only a workbook has sheets to choose from.
  const reading = hasText ? (read.data as ListReading | undefined) : undefined;
  const words = reading?.entries.map(askedIn) ?? [];
  const listed = withCart ? cart : [];

  const raise = useMutation({
    async mutationFn() {
      // The table may be a key behind.
      const latest =
        hasText && ((await callDesk('quickOrder.read', { source: text })) as ListReading);
      const asked = latest ? latest.entries.map(askedIn) : [];
      if (asked.some(problemOf)) throw new Refusal('invalid', 'Correct the lines that are marked.');
      const items = listed.map(({ productKey, size, quantity }) => ({
        productKey,
        size,
        quantity,
      }));
      const terms = { siteId, requiredBy, costCentre, note };
      const { id } = await callDesk('indents.raise', { ...terms, items, words: asked });
      toastWhenSent('indents.raise', 'Your indent is with the buyers.');
      useDraft.setState(BLANK);
      await navigate(indentRoute(id));
    },
  });
  const field = FIELDS.find((name) => isRefusal(raise.error) && raise.error.field === name);
  const errorOf = (name?: string): string | null =>
    (name === field && raise.error?.message) || null;
  const change = (changes: Partial<typeof draft>): void => {
    useDraft.setState(changes);
    if (raise.isError) raise.reset();
  };

  const terms = (
    <Panel title="Where and when">
      <Stack gap={3}>
        <Select
          label="Site"
          value={siteId}
          error={errorOf('siteId')}
          hint={sites.length === 0 && 'Your company has no site yet. A buyer or an admin adds one.'}
          onChange={({ target }) => change({ siteId: target.value })}
        >
          <option value="">Choose…</option>
          {sites.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <DateField
          label="Required by"
          value={requiredBy}
          error={errorOf('requiredBy')}
          onChange={(day) => change({ requiredBy: day })}
        />
        <CostCentreField
          optional
          value={costCentre}
          error={errorOf('costCentre')}
          onChange={(name) => change({ costCentre: name })}
        />
        <TextArea
          label="Note for the buyer"
          optional
          rows={2}
          value={note}
          error={errorOf('note')}
          onChange={({ target }) => change({ note: target.value })}
        />
        {errorOf() && <Notice tone="danger">{errorOf()}</Notice>}
        <Button variant="primary" size="lg" busy={raise.isPending} onClick={() => raise.mutate()}>
          Send indent
        </Button>
      </Stack>
    </Panel>
  );

  return (
    <Columns side={terms}>
      <Panel
        title="What do you need?"
        actions={
          <ButtonLink size="sm" to={gridRoute()}>
            Pick from the catalogue
          </ButtonLink>
        }
      >
        <Stack gap={3}>
          <TextArea
            label="In your own words"
            rows={5}
            hint="One thing a line, with its quantity. You can paste from a mail or a spreadsheet."
            placeholder={'Safety helmet, yellow - 20\nA4 paper - 10 reams'}
            value={text}
            error={hasText ? read.error : null}
            onChange={({ target }) => change({ text: target.value })}
          />
          {cart.length > 0 && (
            <Checkbox
              label={`With the ${countOf(cart.length, 'line')} of my cart`}
              checked={withCart}
              onChange={({ target }) => change({ withCart: target.checked })}
            />
          )}
          {reading && <LeftOut reading={reading} />}
        </Stack>
      </Panel>
      {listed.length + words.length > 0 && (
        <Panel flush title={countOf(listed.length + words.length, 'line')}>
          <LinesTable cart={listed} words={words} />
        </Panel>
      )}
    </Columns>
  );
}

export function NewIndentPage(): ReactNode {
  const company = useDesk('company.get');
  const cart = useDesk('cart.get');
  return (
    <Page
      crumbs={[{ label: 'Indents', to: INDENTS_ROUTE }, { label: 'Raise an indent' }]}
      title="Raise an indent"
    >
      <Loaded query={company}>
        {(known) =>
          known ? (
            <Loaded query={cart}>
              {({ lines }) => <IndentForm company={known} cart={lines} />}
            </Loaded>
          ) : (
            <BusinessDetailsPanel />
          )
        }
      </Loaded>
    </Page>
  );
}
