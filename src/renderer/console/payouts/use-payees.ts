import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '../../../domain/api/index.ts';
import { callDesk } from '../../app/desk.ts';

/** The desk does not hear when these change, so each visit reads them afresh. */
export function usePayees(): UseQueryResult<Output<'payouts.list'>> {
  return useQuery({
    queryKey: ['payouts.list'],
    queryFn: () => callDesk('payouts.list'),
    gcTime: 0,
  });
}
