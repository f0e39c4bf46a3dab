import { ChevronRight, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { DocumentVersion, StudioDocument } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { LoadedItems } from '@/ui/LoadedList';
import { TextChanges } from '@/ui/rich-text/TextChanges';
import { Instant } from '@/ui/Time';
import { DocumentView } from './DocumentFields';
import { versionsQuery } from './queries';

interface VersionsProps {
  record: StudioDocument;
  /** Absent for someone who may only read. */
  onRestore?: (revision: number) => void;
}

function Version({
  version,
  previous,
  record,
  onRestore,
}: VersionsProps & { version: DocumentVersion; previous?: DocumentVersion }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [showsChanges, setShowsChanges] = useState(false);
  const hasChanges = !!previous && previous.content !== version.content;
  const { revision, restored_from, created_by, created_at } = version;
  const isCurrent = revision === record.revision;
  return (
    <li className="document-version">
      <button
        type="button"
        className="row row-wrap"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <ChevronRight className="fold-mark muted" aria-hidden />
        <strong>{t('Version {revision}', { revision })}</strong>
        {isCurrent && <Chip tone="brand">{t('Current')}</Chip>}
        {restored_from && <Chip>{t('From version {revision}', { revision: restored_from })}</Chip>}
        <span className="muted small push-right">
          {created_by.name} · <Instant of={created_at} />
        </span>
      </button>
      {isOpen && (
        <div className="stack">
          <h3 className="plain-text">{version.title}</h3>
          {showsChanges && previous ? (
            <TextChanges before={previous.content} after={version.content} />
          ) : (
            <DocumentView of={version} />
          )}
          <div className="row row-wrap">
            {hasChanges && (
              <Button onClick={() => setShowsChanges(!showsChanges)}>
                {showsChanges ? t('Show the whole text') : t('Show changes')}
              </Button>
            )}
            {onRestore && !isCurrent && (
              <Button icon={Undo2} onClick={() => onRestore(revision)}>
                {t('Restore this version')}
              </Button>
            )}
          </div>
        </div>
      )}
    </li>
  );
}

export function Versions(props: VersionsProps): ReactNode {
  const { project_id, id, revision } = props.record;
  const list = usePaged(versionsQuery(project_id, id));
  return (
    <div>
      <LoadedItems as="ol" label={t('Versions')} from={list} skeletonRows={Math.min(revision, 6)}>
        {(version, index, all) => (
          <Version key={version.id} version={version} previous={all[index + 1]} {...props} />
        )}
      </LoadedItems>
    </div>
  );
}
