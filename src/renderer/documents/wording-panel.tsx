import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Site } from '../../domain/company.ts';
import { wordingSchema, type Wording } from '../../domain/stationery.ts';
import { callDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Panel, Row, TextArea } from '../ui/index.ts';

interface WordingPanelProps {
  wording: Wording;
  sites: readonly Site[];
}

function WordingForm({ wording, sites }: WordingPanelProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(wordingSchema),
    values: {
      terms: wording.terms,
      instructions: wording.instructions,
      sites: sites.map(({ id }) => ({
        siteId: id,
        instructions: wording.sites.find(({ siteId }) => siteId === id)?.instructions ?? '',
      })),
    },
    resetOptions: { keepDirtyValues: true },
  });
  const { errors, isSubmitting } = form.formState;

  async function save(values: Wording): Promise<void> {
    await callDesk('documents.saveWording', values);
    toastWhenSent('documents.saveWording', 'Terms and instructions saved');
  }

  return (
    <Form form={form} onSubmit={save}>
      <TextArea
        label="Terms and conditions"
        optional
        rows={6}
        error={errors.terms}
        {...form.register('terms')}
      />
      <TextArea
        label="Delivery instructions for every site"
        optional
        rows={2}
        error={errors.instructions}
        {...form.register('instructions')}
      />
      {sites.map(({ id, name }, at) => (
        <TextArea
          key={id}
          label={`Further instructions for ${name}`}
          optional
          rows={2}
          error={errors.sites?.[at]?.instructions}
          {...form.register(`sites.${at}.instructions`)}
        />
      ))}
      <Row justify="end">
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Save terms and instructions
        </Button>
      </Row>
    </Form>
  );
}

export function WordingPanel(props: WordingPanelProps): ReactNode {
  return (
    <Panel
      title="Terms and delivery instructions"
      description="Printed on purchase orders. Each order keeps those that it was placed with."
    >
      {/* Fields go by position, so what is typed must not outlast a change of the sites. */}
      <WordingForm key={props.sites.map(({ id }) => id).join()} {...props} />
    </Panel>
  );
}
