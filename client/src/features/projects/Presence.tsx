import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { t } from '@contract/message-text';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { AvatarGroup } from '@/ui/Avatar';
import { useProject } from './project-context';
import './Presence.css';

/** Reports this tab as viewing the project or record, and shows who else is. */
export function Presence({ recordId = null }: { recordId?: string | null }): ReactNode {
  const { me } = useStudio();
  const projectId = useProject().project.id;
  const { presence } = useLiveCache();
  const latest = useSyncExternalStore(presence.subscribe, () => presence.latest);
  useEffect(
    () => presence.enter({ project_id: projectId, record_id: recordId }),
    [presence, projectId, recordId],
  );

  if (latest?.project_id !== projectId || (recordId && latest.record_id !== recordId)) return null;
  const others = latest.people.filter(
    ({ id, is_in_record }) => id !== me.id && (is_in_record || !recordId),
  );
  return (
    others.length > 0 && (
      <span className="presence">
        <AvatarGroup people={others} most={4} caption={t('Also here')} />
      </span>
    )
  );
}
