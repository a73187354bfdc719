import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  useQuery,
  type Query,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Bridge, Topic } from '../../domain/api/call.ts';
import type { CallName, Input, Output } from '../../domain/api/index.ts';
import { Refusal } from '../../domain/refusal.ts';
import { useAction, type ActionOptions } from './use-action.ts';
import { noteQueued } from './when-sent.ts';

declare global {
  interface Window {
    wholesale: Bridge;
  }
}

/** The build puts `topicsOfCalls()` in its place. */
declare const CALL_TOPICS: Record<CallName, readonly Topic[]>;
const topicsOf = CALL_TOPICS;

// An answer is drawn in the task that brought it, and not a timer later.
notifyManager.setScheduler(queueMicrotask);

// The desk is on this computer and says when something changes, so nothing goes stale with time,
// and no call waits for a network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** The input may be left out where a call takes none. */
type Arguments<Name extends CallName, Rest extends unknown[] = []> =
  undefined extends Input<Name> ? [input?: Input<Name>, ...Rest] : [input: Input<Name>, ...Rest];

async function send<Name extends CallName>(name: Name, input: unknown): Promise<Output<Name>> {
  const result = await window.wholesale.call(name, input);
  if (!result.ok) throw new Refusal(result.error.code, result.error.message, result.error.field);
  noteQueued(name, result.queued);
  // Whoever signs in goes to a guarded page next, perhaps before the desk's event arrives.
  if (name.startsWith('account.') && topicsOf[name].length === 0) await refresh(['session']);
  return result.value as Output<Name>;
}

/** Makes one call. Throws a `Refusal` when the desk refuses it. */
export function callDesk<Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<Output<Name>> {
  return send(name, input);
}

interface ReadOptions {
  enabled?: boolean;
  /** Keeps the last answer on screen while a new input is being answered. */
  keepPrevious?: boolean;
}

/** Reads from the desk, and again whenever one of the call's topics changes. */
export function useDesk<Name extends CallName>(
  name: Name,
  ...[input, options]: Arguments<Name, [options?: ReadOptions]>
): UseQueryResult<Output<Name>> {
  return useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: () => send(name, input),
    enabled: options?.enabled,
    placeholderData: options?.keepPrevious ? keepPreviousData : undefined,
  } as Parameters<typeof useQuery<Output<Name>>>[0]);
}

/** Starts a read that a screen is about to need. */
export function prefetchDesk<Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<void> {
  return queryClient.prefetchQuery({ queryKey: [name, input], queryFn: () => send(name, input) });
}

type ActionInput<Name extends CallName> = Input<Name> extends undefined ? void : Input<Name>;

/** A change. Its failure is shown as a toast, unless the screen shows it itself (`quiet`). */
export function useDeskAction<Name extends CallName>(
  name: Name,
  options?: ActionOptions<ActionInput<Name>, Output<Name>>,
): UseMutationResult<Output<Name>, Error, ActionInput<Name>> {
  return useAction((input: ActionInput<Name>) => send(name, input), options);
}

const SHARED_TOPICS: readonly Topic[] = [
  'catalogue',
  'catalogue-progress',
  'settings',
  'status',
  'preferences',
  'installation',
];
const isPersonal = (topic: Topic): boolean => !SHARED_TOPICS.includes(topic);

/** Drops what was asked and answered for a user who has left. Even a search's words are theirs. */
export function forgetPersonalReads(): void {
  queryClient.getMutationCache().clear();
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  void queryClient.resetQueries({
    predicate: ({ queryKey: [name] }) =>
      name !== 'account.session' && topicsOf[name as CallName].some(isPersonal),
  });
}

async function readAgain(query: Query): Promise<void> {
  // A first read cannot be restarted, and may have been answered before the change.
  if (query.state.data === undefined) await query.promise?.catch(() => undefined);
  // A filter by key would hash the key again for every cached read, and typing caches hundreds.
  if (query.isActive())
    await queryClient.invalidateQueries({ predicate: (each) => each === query });
  else query.invalidate();
}

/** For when the window may have missed any change. Reads that failed are repeated too. */
export function refreshAll(): void {
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  void queryClient.invalidateQueries();
}

/** Repeats the reads that depend on `changed`. A change of session touches all that is personal. */
export async function refresh(changed: readonly Topic[]): Promise<void> {
  const cache = queryClient.getQueryCache();
  const isTouched = (topic: Topic): boolean =>
    changed.includes(topic) || (changed.includes('session') && isPersonal(topic));
  const reads = cache.getAll().map(async (query) => {
    const touched = topicsOf[query.queryKey[0] as CallName].filter(isTouched);
    if (touched.length === 0) return;
    // Contract prices may be in any read of the catalogue, and may be another company's by now.
    if (changed.includes('your-prices') && !query.isActive())
      return query.getObserversCount() === 0 ? cache.remove(query) : query.reset();
    // An old page of the catalogue may show for a moment on going back. An old cart may not.
    if (query.getObserversCount() === 0 && touched.some(isPersonal)) return cache.remove(query);
    return readAgain(query);
  });
  await Promise.all(reads);
}
