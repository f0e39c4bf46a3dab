import type { ReactNode } from 'react';
import { PROCESSES_PATH } from '@contract/processes';
import { PageHeader } from '@/ui/Page';
import { ProcessList } from './ProcessList';

export default function ProcessesPage({ openId }: { openId?: string }): ReactNode {
  return (
    <>
      <PageHeader title="Working Processes" />
      <ProcessList canCreate path={PROCESSES_PATH} home={PROCESSES_PATH} openId={openId} />
    </>
  );
}
