import { z } from 'zod';
import { personSchema } from '../../domain/api/account.ts';
import { businessDetailsSchema } from '../../domain/company.ts';
import { passwordField } from '../../domain/fields.ts';

const shared = z.object({
  person: personSchema,
  /** Empty for none. */
  password: z
    .string()
    .transform((typed) => typed || undefined)
    .pipe(passwordField.optional()),
  sellsOnly: z.boolean(),
  /** After Google: whether the mobile number should sign in too. */
  withPhone: z.boolean(),
});

const noBusiness = z.unknown().transform(() => null);

export const registerFormSchema = z.discriminatedUnion('invited', [
  z.discriminatedUnion('sellsOnly', [
    shared.extend({
      invited: z.literal(false),
      sellsOnly: z.literal(false),
      business: businessDetailsSchema,
    }),
    shared.extend({ invited: z.literal(false), sellsOnly: z.literal(true), business: noBusiness }),
  ]),
  shared.extend({ invited: z.literal(true), business: noBusiness }),
]);

export type TypedDetails = z.input<typeof registerFormSchema>;
export type Details = z.output<typeof registerFormSchema>;
