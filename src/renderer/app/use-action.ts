import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { toast } from '../ui/toast.tsx';
import { useDepartures } from '../ui/user-store.ts';

export interface ActionOptions<Given, Result> {
  /** The screen shows a failure itself, for as long as it is open. */
  quiet?: boolean;
  /**
   * For what must follow even if the user has gone to another screen: a file, or word of the outcome.
   * The callbacks of `mutate` are dropped then, and suit only what changes the screen itself.
   */
  onDone?: (result: Result, given: Given) => unknown;
}

/** Work whose outcome reaches its user wherever they are by then, and nobody after their logout. */
export function useAction<Given, Result>(
  run: (given: Given) => Promise<Result>,
  { quiet = false, onDone }: ActionOptions<Given, Result> = {},
): UseMutationResult<Result, Error, Given> {
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  const isSameUser = (departures: unknown): boolean => departures === useDepartures.getState();
  return useMutation<Result, Error, Given>({
    mutationFn: (given) => run(given),
    onMutate: () => useDepartures.getState(),
    onSuccess: (result, given, began) => isSameUser(began) && onDone?.(result, given),
    onError(error, _given, began) {
      if (isSameUser(began) && !(quiet && isOpen.current)) toast.error(error.message);
    },
  });
}
