import { mailAddressSchema, mailCodeSchema, mailIdsSchema } from '../commands/mail.ts';
import { mailChoiceSchema, type InboxMail, type MailChoices, type MailEntry } from '../mail.ts';
import { call, noInput } from './call.ts';

export const mailCalls = {
  /** Whether the marketplace sends mail. Null when it cannot be asked. */
  'mail.isOn': call(noInput, 'status').returns<boolean | null>(),
  'mail.settings': call(noInput, 'mail', 'company').returns<{
    address: string | null;
    choices: MailChoices;
  }>(),
  'mail.choose': call(mailChoiceSchema).returns(),
  'mail.setAddress': call(mailAddressSchema).returns<{ needsCode: boolean }>(),
  'mail.confirmAddress': call(mailCodeSchema).returns(),
  /** Asks the marketplace. Offline it has only the failures, and `isWhole` is false. */
  'mail.list': call(noInput, 'mail', 'company').returns<{ mails: MailEntry[]; isWhole: boolean }>(),
  'mail.retry': call(mailIdsSchema).returns<number>(),
  'mail.dismiss': call(mailIdsSchema).returns(),
  /** All that the sandbox's listener has received, whoever it was for. */
  'sandbox.inbox': call(noInput, 'mail').returns<InboxMail[]>(),
};
