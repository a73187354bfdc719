import type { ReactNode } from 'react';
import { Badge } from '../ui/index.ts';

/** Marks a product that has only some of the words that were typed. */
export const NEAR_MATCH: ReactNode = <Badge tone="warning">Near match</Badge>;
