import { LIMITS } from '@contract/limits';
import { ImagePlus, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Attachment } from '@/lib/api/types';
import { useFileList } from '@/lib/files/use-file-list';
import type { Control } from '@/lib/forms/use-form';
import { FieldError } from '../fields/Field';
import { toggled } from '../Picker';
import { DropArea, FileButton } from './FileButton';
import { AttachmentList } from './Media';
import { UploadList } from './UploadList';

interface AttachmentsFieldProps extends Control<Attachment[]> {
  label: string;
  most?: number;
  tooManyMessage: string;
}

export function AttachmentsField({
  label,
  most = LIMITS.attachments,
  tooManyMessage,
  ...control
}: AttachmentsFieldProps): ReactNode {
  const { value, onChange, error } = control;
  const { uploads, add } = useFileList({
    ...control,
    most,
    tooManyMessage,
    itemOf: (uploaded) => uploaded,
  });

  return (
    <DropArea className="media-field" role="group" aria-label={label} onFiles={add}>
      <div className="row row-wrap">
        <h3>{label}</h3>
        <span className="row push-right">
          <FileButton
            label={t('Add images')}
            icon={ImagePlus}
            kind="IMAGE"
            isMultiple={most > 1}
            onPick={(files) => add(files, 'IMAGE')}
          />
          <FileButton label={t('Add files')} icon={Paperclip} isMultiple={most > 1} onPick={add} />
        </span>
      </div>
      <AttachmentList files={value} onRemove={(file) => onChange(toggled(value, file))} />
      <UploadList uploads={uploads} />
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}
