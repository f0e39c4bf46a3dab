import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { PROCESSES_PATH } from '@contract/pages';
import { workedProjectsQuery } from '@/features/projects/queries';
import { useLive } from '@/lib/live/hooks';
import { PageHeader } from '@/ui/Page';
import { ProcessList } from './ProcessList';

export default function ProcessesPage({ openId }: { openId?: string }): ReactNode {
  // A process needs a project, so only members of one can create it.
  const canCreate = !!useLive(workedProjectsQuery()).data?.total;
  return (
    <>
      <PageHeader title={t('Working Processes')} />
      <ProcessList
        canCreate={canCreate}
        path={PROCESSES_PATH}
        home={PROCESSES_PATH}
        openId={openId}
      />
    </>
  );
}
