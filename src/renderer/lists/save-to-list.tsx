import { ListPlus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CartItem } from '../../domain/api/cart.ts';
import { countOf } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { listRoute } from '../../domain/routes.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { useSendToLogin, useSession } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import {
  Button,
  Dialog,
  Muted,
  Stack,
  toast,
  waitForQuantities,
  type ButtonProps,
} from '../ui/index.ts';
import styles from './lists.module.css';
import { NameForm } from './name-form.tsx';

function SaveDialog({ items, onClose }: { items: CartItem[]; onClose: () => void }): ReactNode {
  const lists = useDesk('lists.all').data;
  const add = useDeskAction('lists.add');
  const navigate = useNavigate();
  if (!lists) return null;

  function saved(call: 'lists.add' | 'lists.create', id: string, name: string): void {
    toastWhenSent(call, `Saved to ${name}.`, {
      action: { label: 'View list', run: () => void navigate(listRoute(id)) },
    });
    onClose();
  }

  return (
    <Dialog
      title={`Save ${countOf(items.length, 'line')} to a list`}
      description="Everyone in your company can use it."
      onClose={onClose}
    >
      <Stack>
        <NameForm
          label="Name of a new list"
          submitLabel="Create list"
          onCancel={onClose}
          onSubmit={async (name) =>
            saved('lists.create', (await callDesk('lists.create', { name, items })).id, name)
          }
        />
        {lists.length > 0 && (
          <section className={styles.existing}>
            <h3>Or add to a list</h3>
            {lists.map(({ id, name, lineCount }) => (
              <Button
                key={id}
                variant="ghost"
                icon={Plus}
                busy={add.isPending && add.variables.id === id}
                onClick={() =>
                  add.mutate({ id, items }, { onSuccess: () => saved('lists.add', id, name) })
                }
              >
                <span>{name}</span> <Muted>{countOf(lineCount, 'line')}</Muted>
              </Button>
            ))}
          </section>
        )}
      </Stack>
    </Dialog>
  );
}

/** Puts these lines on a new requisition list, or on one that exists. A function reads them on a click. */
export function SaveToListButton({
  items,
  ...button
}: ButtonProps & { items: CartItem[] | (() => Promise<CartItem[]>) }): ReactNode {
  const [saving, setSaving] = useState<CartItem[] | null>(null);
  const session = useSession();
  const sendToLogin = useSendToLogin();
  if (!useMay('seeSpend')) return null;
  function open(): void {
    if (Array.isArray(items)) setSaving(items);
    else items().then(setSaving, (error) => toast.error(messageOf(error)));
  }
  return (
    <>
      <Button
        icon={ListPlus}
        onClickCapture={waitForQuantities}
        onClick={() => (session ? open() : sendToLogin())}
        {...button}
      />
      {saving && (
        <SaveDialog items={Array.isArray(items) ? items : saving} onClose={() => setSaving(null)} />
      )}
    </>
  );
}
