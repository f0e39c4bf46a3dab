import { fileKindOf } from '@contract/files';
import { Download, FileText, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Attachment } from '@/lib/api/types';
import { formatBytes } from '@/lib/format';
import { IconButton } from '../Button';
import { Overlay } from '../Overlay';
import './Files.css';

interface MediaProps {
  url: string;
  name: string;
}

/** A small picture that opens large. */
export function Thumbnail({ url, name }: MediaProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button type="button" className="thumbnail" title={name} onClick={() => setIsOpen(true)}>
        <img src={url} alt={name} loading="lazy" />
      </button>
      {isOpen && (
        <Overlay label={name} className="modal lightbox" onDismiss={close}>
          <div className="row">
            <h2 className="truncate">{name}</h2>
            <a className="button push-right" href={url} download>
              <Download aria-hidden />
              {t('Download')}
            </a>
            <IconButton icon={X} label={t('Close')} onClick={close} />
          </div>
          <img src={url} alt={name} />
        </Overlay>
      )}
    </>
  );
}

export function Video({ url, name }: MediaProps): ReactNode {
  return <video className="video" src={url} aria-label={name} controls preload="metadata" />;
}

export function AttachmentView({ file: { type, url, metadata } }: { file: Attachment }): ReactNode {
  if (type === 'IMAGE') return <Thumbnail url={url} name={metadata.name} />;
  if (fileKindOf(metadata.type) === 'VIDEO') return <Video url={url} name={metadata.name} />;
  return (
    <a className="file-link row" href={url} download>
      <FileText className="muted" aria-hidden />
      <span className="truncate">{metadata.name}</span>
      <span className="muted small">{formatBytes(metadata.size)}</span>
    </a>
  );
}

export function Tile({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove?: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="tile">
      {children}
      {onRemove && (
        <button
          type="button"
          className="tile-remove"
          aria-label={t('Remove {name}', { name })}
          onClick={onRemove}
        >
          <X aria-hidden />
        </button>
      )}
    </li>
  );
}

export function AttachmentList({
  files,
  onRemove,
}: {
  files: Attachment[];
  onRemove?: (file: Attachment) => void;
}): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul className="tiles">
      {files.map((file) => (
        <Tile
          key={file.url}
          name={file.metadata.name}
          onRemove={onRemove && (() => onRemove(file))}
        >
          <AttachmentView file={file} />
        </Tile>
      ))}
    </ul>
  );
}
