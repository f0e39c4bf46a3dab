import { recordPath } from '@contract/pages';
import { Loaded } from '@/ui/States';
import { PageSkeleton } from '@/ui/Page';
import { paths } from '@/lib/paths';
import { codedRecordQuery } from '@/lib/live/record-codes';
import { useLive } from '@/lib/live/hooks';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';

/** `/SHOP-5` leads to its task or bug, wherever that is now. */
export default function CodePage({ code }: { code: string }): ReactNode {
  return (
    <Loaded from={useLive(codedRecordQuery(code))} skeleton={<PageSkeleton />}>
      {(record) => (
        <Redirect
          replace
          to={record ? recordPath(record.kind, record) + location.search : paths.notFound}
        />
      )}
    </Loaded>
  );
}
