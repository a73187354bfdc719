import { z } from 'zod';
import type { Enquiry } from '../domain/api/enquiries.ts';
import { SERVER_TIME, type RestDatabase, type Updates } from './rest.ts';
import { readChildren } from './schemas.ts';

/** By tracking ID. */
export const ENQUIRIES = 'Enquiries';

export const enquiryRecord = z.object({
  name: z.string(),
  email: z.string(),
  mobile: z.string(),
  city: z.string(),
  comment: z.string(),
  at: z.number(),
  closed: z.object({ at: z.number(), note: z.string() }).optional(),
});
export type StoredEnquiry = z.output<typeof enquiryRecord> & { trackingId: string };

export function enquiryUpdates(trackingId: string, enquiry: Enquiry): Updates {
  return { [`${ENQUIRIES}/${trackingId}`]: { ...enquiry, at: SERVER_TIME } };
}

/** Newest first. */
export async function latestEnquiries(rest: RestDatabase, limit: number): Promise<StoredEnquiry[]> {
  const stored = await rest.get(ENQUIRIES, { orderBy: 'at', limitToLast: limit });
  return readChildren(enquiryRecord, stored)
    .map(({ id, ...enquiry }) => ({ trackingId: id, ...enquiry }))
    .sort((a, b) => b.at - a.at);
}
