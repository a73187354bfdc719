import type { Enquiry } from '../../domain/api/enquiries.ts';
import type { enquiryCommands } from '../../domain/commands/support.ts';
import { HOUR } from '../../domain/dates.ts';
import { readableCode } from '../../domain/ids.ts';
import { GRIEVANCES } from '../../domain/policy.ts';
import { consoleEnquiryRoute } from '../../domain/routes.ts';
import { enquiryUpdates } from '../../marketplace/enquiry-record.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { setInInbox } from '../parties/inbox.ts';

const SHOWN_LENGTH = 200;

export function enterEnquiry(work: Work, id: string, enquiry: Enquiry, at: number): Promise<void> {
  return setInInbox(work, {
    kind: 'enquiry',
    subject: id,
    title: `${enquiry.name}, ${enquiry.city}`,
    detail: [...enquiry.comment].slice(0, SHOWN_LENGTH).join(''),
    amount: null,
    at,
    due: at + GRIEVANCES.acknowledgeHours * HOUR,
    path: consoleEnquiryRoute(id),
    byHand: true,
  });
}

export const enquiries: OfficeHandlers<typeof enquiryCommands> = {
  async 'enquiries.send'(enquiry, work) {
    const trackingId = `ENQ-${readableCode(10)}`;
    work.write(enquiryUpdates(trackingId, enquiry));
    await enterEnquiry(work, trackingId, enquiry, work.now);
    return { trackingId };
  },
};
