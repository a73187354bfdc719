import { useLocation, useNavigate } from 'react-router-dom';
import type { Session } from '../../domain/api/account.ts';
import { countOf } from '../../domain/money.ts';
import { askToConfirm } from '../ui/confirm.tsx';
import { toast } from '../ui/toast.tsx';
import { workAtStake } from '../ui/user-store.ts';
import { callDesk, useDesk, useDeskAction } from './desk.ts';
import { draftsRead } from './draft-store.ts';
import { homeRoute, loginRoute, readReturnRoute } from './paths.ts';

export const NOT_LOGGED_IN = 'User is not logged in.';

/** Null when signed out, and undefined until that is known. */
export function useSession(): Session | null | undefined {
  return useDesk('account.session').data;
}

/** The login page, with the way back to this one. */
export function useLoginRoute(page?: '/login' | '/register'): string {
  const { pathname, search } = useLocation();
  const signingIn = /^\/(?:login|register)\b/i.test(pathname);
  return loginRoute(signingIn ? readReturnRoute(pathname) : pathname + search, page);
}

/** For an action that needs a buyer: says so, and goes to sign in and come back. */
export function useSendToLogin(): () => void {
  const navigate = useNavigate();
  return () => {
    toast.info(NOT_LOGGED_IN);
    void navigate(loginRoute(window.location.pathname + window.location.search));
  };
}

/** On the login and register pages: where to go once signed in. */
export function useReturnRoute(): string {
  return readReturnRoute(useLocation().pathname);
}

const LEAVE_OR_STAY = {
  confirmLabel: 'Log out anyway',
  cancelLabel: 'Stay signed in',
  danger: true,
};
const NO_WAY_BACK =
  'Signing in needs a connection, so you cannot get back in until you are online.';

async function mayLeave(): Promise<boolean> {
  const unsent = await callDesk('outbox.list');
  const orders = unsent.filter(({ kind }) => kind === 'checkout.place').length;
  const isOffline = (await callDesk('app.status')).connection === 'offline';
  if (unsent.length === 0 && !isOffline) return true;
  if (unsent.length === 0)
    return askToConfirm({ title: 'Log out while offline?', body: NO_WAY_BACK, ...LEAVE_OR_STAY });
  return askToConfirm({
    title: `Log out with ${countOf(unsent.length, 'unsent change')}?`,
    body:
      (orders > 0
        ? `That includes ${countOf(orders, 'order')} that the marketplace does not have yet. `
        : '') +
      'Unsent work stays on this computer, hidden from others, and goes out when you next log in here.' +
      (isOffline ? ` ${NO_WAY_BACK}` : ''),
    ...LEAVE_OR_STAY,
  });
}

async function mayDropDrafts(): Promise<boolean> {
  // A saved list is at stake even if its screen has not been opened since the start.
  await import('../quick-order/draft.ts');
  await draftsRead();
  const work = workAtStake();
  if (work.length === 0) return true;
  return askToConfirm({
    title: 'Log out and discard your drafts?',
    body: `Logging out removes ${new Intl.ListFormat('en-IN').format(work)} from this computer.`,
    ...LEAVE_OR_STAY,
  });
}

export function useLogout(): () => Promise<void> {
  const navigate = useNavigate();
  const session = useSession();
  const logout = useDeskAction('account.logout');
  return async () => {
    if (!(await mayLeave()) || !(await mayDropDrafts())) return;
    // The storefront first, or a guarded page would send the buyer to the login page.
    await navigate(homeRoute(session), { flushSync: true });
    logout.mutate();
  };
}
