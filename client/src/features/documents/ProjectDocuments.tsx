import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { useProject } from '@/features/projects/project-context';
import { useDrawers } from '@/lib/drawers';
import { useStudio } from '@/lib/studio';
import { DocumentList } from './DocumentList';

export default function ProjectDocuments(): ReactNode {
  const { project, canWork } = useProject();
  const drawers = useDrawers();
  const emptyHint = isClient(useStudio().me)
    ? t('What the team shares with you will appear here.')
    : t("Keep the project's texts, links and files here, and share some with its clients.");
  return (
    <DocumentList
      projectId={project.id}
      canAdd={canWork}
      emptyHint={emptyHint}
      hrefOf={(id) => drawers.hrefOf('document', id)}
    />
  );
}
