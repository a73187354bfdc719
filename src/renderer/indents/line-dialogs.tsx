import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import type { OpenLine, Proposal } from '../../domain/api/indents.ts';
import { choiceSchema, declineReason } from '../../domain/commands/indents.ts';
import { askedWords } from '../../domain/indent.ts';
import { countOf } from '../../domain/money.ts';
import { newEntry } from '../../domain/quick-order.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { CandidateDialog } from '../quick-order/candidate-dialog.tsx';
import { Button, Dialog, FieldRow, Muted, Row, Select, TextArea, TextField } from '../ui/index.ts';

interface ChooseProps {
  open: OpenLine;
  onClose: () => void;
}

function ChoiceForm({
  open: { indent, line },
  proposal: { product, size, quantity, remarks },
  onSearch,
  onClose,
}: ChooseProps & { proposal: Proposal; onSearch: () => void }): ReactNode {
  const form = useForm<z.output<typeof choiceSchema>>({
    resolver: zodResolver(choiceSchema),
    defaultValues: { productKey: product.key, size, quantity: quantity ?? undefined },
  });
  const { errors } = form.formState;
  async function choose(choice: z.output<typeof choiceSchema>): Promise<void> {
    const choices = [{ id: indent.id, line, ...choice, size: choice.size || null }];
    await callDesk('indents.choose', { choices });
    onClose();
  }
  return (
    <Form form={form} onSubmit={choose}>
      <Row justify="space-between">
        <strong>{product.name}</strong>
        <Button size="sm" onClick={onSearch}>
          Find another
        </Button>
      </Row>
      {remarks && <Muted>{remarks}</Muted>}
      <FieldRow>
        {product.sizes.length > 0 && (
          <Select label="Size" error={errors.size} {...form.register('size')}>
            <option value="">Choose…</option>
            {product.sizes.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        )}
        <TextField
          label="Quantity"
          inputMode="numeric"
          hint={`Sold by the ${product.unit}.`}
          error={errors.quantity}
          {...form.register('quantity', { valueAsNumber: true })}
        />
      </FieldRow>
      <FormActions submit="Use this product" onCancel={onClose} />
    </Form>
  );
}

/** Starts from the line's product or the best match, and searches where there is neither. */
export function ChooseDialog({ open, onClose }: ChooseProps): ReactNode {
  const { asked, goods, proposal } = open;
  const [productKey, setProductKey] = useState(goods?.productKey ?? proposal?.product.key ?? '');
  const [searching, setSearching] = useState(false);
  const query = useDesk('indents.propose', { asked, productKey }, { enabled: productKey !== '' });
  const isKnown = productKey !== '' && query.data !== null;
  if (searching || !isKnown)
    return (
      <CandidateDialog
        title="Find the product"
        entry={newEntry(1, { item: asked.item, description: asked.description })}
        onChoose={({ key }) => {
          setProductKey(key);
          setSearching(false);
        }}
        onClose={isKnown ? () => setSearching(false) : onClose}
      />
    );
  return (
    <Dialog
      title="Choose the product"
      description={`Asked for: ${askedWords(asked)} · ${asked.quantity}`}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(found) => (
          <ChoiceForm
            open={open}
            onClose={onClose}
            proposal={{ ...found!, ...(goods?.productKey === productKey && goods) }}
            onSearch={() => setSearching(true)}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function DeclineDialog({
  lines,
  onClose,
}: {
  lines: readonly OpenLine[];
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    resolver: zodResolver(z.object({ reason: declineReason })),
    defaultValues: { reason: '' },
  });
  const { errors } = form.formState;
  const count = countOf(lines.length, 'line');
  async function decline({ reason }: { reason: string }): Promise<void> {
    const places = lines.map(({ indent: { id }, line }) => ({ id, line }));
    await callDesk('indents.decline', { lines: places, reason });
    toastWhenSent('indents.decline', `Declined ${count}.`);
    onClose();
  }
  return (
    <Dialog
      title={`Decline ${count}`}
      description="What is ordered already stays ordered. Whoever asked reads your reason."
      onClose={onClose}
    >
      <Form form={form} onSubmit={decline}>
        <TextArea label="Reason" rows={3} error={errors.reason} {...form.register('reason')} />
        <FormActions variant="danger" submit="Decline" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
