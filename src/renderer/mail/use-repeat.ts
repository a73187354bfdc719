import { useEffect } from 'react';

const EVERY = 2_000;

/** For a read of which the desk announces no change. */
export function useRepeat({ refetch }: { refetch(): unknown }, isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    const timer = setInterval(refetch, EVERY);
    return () => clearInterval(timer);
  }, [refetch, isWanted]);
}
