import { canManageProject, canWorkInProject, isClosed } from '@contract/projects';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Redirect } from 'wouter';
import { t } from '@contract/message-text';
import type { Project } from '@/lib/api/types';
import { useLiveRecord } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Loaded } from '@/ui/States';
import { activePeopleOf, ProjectContext } from './project-context';
import { projectQuery } from './queries';
import { isClient } from '@contract/people';

function RedirectFromLostProject({ name, to }: { name: string; to: string }): ReactNode {
  useEffect(() => toast(t('{name} is no longer available.', { name }), 'error'), [name]);
  return <Redirect replace to={to} />;
}

export function InProject({
  project,
  children,
}: {
  project: Project;
  children: ReactNode;
}): ReactNode {
  const { me } = useStudio();
  const open = useMemo(
    () => ({
      project,
      contributors: project.project_member_relations.map(({ member }) => member),
      assignable: activePeopleOf(project),
      canWork: canWorkInProject(me, project) && !isClosed(project),
      canManage: canManageProject(me, project),
      seesEstimates: !isClient(me) || project.client_sees_estimates,
      seesBacklog: !isClient(me) || project.client_sees_backlog,
    }),
    [me, project],
  );
  return <ProjectContext value={open}>{children}</ProjectContext>;
}

interface ProjectProviderProps {
  id: string;
  skeleton: ReactNode;
  /** Where to go if it is deleted or taken away. */
  exit: string;
  /** In place of "Page not found", if it was out of reach from the start. */
  missing?: ReactNode;
  children: ReactNode;
}

/** Loads a project for the screens inside it, and closes them when it is out of reach. */
export function ProjectProvider({
  id,
  skeleton,
  exit,
  missing,
  children,
}: ProjectProviderProps): ReactNode {
  const loaded = useLiveRecord(projectQuery(id));
  return (
    <Loaded from={loaded} skeleton={skeleton}>
      {(project) => {
        if (!project) return missing ?? <Redirect replace to={paths.notFound} />;
        return loaded.isGone ? (
          <RedirectFromLostProject name={project.name} to={exit} />
        ) : (
          <InProject project={project}>{children}</InProject>
        );
      }}
    </Loaded>
  );
}
