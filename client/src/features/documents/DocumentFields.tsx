import { FileText, Link2, type LucideIcon, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { DOCUMENT_MESSAGES, type DocumentType, problemWithUrl } from '@contract/documents';
import { t } from '@contract/message-text';
import { webAddressOf } from '@contract/text';
import type { StudioDocument } from '@/lib/api/types';
import type { Form, FormErrors } from '@/lib/forms/use-form';
import { useUploads } from '@/lib/uploads/uploads';
import type { FieldViews } from '@/ui/ConflictDialog';
import { FieldError } from '@/ui/fields/Field';
import { LinkField } from '@/ui/fields/TextField';
import { DropArea, FileButton } from '@/ui/files/FileButton';
import { AttachmentView } from '@/ui/files/Media';
import { UploadList } from '@/ui/files/UploadList';
import { WebLink } from '@/ui/LinkedText';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import './Documents.css';

export type DocumentValues = Pick<
  StudioDocument,
  'type' | 'title' | 'content' | 'url' | 'file' | 'is_pinned' | 'is_shared'
>;

export const DOCUMENT_ICONS: Record<DocumentType, LucideIcon> = {
  TEXT: FileText,
  LINK: Link2,
  FILE: Paperclip,
};

export const validateDocument = ({
  type,
  title,
  url,
}: DocumentValues): FormErrors<DocumentValues> => ({
  title: !title.trim() && DOCUMENT_MESSAGES.titleRequired,
  url: problemWithUrl(type, url?.trim() ?? null),
});

function Target({ url, file }: Pick<DocumentValues, 'url' | 'file'>): ReactNode {
  return (
    url && (
      <div className="document-target">
        {file ? <AttachmentView file={file} /> : <WebLink href={url} />}
      </div>
    )
  );
}

export const DOCUMENT_FIELD_VIEWS: FieldViews<DocumentValues> = {
  title: [t('Title')],
  content: [t('Content'), (content) => content && <RichTextView value={content} />],
  url: [t('Link or file'), (url, { file }) => <Target url={url} file={file} />],
};

export function DocumentView({
  of,
}: {
  of: Pick<DocumentValues, 'content' | 'url' | 'file'>;
}): ReactNode {
  return (
    <>
      <Target url={of.url} file={of.file} />
      {of.content && <RichTextView value={of.content} />}
      {!of.content && !of.url && <p className="muted">{t('Nothing is written here.')}</p>}
    </>
  );
}

function FileField({ form }: { form: Form<DocumentValues> }): ReactNode {
  const uploads = useUploads();
  const { url, file } = form.values;
  const { error } = form.field('url');

  const upload = async ([picked]: File[]): Promise<void> => {
    uploads.dismissFailures();
    const uploaded = picked && (await uploads.send(picked));
    if (uploaded) form.set({ url: uploaded.url, file: uploaded });
  };
  const add = (files: File[]): void => void upload(files);

  return (
    <DropArea className="document-file stack" role="group" aria-label={t('File')} onFiles={add}>
      <Target url={url} file={file} />
      <div className="row">
        <FileButton
          label={file ? t('Replace the file') : t('Choose a file')}
          icon={Paperclip}
          onPick={add}
        />
        <span className="muted small wide-only">{t('or drop one here')}</span>
      </div>
      <UploadList uploads={uploads} />
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}

/** A link or a file may have notes below it. */
export function DocumentFields({ form }: { form: Form<DocumentValues> }): ReactNode {
  const { type, url } = form.values;
  const href = webAddressOf(url?.trim() ?? '');
  return (
    <>
      {type === 'LINK' && (
        <LinkField
          label={t('Link')}

          autoComplete="off"

          hint={href && <WebLink href={href}>{t('Open the link')}</WebLink>}
          {...form.field('url')}
        />
      )}
      {type === 'FILE' && <FileField form={form} />}
      <RichTextField
        key={type}
        label={t('Content')}
        prompt={type === 'TEXT' ? t('Start writing') : t('Add notes')}
        {...form.field('content')}
      />
    </>
  );
}
