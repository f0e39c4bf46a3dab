import type { ReactNode } from 'react';
import { reportPath } from '@contract/points';
import { ReportPage } from '@/features/reports/ReportPage';
import { PageDrawers } from './PageDrawers';

export default function ReportScreen({ memberId }: { memberId: string }): ReactNode {
  return (
    <>
      <ReportPage memberId={memberId} />
      <PageDrawers page={reportPath(memberId)} />
    </>
  );
}
