import { ExternalLink, Eye, FileText, type LucideIcon, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { DOCUMENT_TYPE_LABELS } from '@contract/documents';
import { t, textOf } from '@contract/message-text';
import { isClient } from '@contract/people';
import type { Page, StudioDocument } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { useLiveList } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { AvatarGroup } from '@/ui/Avatar';
import { Button, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { FindBox } from '@/ui/fields/FindBox';
import { ListSection } from '@/ui/ListSection';
import { PageBody, Toolbar } from '@/ui/Page';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { useCanEditDocument, useDocumentActions } from './document-actions';
import { DOCUMENT_ICONS } from './DocumentFields';
import { documentsQuery } from './queries';
import '@/ui/Lanes.css';
import './Documents.css';

/** Where a link leads, or what a file is called. */
function noteOf({ url, file }: StudioDocument): string | undefined {
  if (file) return file.metadata.name;
  return url ? new URL(url).host : undefined;
}

function Row({ record, href }: { record: StudioDocument; href: string }): ReactNode {
  const { me } = useStudio();
  const actions = useDocumentActions();
  const canEdit = useCanEditDocument(record);
  const { id, type, title, url, is_pinned, is_shared } = record;
  const Icon = DOCUMENT_ICONS[type];
  return (
    <div className={useGlowClass(id, 'work-row row')}>
      <Link href={href} className="work-row-link row">
        <Icon className="muted" role="img" aria-label={textOf(DOCUMENT_TYPE_LABELS[type])} />
        <span className="work-name truncate">{title}</span>
        <span className="work-row-note truncate muted small">{noteOf(record)}</span>
        {is_shared && !isClient(me) && (
          <Chip tone="info" icon={Eye} title={t('Shared with clients')}>
            {t('Shared')}
          </Chip>
        )}
        <span className="document-edited wide-only">
          <TimeAgo instant={record.edited_at} />
        </span>
        <AvatarGroup people={[record.edited_by]} />
      </Link>
      <span className="document-tools row">
        {url && (
          <a
            className="mark-button"
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={t('Open {name} in a new tab', { name: title })}
            title={t('Open in a new tab')}
          >
            <ExternalLink aria-hidden />
          </a>
        )}
        {canEdit && (
          <button
            type="button"
            className="mark-button"
            aria-label={
              is_pinned ? t('Unpin {name}', { name: title }) : t('Pin {name}', { name: title })
            }
            title={is_pinned ? t('Unpin') : t('Pin')}
            onClick={() => actions.togglePinned(record)}
          >
            {is_pinned ? <PinOff aria-hidden /> : <Pin aria-hidden />}
          </button>
        )}
      </span>
    </div>
  );
}

interface DocumentListProps {
  /** Null for the global documents. */
  projectId: string | null;
  canAdd: boolean;
  emptyHint: string;
  /** Of a document's drawer, or with `CREATE` of a new one's. */
  hrefOf: (id: string) => string;
}

export function DocumentList({
  projectId,
  canAdd,
  emptyHint,
  hrefOf,
}: DocumentListProps): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  const title = url.text('q')?.trim() || undefined;
  const list = useLiveList(documentsQuery(projectId, title));

  const newDocument = canAdd && (
    <NewButton onClick={() => navigate(hrefOf(CREATE))}>{t('New document')}</NewButton>
  );
  const empty = title ? (
    <EmptyState icon={FileText} title={t('No document matches')}>
      <Button onClick={() => url.set({ q: null })}>{t('Show all documents')}</Button>
    </EmptyState>
  ) : (
    <EmptyState icon={FileText} title={t('No documents yet')} hint={emptyHint}>
      {newDocument}
    </EmptyState>
  );

  const section = (
    name: string,
    Icon: LucideIcon,
    records: StudioDocument[],
    total: number,
  ): ReactNode =>
    records.length > 0 && (
      <ListSection title={name} icon={<Icon className="muted" aria-hidden />} total={total}>
        {records.map((record) => (
          <Row key={record.id} record={record} href={hrefOf(record.id)} />
        ))}
      </ListSection>
    );
  const sections = ({ data, total }: Page<StudioDocument>): ReactNode => {
    const pinned = data.filter(({ is_pinned }) => is_pinned);
    return (
      <div className="stack">
        {section(t('Pinned'), Pin, pinned, pinned.length)}
        {section(t('Documents'), FileText, data.slice(pinned.length), total - pinned.length)}
        <ShowMore list={list} />
      </div>
    );
  };

  return (
    <>
      <Toolbar actions={newDocument}>
        <FindBox />
      </Toolbar>
      <PageBody>
        <Loaded from={list}>{(page) => (page.total === 0 ? empty : sections(page))}</Loaded>
      </PageBody>
    </>
  );
}
