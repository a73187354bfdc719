import { use, useEffect, type ReactNode } from 'react';
import { createPath, useLocation, useNavigation } from 'react-router-dom';
import { LiveRouter } from './live-router.ts';
import { SAME_SCREEN } from './paths.ts';

interface RedirectProps {
  to: string;
  /** Only the address changes: the scroll position and the focus stay. */
  sameScreen?: boolean;
}

/** Replaces the address, unless the user is leaving: the router's `Navigate` would cancel that move. */
export function Redirect({ to, sameScreen }: RedirectProps): ReactNode {
  const router = use(LiveRouter)!;
  const drawn = useLocation();
  const isLeaving = useNavigation().state !== 'idle';
  useEffect(() => {
    const { location, navigation } = router.state;
    // All entries that the router did not make have one key.
    const hasLeft = location.key !== drawn.key || createPath(location) !== createPath(drawn);
    if (isLeaving || navigation.state !== 'idle' || hasLeft) return;
    const inPlace = sameScreen && { preventScrollReset: true, state: SAME_SCREEN };
    void router.navigate(to, { replace: true, ...inPlace });
  }, [router, to, sameScreen, drawn, isLeaving]);
  return null;
}
