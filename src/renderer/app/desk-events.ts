import { toast } from '../ui/toast.tsx';
import { userStore } from '../ui/user-store.ts';
import { refresh, refreshAll } from './desk.ts';
import { noteSettled } from './when-sent.ts';

export const useDeskState = userStore(() => ({ isStopped: false }));

/** Acts on what the desk announces, for as long as the window lives. */
export function followDesk(navigate: (route: string) => void): void {
  for (const change of ['online', 'offline'])
    window.addEventListener(
      change,
      () => void window.wholesale.call('app.checkConnection', undefined),
    );
  window.wholesale.subscribe((event) => {
    switch (event.type) {
      case 'changed':
        return void refresh(event.topics);
      case 'stopped':
        return useDeskState.setState({ isStopped: true });
      case 'restarted':
        useDeskState.setState({ isStopped: false });
        refreshAll();
        return toast.info('Wholesale is working again', {
          body: 'Its background process stopped and was restarted. Check your last change.',
        });
      case 'replaced':
        sessionStorage.clear();
        history.replaceState(null, '', '/');
        return location.reload();
      case 'settled':
        return noteSettled(event.id, event.agreed);
      case 'navigate':
        return navigate(event.route);
      case 'notice': {
        const { title, body, route } = event;
        const action = route ? { label: 'Open', run: () => navigate(route) } : undefined;
        return toast.info(title, { body, action, subject: route });
      }
    }
  });
}
