import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Uploads } from '@/lib/uploads/uploads';
import { Button, IconButton } from '../Button';
import { Progress } from '../Progress';
import './Files.css';

export function UploadList({ uploads }: { uploads: Uploads }): ReactNode {
  if (uploads.list.length === 0) return null;
  return (
    <ul className="uploads">
      {uploads.list.map(({ id, name, progress, error, cancel, retry }) => (
        <li key={id} className="row small">
          {error ? (
            <span className="field-error" role="alert">
              {name}: {error}
            </span>
          ) : (
            <>
              <span className="truncate">{name}</span>
              <Progress label={t('Uploading {name}', { name })} done={progress} total={1} />
              <span className="muted">{Math.round(progress * 100)}%</span>
            </>
          )}
          {retry && (
            <Button aria-label={t('Retry {name}', { name })} onClick={retry}>
              {t('Retry')}
            </Button>
          )}
          <IconButton
            className="push-right"
            icon={X}
            label={error ? t('Dismiss {name}', { name }) : t('Cancel uploading {name}', { name })}
            onClick={cancel}
          />
        </li>
      ))}
    </ul>
  );
}
