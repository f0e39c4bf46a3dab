import { formatDay } from '@contract/dates';
import { PRIORITY_LABELS } from '@contract/priority';
import { PROJECT_STATUS_LABELS } from '@contract/projects';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import type { ReactNode } from 'react';
import { useForm } from '@/lib/forms/use-form';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { writeOptimistically } from '@/lib/live/optimistic';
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

function useFieldViews(): FieldViews<ProjectValues> {
  const everything = [
    ...useStudio().tribes,
    ...(useLive(memberOptionsQuery).data?.data ?? []),
    ...(useLive(teamsQuery).data?.data ?? []),
    ...(useLive(projectRolesQuery).data?.data ?? []),
  ];
  const names = (...ids: (string | null)[]): string =>
    everything
      .filter(({ id }) => ids.includes(id))
      .map(({ name }) => name)
      .join(', ');

  return {
    name: ['Name', ({ name }) => name],
    prefix: ['Prefix', ({ prefix }) => prefix],
    description: ['Description', ({ description }) => description],
    logo: ['Logo', ({ name, logo }) => logo && <Avatar of={{ id: '', name, logo }} isSquare />],
    status: ['Status', ({ status }) => PROJECT_STATUS_LABELS[status]],
    priority: ['Priority', ({ priority }) => PRIORITY_LABELS[priority]],
    type: ['Type', ({ type }) => TYPE_LABELS[type]],
    visibility: ['Visibility', ({ visibility }) => VISIBILITY_LABELS[visibility]],
    management_type: ['Managed by', ({ management_type }) => MANAGEMENT_LABELS[management_type]],
    extra_statuses: [
      'Extra board columns',
      ({ extra_statuses }) => extra_statuses.map((status) => TASK_STATUS_LABELS[status]).join(', '),
    ],
    tribe_id: ['Tribe', ({ tribe_id }) => names(tribe_id)],
    start_date: ['Start date', ({ start_date }) => formatDay(start_date)],
    duration: ['Duration in weeks', ({ duration }) => duration],
    total_credits: ['Credits', ({ total_credits }) => total_credits?.toString()],
    github_repo_name: ['Repository', ({ github_repo_name }) => github_repo_name],
    discord_channel_info: ['Discord webhook', ({ discord_channel_info }) => discord_channel_info],
    project_manager_id: [
      LEAD_LABELS.project_manager_id,
      ({ project_manager_id }) => names(project_manager_id),
    ],
    product_owner_id: [
      LEAD_LABELS.product_owner_id,
      ({ product_owner_id }) => names(product_owner_id),
    ],
    tech_lead_id: [LEAD_LABELS.tech_lead_id, ({ tech_lead_id }) => names(tech_lead_id)],
    qc_id: [LEAD_LABELS.qc_id, ({ qc_id }) => names(qc_id)],
    member_ids: ['Members', ({ member_ids }) => names(...member_ids)],
    freelancer_ids: ['Freelancers', ({ freelancer_ids }) => names(...freelancer_ids)],
    team_ids: ['Teams', ({ team_ids }) => names(...team_ids)],
    stakeholder_emails: ['Clients', ({ stakeholder_emails }) => stakeholder_emails.join(', ')],
    members_roles: [
      'Project roles',
      ({ members_roles }) =>
        members_roles
          .map(({ member_id, role_ids }) => `${names(member_id)}: ${names(...role_ids)}`)
          .join('; '),
    ],
  };
}

export function EditProjectDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const cache = useLiveCache();
  const { project } = useProject();

  const form = useForm<ProjectValues>({
    record: project,
    draftKey: `project:${project.id}`,
    merge: { description: mergePlainText },
    validate: validateProject,
    submit: async ({ changes, expected }) => {
      const saved = await writeOptimistically(
        cache,
        { kind: 'project', op: 'update', record: project },
        () =>
          cache.api.put('/v1/projects/{id}', { id: project.id, body: { ...changes, expected } }),
      );
      toast(`${saved.name} has been updated.`);
      onClose();
      return saved;
    },
  });

  return (
    <Drawer label="Edit project" isNarrow form={form} onClose={onClose}>
      <ProjectFields form={form} project={project} />
      <ConflictDialog form={form} views={useFieldViews()} />
    </Drawer>
  );
}
