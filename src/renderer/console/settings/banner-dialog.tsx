import { zodResolver } from '@hookform/resolvers/zod';
import { ImageUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { BANNERS, bannerWordsSchema, type StoreBanner } from '../../../domain/marketplace-setup.ts';
import { GIFTS_ROUTE } from '../../../domain/routes.ts';
import { callDesk } from '../../app/desk.ts';
import { Form, FormActions } from '../../app/form.tsx';
import { Dialog, FileButton, Muted, Row, TextField } from '../../ui/index.ts';
import styles from './settings.module.css';
import { Refusal } from '../../../domain/refusal.ts';
import { isPage } from '../../app/is-page.ts';

export function BannerDialog({
  banner,
  onClose,
}: {
  banner: StoreBanner;
  onClose: () => void;
}): ReactNode {
  const [file, setFile] = useState<BridgeFile>();
  const form = useForm({
    resolver: zodResolver(bannerWordsSchema),
    defaultValues: banner,
    mode: 'onChange',
  });
  const { errors } = form.formState;
  const picture = file ? `data:${file.mediaType};base64,${file.base64}` : banner.picture;
  return (
    <Dialog title={banner.title ? 'Edit the banner' : 'Add a banner'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (words) => {
          if (!isPage(words.link))
            throw new Refusal('invalid', 'This app has no such page.', 'link');
          await callDesk('setup.saveBanner', { ...words, id: banner.id, picture: file?.base64 });
          onClose();
        }}
      >
        <TextField label="Headline" error={errors.title} {...form.register('title')} />
        <TextField label="Text" optional error={errors.text} {...form.register('text')} />
        <TextField
          label="Link"
          hint={`A page of this app, such as ${GIFTS_ROUTE}.`}
          error={errors.link}
          {...form.register('link')}
        />
        <Row>
          {picture && <img className={styles.picture} src={picture} alt="The banner's picture" />}
          <FileButton
            icon={ImageUp}
            accept="image/png,image/jpeg,image/webp"
            maxBytes={BANNERS.pictureBytes}
            onFile={setFile}
          >
            {picture ? 'Replace the picture' : 'Choose a picture'}
          </FileButton>
          <Muted>
            PNG, JPEG or WebP, twice as wide as high, up to {BANNERS.pictureBytes / 1024} KB.
          </Muted>
        </Row>
        <FormActions submit="Save banner" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
