import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { Button } from '@/ui/Button';
import { useProject } from '../projects/project-context';
import { tagsQuery } from './queries';
import { TagChips } from './TagChips';
import { TagsModal } from './TagsModal';

export default function TagsPanel(): ReactNode {
  const { project, canWork } = useProject();
  const tags = useLive(tagsQuery(project.id)).data?.data ?? [];
  const [isEditing, setIsEditing] = useState(false);
  if (!canWork) return null;
  return (
    <section className="panel" aria-label={t('Tags')}>
      <div className="row">
        <h2>{t('Tags')}</h2>
        <Button className="push-right" onClick={() => setIsEditing(true)}>
          {t('Edit tags')}
        </Button>
      </div>
      <div className="row row-wrap">
        {tags.map((tag) => (
          <TagChips key={tag.id} tags={[tag]} />
        ))}
        {tags.length === 0 && <span className="muted">{t('None')}</span>}
      </div>
      {isEditing && <TagsModal onClose={() => setIsEditing(false)} />}
    </section>
  );
}
