import { formatDay } from '@contract/dates';
import { PRIORITY_LABELS } from '@contract/priority';
import { PROJECT_STATUS_LABELS } from '@contract/projects';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { mergePlainText } from '@/lib/merge/merge-text';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Avatar } from '@/ui/Avatar';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { memberOptionsQuery, teamsQuery } from '../members/queries';
import { useProject } from './project-context';
import { MANAGEMENT_LABELS, LEAD_LABELS, TYPE_LABELS, VISIBILITY_LABELS } from './project-labels';
import { type ProjectValues, validateProject } from './project-values';
import { ProjectFields } from './ProjectFields';
import { projectRolesQuery } from './queries';
import { withDecimalMark } from '@contract/numbers';

function useFieldViews(): FieldViews<ProjectValues> {
  const everything = [
    ...useStudio().tribes,
    ...(useLive(memberOptionsQuery).data?.data ?? []),
    ...(useLive(teamsQuery).data?.data ?? []),
    ...(useLive(projectRolesQuery).data?.data ?? []),
  ];
  const names = (ids: string | string[] | null): string =>
    everything
      .filter(({ id }) => [ids].flat().includes(id))
      .map(({ name }) => name)
      .join(', ');
  const shownOrHidden = (isShown: boolean): string =>
    isShown ? t('Shown to clients') : t('Hidden from clients');

  return {
    name: [t('Name')],
    prefix: [t('Prefix')],
    description: [t('Description')],
    logo: [t('Logo'), (logo, { name }) => logo && <Avatar of={{ id: '', name, logo }} isSquare />],
    status: [t('Status'), (status) => textOf(PROJECT_STATUS_LABELS[status])],
    priority: [t('Priority'), (priority) => textOf(PRIORITY_LABELS[priority])],
    type: [t('Type'), (type) => TYPE_LABELS[type]],
    visibility: [t('Visibility'), (visibility) => VISIBILITY_LABELS[visibility]],
    management_type: [t('Managed by'), (type) => MANAGEMENT_LABELS[type]],
    extra_statuses: [
      t('Extra board columns'),
      (statuses) => statuses.map((status) => textOf(TASK_STATUS_LABELS[status])).join(', '),
    ],
    client_sees_estimates: [t('Estimations'), shownOrHidden],
    client_sees_backlog: [t('Backlog'), shownOrHidden],
    client_sees_credits: [t('Credits left'), shownOrHidden],
    tracks_time: [t('Timesheets'), (isOn) => (isOn ? t('Yes') : t('No'))],
    tribe_id: [t('Tribe'), names],
    start_date: [t('Start date'), formatDay],
    duration: [t('Duration in weeks')],
    total_credits: [
      t('Credits'),
      (credits) => (typeof credits === 'number' ? withDecimalMark(credits) : undefined),
    ],
    github_repo_name: [t('Repository')],
    discord_channel_info: [t('Discord webhook')],
    project_manager_id: [LEAD_LABELS.project_manager_id, names],
    product_owner_id: [LEAD_LABELS.product_owner_id, names],
    tech_lead_id: [LEAD_LABELS.tech_lead_id, names],
    qc_id: [LEAD_LABELS.qc_id, names],
    member_ids: [t('Members'), names],
    freelancer_ids: [t('Freelancers'), names],
    team_ids: [t('Teams'), names],
    stakeholder_emails: [t('Clients'), (emails) => emails.join(', ')],
    members_roles: [
      t('Project roles'),
      (roles) =>
        roles
          .map(({ member_id, role_ids }) => `${names(member_id)}: ${names(role_ids)}`)
          .join('; '),
    ],
  };
}

export function EditProjectDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { update } = useWrites('project', '/v1/projects');
  const { project } = useProject();

  const form = useForm<ProjectValues>({
    record: project,
    draftKey: `project:${project.id}`,
    merge: { description: mergePlainText },
    validate: validateProject,
    submit: async ({ changes, expected }) => {
      const saved = await update(project, { ...changes, expected });
      toast(t('{name} has been updated.', { name: saved.name }));
      onClose();
      return saved;
    },
  });

  return (
    <Drawer label={t('Edit project')} isNarrow form={form} onClose={onClose}>
      <ProjectFields form={form} project={project} />
      <ConflictDialog form={form} views={useFieldViews()} />
    </Drawer>
  );
}
