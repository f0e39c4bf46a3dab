import { type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { canWorkInProject, isClosed } from '@contract/projects';
import type { DrawerKind } from '@contract/record-kinds';
import type { Profile, Project } from '@/lib/api/types';
import { paths } from '@/lib/paths';
import type { KindConfig, NewDrawerProps } from '@/lib/registry/feature';
import { useRegistry } from '@/lib/registry/registry';
import { useStudio } from '@/lib/studio';
import { useProject } from '../projects/project-context';
import { usePlanningWeek } from '../weeks/WeekSwitcher';

export function canCreateIn(project: Project, me: Profile, kind: KindConfig = {}): boolean {
  const { NewDrawer, existsIn = () => true, canCreate = canWorkInProject } = kind;
  return !!NewDrawer && existsIn(project) && canCreate(me, project) && !isClosed(project);
}

type Props = Pick<NewDrawerProps, 'parentIds' | 'onClose'> & { kind: DrawerKind };

export function NewRecordDrawer({ kind, ...props }: Props): ReactNode {
  const { me } = useStudio();
  const { project } = useProject();
  const week = usePlanningWeek();
  const config = useRegistry().kinds[kind];
  if (!config?.NewDrawer || !canCreateIn(project, me, config))
    return <Redirect replace to={paths.notFound} />;
  return <config.NewDrawer projectId={project.id} week={week} {...props} />;
}
