import { type ReactNode, useState } from 'react';
import { fileIdOf } from '@contract/files';
import { t } from '@contract/message-text';
import { TaskCard, type TaskItemProps } from '@/features/tasks/TaskCard';

/** A picture is shown; a link or a text is quoted. */
function Preview({ value }: { value: string }): ReactNode {
  const [isPicture, setIsPicture] = useState(true);
  if (!fileIdOf(value)) return <span className="design-quote small truncate">{value}</span>;
  if (!isPicture) return <span className="design-quote small">{t('A file was handed in')}</span>;
  return (
    <img
      className="design-preview"
      src={value}
      alt=""
      loading="lazy"
      draggable={false}
      onError={() => setIsPicture(false)}
    />
  );
}

export function DesignCard({
  projectName,
  ...card
}: TaskItemProps & { projectName?: string }): ReactNode {
  const { value } = card.task.deliverable;
  return (
    <TaskCard {...card}>
      <span className="muted small truncate">{projectName}</span>
      {value && <Preview key={value} value={value} />}
    </TaskCard>
  );
}
