import { canManageProject, canWorkInProject, isClosed } from '@contract/projects';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Redirect } from 'wouter';
import type { Project } from '@/lib/api/types';
import { useLiveRecord } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { PageBody } from '@/ui/Page';
import { Loaded, Skeleton } from '@/ui/States';
import { ProjectContext } from './project-context';
import { projectQuery } from './queries';

function Gone({ name }: Project): ReactNode {
  useEffect(() => toast(`${name} is no longer available.`, 'error'), [name]);
  return <Redirect replace to={paths.tribe()} />;
}

function Open({ project, children }: { project: Project; children: ReactNode }): ReactNode {
  const { me } = useStudio();
  const open = useMemo(
    () => ({
      project,
      workers: project.project_member_relations.map(({ member }) => member),
      canWork: canWorkInProject(me, project) && !isClosed(project),
      canManage: canManageProject(me, project),
    }),
    [me, project],
  );
  return <ProjectContext value={open}>{children}</ProjectContext>;
}

/** Loads a project for the screens inside it, and closes them if it is deleted or taken away. */
export function ProjectProvider({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const loaded = useLiveRecord(projectQuery(id));
  const skeleton = (
    <PageBody>
      <Skeleton />
    </PageBody>
  );
  return (
    <Loaded from={loaded} skeleton={skeleton}>
      {(project) => {
        if (!project) return <Redirect replace to={paths.notFound} />;
        return loaded.isGone ? <Gone {...project} /> : <Open project={project}>{children}</Open>;
      }}
    </Loaded>
  );
}
