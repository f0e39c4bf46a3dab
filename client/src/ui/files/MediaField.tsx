import { fileIdOf } from '@contract/files';
import { LIMITS } from '@contract/limits';
import { Film, ImagePlus } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { t } from '@contract/message-text';
import { filesPasted } from '@/lib/files/pasted-images';
import { useFileList } from '@/lib/files/use-file-list';
import type { Control } from '@/lib/forms/use-form';
import { FieldError } from '../fields/Field';
import { WebLink } from '../LinkedText';
import { toggled } from '../Picker';
import { DropArea, FileButton } from './FileButton';
import { Thumbnail, Tile, Video } from './Media';
import { UploadList } from './UploadList';

const MEDIA_KINDS = {
  ANY_IMAGE: {
    title: t('Screenshots'),
    addLabel: t('Add screenshots'),
    tooManyMessage: t('At most {max} screenshots can be added', { max: LIMITS.bugMedia }),
    nameOf: (number: number) => t('Screenshot {number}', { number }),
    icon: ImagePlus,
    View: Thumbnail,
  },
  VIDEO: {
    title: t('Videos'),
    addLabel: t('Add videos'),
    tooManyMessage: t('At most {max} videos can be added', { max: LIMITS.bugMedia }),
    nameOf: (number: number) => t('Video {number}', { number }),
    icon: Film,
    View: Video,
  },
};

interface MediaFieldProps extends Control<string[]> {
  kind: keyof typeof MEDIA_KINDS;
  isReadOnly?: boolean;
}

/** Screenshots or videos: picked, dropped on it or, for screenshots, pasted outside any text. */
export function MediaField({
  kind,
  value,
  onChange,
  error,
  isReadOnly,
}: MediaFieldProps): ReactNode {
  const { title, addLabel, tooManyMessage, nameOf, icon, View } = MEDIA_KINDS[kind];
  const { uploads, ...list } = useFileList({
    value,
    onChange,
    most: LIMITS.bugMedia,
    tooManyMessage,
    itemOf: ({ url }) => url,
  });
  const add = (files: File[]): void => list.add(files, kind);

  const addPasted = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const isTakenElsewhere =
      target instanceof Element && target.closest('.rich-text, .comments, .modal');
    if (kind === 'ANY_IMAGE' && !isReadOnly && clipboardData && !isTakenElsewhere)
      add(filesPasted(clipboardData));
  });
  useEffect(() => {
    const listeners = new AbortController();
    document.addEventListener('paste', (event) => addPasted(event), { signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  if (isReadOnly && value.length === 0) return null;
  return (
    <DropArea
      className="media-field"
      role="group"
      aria-label={title}
      onFiles={isReadOnly ? undefined : add}
    >
      <div className="row">
        <h3>{title}</h3>
        {!isReadOnly && (
          <FileButton label={addLabel} icon={icon} kind={kind} isMultiple onPick={add} />
        )}
      </div>
      <ul className="tiles">
        {value.map((url, index) => {
          const name = nameOf(index + 1);
          return (
            <Tile
              key={url}
              name={name}
              onRemove={isReadOnly ? undefined : () => onChange(toggled(value, url))}
            >
              {fileIdOf(url) ? (
                <View url={url} name={name} />
              ) : (
                <span className="file-link row">
                  <WebLink href={url}>{name}</WebLink>
                </span>
              )}
            </Tile>
          );
        })}
      </ul>
      <UploadList uploads={uploads} />
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}
