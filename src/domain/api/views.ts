import { z } from 'zod';
import { keyField, requiredText } from '../fields.ts';
import { VIEW_LIMITS, type SavedView } from '../tables.ts';
import { call } from './call.ts';

const ofScreen = z.object({ screen: z.string().min(1).max(VIEW_LIMITS.screen) });

export const viewSchema = ofScreen.extend({
  name: requiredText(VIEW_LIMITS.name),
  query: z.string().max(VIEW_LIMITS.query, 'This search is too long to save.'),
});

export const viewCalls = {
  /** The user's own, by name. */
  'views.list': call(ofScreen, 'views').returns<SavedView[]>(),
  /** Replaces the screen's view of that name, in any case. */
  'views.save': call(viewSchema).returns(),
  'views.remove': call(z.object({ id: keyField })).returns(),
};
