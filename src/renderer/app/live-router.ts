import { createContext } from 'react';
import type { DataRouter } from 'react-router-dom';

/** The router itself, whose state is ahead of what its hooks give. */
export const LiveRouter = createContext<DataRouter | null>(null);
