import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { isStaff } from '@contract/people';
import { projectProcessesPath } from '@contract/pages';
import { useProject } from '@/features/projects/project-context';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { ProcessList } from './ProcessList';

export default function ProjectProcesses(): ReactNode {
  const { project, canWork } = useProject();
  const { me } = useStudio();
  const path = projectProcessesPath(project.id);
  const [, open] = useRoute<{ id: string }>(`${path}/:id`);
  return (
    <ProcessList
      projectId={project.id}
      canCreate={canWork && isStaff(me)}
      path={path}
      home={paths.project(project.id)}
      openId={open?.id}
    />
  );
}
