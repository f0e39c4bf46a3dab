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

/**
 * Says what became of an open record, and of what was typed in it. A push never closes a drawer, so
 * the way to a converted record is offered and not taken.
 */
export function GoneNotice({ kind, record, form }: RecordProps & { form: FormStatus }): ReactNode {
  const drawers = useDrawers();
  const { canWork } = useProject();
  const restore = useRestore();
  const { data: place } = useLive(placeQuery(record.id, record.project_id));
  const [{ draft: comment }] = useKept(`comment:${record.id}`, { draft: { content: '' } });
  const hasTyped = form.isDirty || !!comment.content;

  if (place === null)
    return (
      <>
        <Notice>
          Someone has deleted this {LOGGED_KINDS[kind]}.{' '}
          {hasTyped && canWork && (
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
        {comment.content && (
          <Notice tone="neutral">
            <span className="plain-text">Your unsent comment: {comment.content}</span>
          </Notice>
        )}
      </>
    );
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
