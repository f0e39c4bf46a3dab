import { DEFAULT_PRIORITY } from '@contract/priority';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { addressesToInvite, type ProjectValues, validateProject } from './project-values';
import { ProjectFields } from './ProjectFields';

export default function NewProjectDrawer(): ReactNode {
  const api = useApi();
  const url = useUrlState();
  const [, navigate] = useLocation();
  const { me, tribes, today } = useStudio();

  const form = useForm<ProjectValues>({
    draftKey: 'new-project',
    record: {
      name: '',
      prefix: '',
      description: null,
      logo: null,
      status: 'IN_PROGRESS',
      priority: DEFAULT_PRIORITY,
      type: 'EXTERNAL',
      visibility: 'PUBLIC',
      management_type: 'GOAL',
      extra_statuses: [],
      client_sees_estimates: true,
      client_sees_backlog: true,
      client_sees_credits: false,
      tracks_time: false,
      tribe_id: tribes.find(({ slug }) => slug === url.text('tribe'))?.id ?? null,
      start_date: today,
      duration: null,
      total_credits: null,
      github_repo_name: null,
      discord_channel_info: null,
      project_manager_id: me.id,
      product_owner_id: null,
      tech_lead_id: null,
      qc_id: null,
      member_ids: [],
      freelancer_ids: [],
      team_ids: [],
      stakeholder_emails: [],
      members_roles: [],
    },
    validate: validateProject,
    submit: async ({ values, idempotencyKey }) => {
      const body = { ...values, prefix: values.prefix || undefined };
      const project = await api.post('/v1/projects', { body, key: idempotencyKey });
      toast(t('Project has been created'));
      // The Information tab offers to invite the clients who have no account yet.
      const tab = addressesToInvite(project).length > 0 ? '?t=information' : '';
      navigate(paths.project(project.id) + tab, { replace: true });
    },
  });

  return (
    <Drawer
      label={t('New project')}
      createLabel={t('Create')}
      isNarrow
      form={form}
      onClose={() => url.go(paths.projects)}
    >
      <ProjectFields form={form} />
    </Drawer>
  );
}
