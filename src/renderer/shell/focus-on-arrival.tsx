import { use, useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { SAME_SCREEN } from '../app/paths.ts';
import { LiveRouter } from '../app/live-router.ts';
import { isFocusFree } from '../ui/index.ts';

const OPEN_LAYER = ':is([role=menu], [role=dialog])[data-state=open]';

/**
 * After a move to another page, Tab goes on from the top of that page, unless the user has gone on
 * to something else while it was on its way. A component, so that a move does not redraw the shell.
 */
export function FocusOnArrival({ main }: { main: RefObject<HTMLElement | null> }): ReactNode {
  const router = use(LiveRouter)!;
  const { pathname, state } = useLocation();
  const isSameScreen = useNavigationType() === NavigationType.Replace && state === SAME_SCREEN;
  const shownPath = useRef(pathname);
  const destinationAtLastPress = useRef<string>(null);

  useEffect(() => {
    const listening = new AbortController();
    const notePress = (): void => {
      const { navigation, location } = router.state;
      destinationAtLastPress.current = (navigation.location ?? location).pathname;
    };
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, notePress, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [router]);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    const hasGoneOn = destinationAtLastPress.current === pathname;
    destinationAtLastPress.current = null;
    if (isSameScreen) return;
    const focused = document.activeElement;
    const isInUse =
      hasGoneOn ||
      focused instanceof HTMLInputElement ||
      focused?.closest(OPEN_LAYER) ||
      main.current?.contains(focused);
    if (isFocusFree() || !isInUse) main.current?.focus({ preventScroll: true });
  }, [pathname, isSameScreen, main]);
  return null;
}
