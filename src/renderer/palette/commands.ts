import {
  Keyboard,
  LogIn,
  LogOut,
  Pin,
  PinOff,
  RefreshCw,
  Store,
  Trash2,
  Wifi,
  WifiOff,
  type LucideIcon,
} from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { countOf } from '../../domain/money.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { useLoginRoute, useLogout, useSession } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { askToConfirm, toast } from '../ui/index.ts';
import { useBecomeASeller } from '../selling/account/use-become-a-seller.ts';
import { showOverlay } from './overlay.ts';

export interface Command {
  label: string;
  icon: LucideIcon;
  keywords?: string;
  run(): unknown;
}

/** Says `done` once the change is made. A failure has been shown by the action itself. */
function report(change: Promise<unknown>, done: string): void {
  change.then(
    () => toast.success(done),
    () => undefined,
  );
}

/** What the palette can do just now, other than go somewhere. */
export function useCommands(): Command[] {
  const navigate = useNavigate();
  const session = useSession();
  const loginRoute = useLoginRoute();
  const logout = useLogout();
  const stays = useDesk('preferences.get').data?.stayAfterAddToCart;
  const becomeASeller = useBecomeASeller();
  const status = useDesk('app.status').data;
  const inCart = useDesk('cart.counts', undefined, { enabled: Boolean(session) }).data?.cart ?? 0;
  const setPreferences = useDeskAction('preferences.set');
  const rescan = useDeskAction('catalogue.rescan');
  const workOffline = useDeskAction('app.workOffline');
  const clearCart = useDeskAction('cart.clear');

  async function emptyCart(): Promise<void> {
    const body = `${countOf(inCart, 'product')} will be removed.`;
    const sure = await askToConfirm({
      title: 'Empty the cart?',
      body,
      confirmLabel: 'Empty the cart',
      danger: true,
    });
    if (!sure) return;
    clearCart.mutateAsync().then(
      () => toastWhenSent('cart.clear', 'Your cart is empty.'),
      () => undefined,
    );
  }

  const commands: (Command | false)[] = [
    {
      label: stays ? 'Go to checkout after Add to Cart' : 'Stay on the page after Add to Cart',
      icon: stays ? PinOff : Pin,
      run: () =>
        report(
          setPreferences.mutateAsync({ stayAfterAddToCart: !stays }),
          stays ? 'Add to Cart will go to checkout.' : 'Add to Cart will keep you on the page.',
        ),
    },
    inCart > 0 && {
      label: 'Empty the cart',
      icon: Trash2,
      keywords: 'clear remove',
      run: emptyCart,
    },
    status?.sandbox === true && {
      label: status.workingOffline ? 'Go online' : 'Work offline',
      icon: status.workingOffline ? Wifi : WifiOff,
      keywords: 'sandbox connection network outage work offline',
      run: () => workOffline.mutate({ on: !status.workingOffline }),
    },
    status?.connection === 'online' && {
      label: 'Refresh the catalogue',
      icon: RefreshCw,
      keywords: 'sync update',
      run: () => report(rescan.mutateAsync(), 'The catalogue is being refreshed.'),
    },
    {
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      keywords: 'help keys',
      run: () => showOverlay('shortcuts'),
    },
    becomeASeller !== null && {
      label: 'Become a Seller',
      icon: Store,
      keywords: 'vendor',
      run: becomeASeller,
    },
    session
      ? { label: 'Logout', icon: LogOut, keywords: 'sign out log out', run: logout }
      : {
          label: 'Sign In',
          icon: LogIn,
          keywords: 'login log in',
          run: () => navigate(loginRoute),
        },
  ];
  return commands.filter((command) => command !== false);
}
