import { DISCORD_MESSAGES, webhookAddressOf } from '@contract/discord';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { PREFIX_PATTERN, PROJECT_MESSAGES } from '@contract/projects';
import type { Project, Schemas } from '@/lib/api/types';
import type { FormErrors } from '@/lib/forms/use-form';

export type ProjectValues = Pick<Project, keyof Schemas['CreateProject']>;

/** The listed clients who have no account yet. */
export const addressesToInvite = ({ stakeholder_emails, stakeholders }: Project): string[] =>
  stakeholder_emails.filter((email) => !stakeholders.some((client) => client.email === email));

export const workerNameIn = (project: Project, id: string): string =>
  project.project_member_relations.find(({ member_id }) => member_id === id)?.member.name ??
  t('Someone who has left');

export function validateProject({
  name,
  prefix,
  duration,
  total_credits,
  discord_channel_info: webhook,
}: ProjectValues): FormErrors<ProjectValues> {
  const isDuration =
    duration === null ||
    (Number.isInteger(duration) && duration >= 1 && duration <= LIMITS.projectWeeks);
  return {
    name: !name.trim() && PROJECT_MESSAGES.nameRequired,
    prefix: prefix !== '' && !PREFIX_PATTERN.test(prefix) && PROJECT_MESSAGES.prefixShape,
    duration:
      !isDuration && t('Duration must be 1 to {max} whole weeks', { max: LIMITS.projectWeeks }),
    total_credits:
      total_credits !== null && total_credits < 0 && t('Credits must be a number, 0 or more'),
    discord_channel_info: !!webhook && !webhookAddressOf(webhook) && DISCORD_MESSAGES.badAddress,
  };
}
