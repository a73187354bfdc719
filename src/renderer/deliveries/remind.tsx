import { useMutation } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Chasing } from '../../domain/api/deliveries.ts';
import { countOf } from '../../domain/money.ts';
import { may } from '../../domain/roles.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Muted, toast, type ButtonProps } from '../ui/index.ts';

/** What stands in for the button of an order that takes no further reminder today. */
export function remindedNote({ remindedOn, reminderWaits }: Chasing, today: string): ReactNode {
  if (remindedOn === today)
    return <Muted title="An order takes one reminder a day.">Reminded</Muted>;
  return reminderWaits ? <Muted>Not sent yet</Muted> : null;
}

type RemindButtonProps = ButtonProps & { orderIds: string[]; onQueued?: () => void };

/** Nothing, for a role that does not order. */
export function RemindButton({ orderIds, onQueued, ...button }: RemindButtonProps): ReactNode {
  const role = useDesk('company.get').data?.role;
  const remind = useMutation({
    mutationFn: () => callDesk('orders.remind', { orderIds }),
    onSuccess({ reminded, skipped }) {
      const done =
        reminded === 1 ? 'Seller reminded' : `Sellers of ${countOf(reminded, 'order')} reminded`;
      const body =
        skipped.length > 0
          ? `${countOf(skipped.length, 'order')} left out. ${skipped[0]}`
          : undefined;
      toastWhenSent('orders.remind', done, { body });
      onQueued?.();
    },
    onError: (error) => toast.error(error.message),
  });
  if (!role || !may(role, 'order')) return null;
  return (
    <Button
      size="sm"
      icon={BellRing}
      busy={remind.isPending}
      onClick={() => remind.mutate()}
      {...button}
    />
  );
}
