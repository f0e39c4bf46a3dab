import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { RETENTION_DAYS } from '@contract/operations';
import type { Project } from '@/lib/api/types';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Notice } from '@/ui/States';
import { useProject } from './project-context';

function StateChip({ project }: { project: Project }): ReactNode {
  const { sending_paused } = useStudio().settings;
  if (!project.discord_channel_info) return <Chip>{t('Off')}</Chip>;
  if (sending_paused) return <Chip tone="warning">{t('Paused')}</Chip>;
  if (!project.discord_failure) return <Chip tone="success">{t('On')}</Chip>;
  if (project.discord_failure.is_stopped) return <Chip tone="danger">{t('Stopped')}</Chip>;
  return <Chip tone="warning">{t('Failing')}</Chip>;
}

function whatIsPosted({ discord_channel_info, visibility }: Project): string {
  if (!discord_channel_info)
    return t(
      'To post new blockers, critical bugs and release changes, add a webhook under Edit project.',
    );
  return visibility === 'PRIVATE'
    ? t(
        'New blockers, critical bugs and release changes are posted without their names, since the project is private.',
      )
    : t(
        'New blockers, critical bugs and release changes are posted, each with its name and a link.',
      );
}

/** For the project's managers. The webhook URL shows only in the form. */
export function DiscordPanel(): ReactNode {
  const api = useApi();
  const { project } = useProject();
  const { sending_paused } = useStudio().settings;
  const failure = project.discord_failure;

  const test = async (): Promise<void> => {
    await api.post('/v1/projects/{id}/discord-test', { id: project.id });
    toast(
      sending_paused
        ? t('The test waits until an admin resumes sending.')
        : t('A test is on its way to Discord.'),
    );
  };

  // A copy from a list, which lacks the webhook URL, is shown while the project loads.
  if (project.discord_channel_info === undefined) return null;
  return (
    <section className="panel" aria-label="Discord">
      <div className="row">
        <h2>Discord</h2>
        <StateChip project={project} />
        {project.discord_channel_info && (
          <Button icon={Send} className="push-right" action={test}>
            {t('Send a test')}
          </Button>
        )}
      </div>
      {failure && (
        <Notice tone={failure.is_stopped ? 'danger' : 'warning'}>
          {failure.reason}.
          {failure.is_stopped &&
            ` ${t('Nothing is posted until you replace the address or send a test. News waits for up to {days} days.', { days: RETENTION_DAYS.stoppedDiscordPosts })}`}
        </Notice>
      )}
      {!failure?.is_stopped && <p className="muted">{whatIsPosted(project)}</p>}
    </section>
  );
}
