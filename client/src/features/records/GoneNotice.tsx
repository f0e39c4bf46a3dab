import { type ReactNode, useContext } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { isDrawerKind, type KindName, nounOf } from '@contract/record-kinds';
import type { Attachment } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { FormStatus } from '@/lib/forms/use-form';
import { useKept } from '@/lib/forms/use-kept';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { Notice } from '@/ui/States';
import { ProjectContext } from '../projects/project-context';
import { useRestoreWithParent } from '../trash/use-restore';
import { placeQuery } from './queries';

interface GoneProps {
  kind: KindName;
  record: { id: string; project_id: string | null };
}

interface ReasonProps extends GoneProps {
  /** The user has typed something that they may still save. */
  hasTyped: boolean;
}

function Deleted({ kind, record, hasTyped }: ReasonProps): ReactNode {
  const restore = useRestoreWithParent();
  return (
    <Notice>
      {t('Someone has deleted this {noun}.', { noun: nounOf(kind) })}{' '}
      {hasTyped && (
        <>
          {t('What you typed is still here.')}{' '}
          <button
            type="button"
            className="text-link"
            onClick={() => void restore([record.id]).catch(toastError)}
          >
            {t('Restore it from the trash')}
          </button>
        </>
      )}
    </Notice>
  );
}

/** Links to a converted record instead of redirecting, since a push must not close a drawer. */
function DeletedOrConverted(props: ReasonProps): ReactNode {
  const { kind, record, hasTyped } = props;
  const drawers = useDrawers();
  const { data: place } = useLive(placeQuery(record.id, record.project_id ?? undefined));
  const { deletedIds } = useLiveCache();
  if (place === null && deletedIds.has(record.id)) return <Deleted {...props} />;
  if (place === null)
    return (
      <Notice>
        {t('This {noun} has been deleted, or you may no longer see it.', { noun: nounOf(kind) })}{' '}
        {hasTyped && t('What you typed is still here.')}
      </Notice>
    );
  if (!place || place.kind === kind || !isDrawerKind(place.kind)) return null;
  return (
    <Notice tone="info">
      {t('Someone has made this a {noun}.', { noun: nounOf(place.kind) })}{' '}
      {hasTyped && `${t('What you typed goes with it.')} `}
      <Link className="text-link" replace href={drawers.hrefOf(place.kind, place.id)}>
        {t('Open the {noun}', { noun: nounOf(place.kind) })}
      </Link>
    </Notice>
  );
}

/** The notice is at the top, and the user may be far below, where the comment box was. */
const scrollToTop = (notice: HTMLElement | null): void =>
  notice?.closest('.drawer-body')?.scrollTo({ top: 0 });

/** The part of the comment box's stored draft that is shown here. */
interface UnsentComment {
  content: string;
  attachments: Attachment[];
}

const NO_COMMENTS: { draft: UnsentComment; unconfirmed: UnsentComment[] } = {
  draft: { content: '', attachments: [] },
  unconfirmed: [],
};

const inWords = ({ content, attachments }: UnsentComment): string =>
  [content.trim(), ...attachments.map(({ metadata }) => metadata.name)].filter(Boolean).join('\n');

/** Explains that the open record was deleted or converted, and shows any unsent comments. */
export function GoneNotice({ kind, record, form }: GoneProps & { form: FormStatus }): ReactNode {
  // Outside a project, only someone who may edit can have typed.
  const canWork = useContext(ProjectContext)?.canWork ?? true;
  // The comment box is unmounted with the record, so its draft is read from storage.
  const [{ draft, unconfirmed }] = useKept(`comment:${record.id}`, NO_COMMENTS);
  const comments = [...unconfirmed, draft].map(inWords).filter(Boolean);
  const hasTyped = canWork && (form.isDirty || comments.length > 0);
  const Reason = kind === 'task' || kind === 'bug' ? DeletedOrConverted : Deleted;
  return (
    <div ref={scrollToTop} className="stack">
      <Reason kind={kind} record={record} hasTyped={hasTyped} />
      {comments.map((comment, index) => (
        <Notice key={index} tone="neutral">
          <span className="plain-text">{t('Your unsent comment: {comment}', { comment })}</span>
        </Notice>
      ))}
    </div>
  );
}
