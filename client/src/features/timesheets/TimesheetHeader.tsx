import { useLocation } from 'wouter';
import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { TIMESHEET_PATH, TIMESHEET_REVIEW_PATH } from '@contract/pages';
import { canBillProject } from '@contract/projects';
import { projectOptionsQuery } from '@/features/projects/queries';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { PageHeader } from '@/ui/Page';
import { Tabs } from '@/ui/Tabs';
import { sheetsQuery } from './queries';

/** Whoever leads a project, or reads its money, has a second tab. */
export function TimesheetHeader({ value }: { value: string }): ReactNode {
  const { me } = useStudio();
  const [, navigate] = useLocation();
  const projects = useLive(projectOptionsQuery).data?.data ?? [];
  const reviews = projects.some((project) => canBillProject(me, project));
  const waiting = useLive(onlyIf(reviews, sheetsQuery({ is_waiting: true, limit: 1 }))).data?.total;
  const tabs = [
    { value: TIMESHEET_PATH, label: t('My week') },
    {
      value: TIMESHEET_REVIEW_PATH,
      label: t('Team'),
      badge: waiting ? String(waiting) : undefined,
    },
  ];
  return (
    <PageHeader
      title={t('Timesheet')}
      tabs={
        reviews && (
          <Tabs
            label={t('Timesheet')}
            tabs={tabs}
            value={value}
            onChange={(path) => navigate(path)}
          />
        )
      }
    />
  );
}
