import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import type { OpenedListing } from '../../../domain/api/listings.ts';
import { LISTING_STATES } from '../../../domain/listing.ts';
import { EMPTY_FORM, listingFormSchema, type ListingForm } from '../../../domain/listing-form.ts';
import { LISTINGS_ROUTE } from '../../../domain/routes.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { Loaded } from '../../app/loaded.tsx';
import {
  Button,
  ButtonLink,
  Checkbox,
  FieldRow,
  Notice,
  Page,
  Panel,
  Row,
  Stack,
  TextArea,
  TextField,
} from '../../ui/index.ts';
import { CategoryFields, PictureFields, SpecificationFields } from './form-parts.tsx';

type Typed = Exclude<keyof ListingForm, 'images' | 'specifications' | 'nonReturnable'>;

function Editor(props: { opened?: OpenedListing & { key: string } }): ReactNode {
  // What is saved is the difference from this, so a later read must not replace it.
  const [opened] = useState(props.opened);
  const navigate = useNavigate();
  const [uploading, setUploading] = useState(0);
  const form = useForm<ListingForm>({
    resolver: zodResolver(listingFormSchema),
    defaultValues: opened?.form ?? EMPTY_FORM,
  });
  const { errors, isSubmitting, isDirty } = form.formState;
  const field = (name: Typed, label: string, more?: Partial<ComponentProps<typeof TextField>>) => (
    <TextField label={label} error={errors[name]} {...more} {...form.register(name)} />
  );
  const optional = { optional: true };
  const isLive = opened && opened.state !== 'waiting' && opened.state !== 'rejected';

  async function save(values: ListingForm): Promise<void> {
    await callDesk('listings.save', { form: values, opened });
    await navigate(`${LISTINGS_ROUTE}?q=${encodeURIComponent(values.productId)}`);
  }

  return (
    <Form form={form} onSubmit={save}>
      {opened?.reason && (
        <Notice tone="danger" title={LISTING_STATES[opened.state]}>
          {opened.reason}
        </Notice>
      )}
      {opened?.state === 'change-waiting' && (
        <Notice>This shows your change, which waits for an operator.</Notice>
      )}
      <Panel
        title="What it is"
        description={
          isLive
            ? 'A change here waits for approval. Until then buyers see the product as it was.'
            : 'Buyers see the product once an operator has approved it.'
        }
      >
        <Stack>
          {field('productName', 'Name')}
          <FieldRow>
            {field('productId', 'SKU', { readOnly: opened !== undefined })}
            {field('brand', 'Brand', optional)}
            {field('color', 'Colour', optional)}
          </FieldRow>
          <CategoryFields />
          <PictureFields
            uploading={uploading}
            onUploading={(more) => setUploading((count) => count + more)}
          />
          <TextArea
            optional
            label="Description"
            error={errors.description}
            {...form.register('description')}
          />
          {field('size', 'Sizes', { ...optional, hint: 'With commas between: S, M, L' })}
          <FieldRow>
            {field('unit', 'Sold per', { ...optional, placeholder: 'piece' })}
            {field('packSize', 'Pack size', { ...optional, hint: 'What one holds' })}
            {field('packUnit', 'Pack unit', { ...optional, hint: 'Such as piece, kg, l or m' })}
          </FieldRow>
          <FieldRow>
            {field('hsnCode', 'HSN code', { inputMode: 'numeric' })}
            {field('gstRate', 'GST rate (%)', { inputMode: 'decimal' })}
          </FieldRow>
          <FieldRow>
            {field('countryOfOrigin', 'Country of origin', optional)}
            {field('mfgDetails', 'Manufacturer', optional)}
          </FieldRow>
          <SpecificationFields />
          <Checkbox label="It cannot be returned" {...form.register('nonReturnable')} />
        </Stack>
      </Panel>
      <Panel
        title="Price and stock"
        description={isLive && 'These apply at once, also while a new pack waits for approval.'}
      >
        <Stack>
          <FieldRow>
            {field('kPrice', 'Price with GST', { leading: '₹', inputMode: 'decimal' })}
            {field('mrp', 'MRP', { leading: '₹', inputMode: 'decimal' })}
            {field('inStock', 'Stock', { inputMode: 'numeric' })}
          </FieldRow>
          {field('priceBreaks', 'Price breaks', {
            ...optional,
            hint: 'Each least quantity and its price with GST, as in 10: 95; 100: 90, or 10: 5%. All sizes count together.',
          })}
          <FieldRow>
            {field('minOrderQty', 'Minimum order', { ...optional, placeholder: '1' })}
            {field('leadDays', 'Lead time', { ...optional, hint: 'Days from order to dispatch' })}
          </FieldRow>
        </Stack>
      </Panel>
      <Row justify="end">
        <ButtonLink to={LISTINGS_ROUTE}>Cancel</ButtonLink>
        <Button
          type="submit"
          variant="primary"
          busy={isSubmitting}
          disabled={uploading > 0 || (opened && !isDirty)}
        >
          {opened ? 'Save' : 'Send for approval'}
        </Button>
      </Row>
    </Form>
  );
}

function Frame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title} crumbs={[{ label: 'Listings', to: LISTINGS_ROUTE }, { label: title }]}>
      {children}
    </Page>
  );
}

export function NewListingPage(): ReactNode {
  return (
    <Frame title="Add a product">
      <Editor />
    </Frame>
  );
}

export function EditListingPage(): ReactNode {
  const key = useParams().key!;
  const [visit] = useState(Math.random);
  const read = useDesk('listings.open', { key, visit });
  return (
    <Frame title="Edit product">
      <Loaded query={read}>{(opened) => <Editor key={key} opened={{ ...opened, key }} />}</Loaded>
    </Frame>
  );
}
