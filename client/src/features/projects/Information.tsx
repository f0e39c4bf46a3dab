import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { isClient } from '@contract/people';
import { isClosed, overseesAllProjects, PROJECT_MESSAGES } from '@contract/projects';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, useLocation } from 'wouter';
import { msg } from '@contract/messages';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { Slot } from '@/lib/registry/Slot';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { Fact, Properties } from '@/ui/fields/Field';
import { PageBody } from '@/ui/Page';
import { PriorityName } from '@/ui/Priority';
import { Notice } from '@/ui/States';
import { DiscordPanel } from './DiscordPanel';
import { EditProjectDrawer } from './EditProjectDrawer';
import { TRASH_NOTE, useDeletedToast } from '../trash/use-restore';
import { useProject } from './project-context';
import {
  MANAGEMENT_LABELS,
  ProjectStatusChip,
  TYPE_LABELS,
  VISIBILITY_LABELS,
} from './project-labels';
import { ProjectPeople } from './ProjectPeople';
import { ProjectProgress } from './ProjectProgress';
import './Information.css';

function Details(): ReactNode {
  const { project, canManage } = useProject();
  return (
    <Properties>
      <Fact label={t('Status')}>
        <ProjectStatusChip status={project.status} />
      </Fact>
      <Fact label={t('Priority')}>
        <PriorityName priority={project.priority} />
      </Fact>
      {!isClient(useStudio().me) && <Fact label={t('Tribe')}>{project.tribe?.name}</Fact>}
      <Fact label={t('Prefix')}>{project.prefix}</Fact>
      <Fact label={t('Type')}>{TYPE_LABELS[project.type]}</Fact>
      {/* Hidden from clients, who would read "Public" as visible to the world. */}
      {!isClient(useStudio().me) && (
        <Fact label={t('Visibility')}>{VISIBILITY_LABELS[project.visibility]}</Fact>
      )}
      <Fact label={t('Managed by')}>{MANAGEMENT_LABELS[project.management_type]}</Fact>
      <Fact label={t('Start date')}>{formatDay(project.start_date)}</Fact>
      <Fact label={t('Duration')}>
        {project.duration &&
          t('{count, plural, one {# week} other {# weeks}}', { count: project.duration })}
      </Fact>
      <Fact label={t('Teams')}>{project.teams.map(({ name }) => name).join(', ')}</Fact>
      {project.github_repo_name && <Fact label={t('Repository')}>{project.github_repo_name}</Fact>}
      {canManage && (
        <Fact label={t('Credits')}>
          {typeof project.total_credits === 'number'
            ? formatNumber(project.total_credits)
            : undefined}
        </Fact>
      )}
    </Properties>
  );
}

function DeleteButton(): ReactNode {
  const api = useApi();
  const { project } = useProject();
  const [, navigate] = useLocation();

  const toastDeleted = useDeletedToast();

  const remove = async (): Promise<void> => {
    const { name } = project;
    const warning = t('The system will no longer contain {name}, its goals or its tasks.', {
      name,
    });
    if (!(await confirmDeletion(msg('project'), `${warning} ${TRASH_NOTE}`))) return;
    // Navigate first, or this page would report its own project as deleted.
    navigate(paths.tribe());
    await api.delete('/v1/projects/{id}', { id: project.id });
    toastDeleted(t('{name} has been deleted.', { name }), project.id);
  };
  return (
    <Button variant="ghost" icon={Trash2} className="inline-start" action={remove}>
      {t('Delete project')}
    </Button>
  );
}

export default function Information(): ReactNode {
  const { me } = useStudio();
  const { project, canManage } = useProject();
  const url = useUrlState();
  const editPath = `${paths.project(project.id)}/edit`;

  return (
    <PageBody>
      <div className="information one-column">
        <div className="stack">
          {isClosed(project) && <Notice tone="warning">{textOf(PROJECT_MESSAGES.closed)}</Notice>}
          <section className="panel">
            <h2>{t('About')}</h2>
            <p className={project.description ? 'plain-text' : 'muted'}>
              {project.description ?? t('No description')}
            </p>
          </section>
          <ProjectProgress />
          <Slot name="project-information" />
          <ProjectPeople />
        </div>
        <div className="stack">
          <section className="panel">
            <div className="row">
              <h2>{t('Details')}</h2>
              {canManage && (
                <Button icon={Pencil} className="push-right" onClick={() => url.go(editPath)}>
                  {t('Edit project')}
                </Button>
              )}
            </div>
            <Details />
          </section>
          {canManage && <DiscordPanel />}
          {overseesAllProjects(me) && <DeleteButton />}
        </div>
      </div>
      {canManage && (
        <Route path={editPath}>
          <EditProjectDrawer onClose={() => url.go(paths.project(project.id))} />
        </Route>
      )}
    </PageBody>
  );
}
