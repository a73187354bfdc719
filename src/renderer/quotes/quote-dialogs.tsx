import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { AskableSeller } from '../../domain/api/quotes.ts';
import { countOf } from '../../domain/money.ts';
import { quoteName, type QuoteRequest } from '../../domain/quotes/request.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Dialog, DialogActions, Stack, TextArea } from '../ui/index.ts';
import { SellerPicker } from './seller-picker.tsx';

interface Props {
  request: QuoteRequest;
  onClose: () => void;
}

export function InviteDialog({ request: { id, lines, invited }, onClose }: Props): ReactNode {
  const [chosen, setChosen] = useState<AskableSeller[]>([]);
  const invite = useDeskAction('quotes.invite', {
    quiet: true,
    onDone: (_, { sellers }) =>
      toastWhenSent('quotes.invite', `Invited ${countOf(sellers.length, 'seller')}.`),
  });
  return (
    <Dialog title="Invite more sellers" onClose={onClose}>
      <Stack>
        <SellerPicker
          lines={lines}
          invited={invited}
          chosen={chosen}
          error={invite.error?.message}
          onChange={setChosen}
        />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={invite.isPending}
            onClick={() =>
              invite.mutate(
                { id, sellers: chosen.map((seller) => seller.id) },
                { onSuccess: onClose },
              )
            }
          >
            Invite
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}

export function CloseDialog({ request, onClose }: Props): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  const { errors } = form.formState;
  async function close({ reason }: { reason: string }): Promise<void> {
    await callDesk('quotes.close', { id: request.id, reason });
    toastWhenSent('quotes.close', `${quoteName(request)} is closed.`);
    onClose();
  }
  return (
    <Dialog
      title={`Close ${quoteName(request)}?`}
      description="Nothing is bought, and it cannot be opened again. Sellers are not told your reason."
      onClose={onClose}
    >
      <Form form={form} onSubmit={close}>
        <TextArea label="Reason" rows={3} error={errors.reason} {...form.register('reason')} />
        <FormActions variant="danger" submit="Close without an award" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
