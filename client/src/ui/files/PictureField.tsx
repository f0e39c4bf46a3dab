import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { scaledIfImage } from '@/lib/files/pasted-images';
import type { Control } from '@/lib/forms/use-form';
import { useUploads } from '@/lib/uploads/uploads';
import { Avatar } from '../Avatar';
import { Button } from '../Button';
import { FieldError } from '../fields/Field';
import { FileButton } from './FileButton';
import { UploadList } from './UploadList';

const LABELS = {
  avatar: { upload: t('Upload avatar'), change: t('Change avatar') },
  logo: { upload: t('Upload logo'), change: t('Change logo') },
};

interface PictureFieldProps extends Control<string | null> {
  kind: keyof typeof LABELS;
  of: { id: string; name: string };
  isSquare?: boolean;
}

export function PictureField({
  kind,
  of,
  isSquare,
  value,
  onChange,
  error,
}: PictureFieldProps): ReactNode {
  const uploads = useUploads();
  const pick = async ([file]: File[]): Promise<void> => {
    uploads.dismissFailures();
    const uploaded = file && (await uploads.send(await scaledIfImage(file), 'IMAGE'));
    if (uploaded) onChange(uploaded.url);
  };
  return (
    <div className="picture-field">
      <div className="row">
        <Avatar of={{ id: of.id, name: of.name, avatar: value }} isSquare={isSquare} />
        <FileButton
          label={LABELS[kind][value ? 'change' : 'upload']}
          icon={ImagePlus}
          kind="IMAGE"
          onPick={(files) => void pick(files)}
        />
        {value && (
          <Button variant="ghost" onClick={() => onChange(null)}>
            {t('Remove')}
          </Button>
        )}
      </div>
      <UploadList uploads={uploads} />
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
