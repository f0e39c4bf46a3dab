import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LOGGED_KINDS } from '@contract/activity';
import { isDrawerKind } from '@contract/pages';
import { useDrawers } from '@/lib/drawers';
import type { FormStatus } from '@/lib/forms/use-form';
import { useKept } from '@/lib/forms/use-kept';
import { useLive } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { Notice } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { useRestore } from '../trash/use-restore';
import { placeQuery } from './queries';
import type { RecordProps } from './RecordParts';

interface FateProps extends RecordProps {
  /** The person has typed something that they may still save. */
  hasTyped: boolean;
}

function Deleted({ kind, record, hasTyped }: FateProps): ReactNode {
  const restore = useRestore();
  return (
    <Notice>
      Someone has deleted this {LOGGED_KINDS[kind]}.{' '}
      {hasTyped && (
        <>
          What you typed is still here.{' '}
          <button
            type="button"
            className="text-link"
            onClick={() => void restore([record.id]).catch(toastError)}
          >
            Restore it from the trash
          </button>
        </>
      )}
    </Notice>
  );
}

/** A push never closes a drawer, so the way to a converted record is offered and not taken. */
function DeletedOrConverted(props: FateProps): ReactNode {
  const { kind, record, hasTyped } = props;
  const drawers = useDrawers();
  const { data: place } = useLive(placeQuery(record.id, record.project_id));
  if (place === null) return <Deleted {...props} />;
  if (!place || place.kind === kind || !isDrawerKind(place.kind)) return null;
  return (
    <Notice tone="info">
      Someone has made this a {place.kind}. {hasTyped && 'What you typed goes with it. '}
      <Link className="text-link" replace href={drawers.hrefOf(place.kind, place.id)}>
        Open the {place.kind}
      </Link>
    </Notice>
  );
}

/** Says what became of an open record, and of what was typed in it. */
export function GoneNotice({ kind, record, form }: RecordProps & { form: FormStatus }): ReactNode {
  const { canWork } = useProject();
  // The comment box went with the record.
  const [{ draft: comment }] = useKept(`comment:${record.id}`, { draft: { content: '' } });
  const Fate = kind === 'task' || kind === 'bug' ? DeletedOrConverted : Deleted;
  return (
    <>
      <Fate kind={kind} record={record} hasTyped={canWork && (form.isDirty || !!comment.content)} />
      {comment.content && (
        <Notice tone="neutral">
          <span className="plain-text">Your unsent comment: {comment.content}</span>
        </Notice>
      )}
    </>
  );
}
